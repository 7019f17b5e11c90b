/** @import { Attributes, Fault } from "./types.js" */

/** The limit on a text, in bytes of UTF-8. */
export const MAX_TEXT_BYTES = 64 * 1024 * 1024;

/**
 * An error in the engine's own form.
 * @param {string} code
 * @param {Record<string, import("../words/language.js").Arg>} [slots]
 * @returns {Fault}
 */
export const fault = (code, slots) => ({ say: [{ code, ...slots }] });

/**
 * @param {string} name
 * @param {string} value
 * @param {string} [expected] Which `expected.*` template says what it should be.
 */
export const badOption = (name, value, expected = name) =>
  fault("bad-option", {
    name,
    value: value.slice(0, 40),
    expected: { code: `expected.${expected}` },
  });

/** Whether something thrown is the user's fault, and not a bug.
 * @param {unknown} thrown
 * @returns {thrown is Fault} */
export const isFault = (thrown) => Array.isArray(/** @type {Fault} */ (thrown)?.say);

/** A fault's sentences, and one for each option that would answer it. A page has buttons instead.
 * @param {Fault} fault */
export const withOffers = ({ say, offers = [] }) => [
  ...say,
  ...offers
    .filter(({ option }) => ["as", "game", "rules", "trump"].includes(option))
    .map((offer) => ({ code: "offer", ...offer })),
];

/** Refuses a text over the limit, measuring it only if it could be.
 * @param {string} text */
export function checkSize(text) {
  // Counting the bytes copies the text, so it is left for when they could be too many.
  const couldBeOver = text.length * (/[\u0100-\uffff]/.test(text) ? 3 : 2) > MAX_TEXT_BYTES;
  if (couldBeOver && (text.length > MAX_TEXT_BYTES || new Blob([text]).size > MAX_TEXT_BYTES)) {
    throw fault("too-large");
  }
}

/**
 * Lends `use` the engine's options for some attributes, and frees them.
 * @template {{ set(name: string, value: string): void, free(): void }} Options
 * @template Result
 * @param {{ Options: new () => Options }} engine
 * @param {Attributes} attributes
 * @param {(options: Options) => Result} use
 */
export function withOptions(engine, attributes, use) {
  const options = new engine.Options();
  try {
    for (const [name, value] of Object.entries(attributes)) {
      if (typeof value !== "string") continue;
      checkSize(value);
      options.set(name, value);
    }
    return use(options);
  } finally {
    options.free();
  }
}
