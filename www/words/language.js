// Fills the templates of `locales/`, as `src/bin/tricktable/language.rs` does for the command line.

/** @typedef {{ code: string, [slot: string]: Arg }} Message */
/** @typedef {string | number | Message | unknown[]} Arg A list holds more of the same. */
/** @typedef {Record<string, Record<string, string>>} Locales Templates by language and code. */
/** @typedef {ReturnType<typeof language>} Language */

/**
 * The first of `tags` that has templates, such as "zh" for "zh-CN"; else English.
 * @param {Locales} locales
 * @param {readonly (string | null | undefined)[]} tags
 */
export function language(locales, tags) {
  const codes = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0]);
  const tag = codes.find((code) => code && Object.hasOwn(locales, code)) ?? "en";

  /**
   * A template with its slots filled.
   * @param {string} code
   * @param {Record<string, Arg>} [slots]
   * @returns {string}
   */
  const text = (code, slots = {}) =>
    (locales[tag][code] ?? code).replace(/{(\w+)}/g, (_, slot) => word(slots[slot]));

  /** @param {Arg} value
   * @returns {string} */
  const word = (value) => {
    if (typeof value !== "object") return `${value}`;
    if (!Array.isArray(value)) return text(value.code, value);
    const items = /** @type {Arg[]} */ (value).map(word);
    const last = items.pop() ?? "";
    return items.length ? items.join(text("list.comma")) + text("list.and") + last : last;
  };

  /** @param {Message[]} sentences */
  const say = (sentences) => sentences.map(word).join(text("space"));

  return { tag, text, word, say };
}
