/** A text without control characters, which a name from a link may hold and no export should.
 * @param {string} text */
export const printable = (text) =>
  text.replace(/\s+/g, " ").replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu, "");
