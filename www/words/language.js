// Fills the templates of `locales/`, as `src/bin/tricktable/language.rs` does for the command line.

/** @typedef {import("#build/full/engine.js").Message} Message */
/** @typedef {import("#build/full/engine.js").Arg} Arg */
/** @typedef {Record<string, Record<string, string>>} Locales Templates by language and code. */
/** @typedef {ReturnType<typeof language>} Language */

/**
 * The first of `tags` that has templates, such as "zh" for "zh-CN"; else English.
 * @param {Locales} locales
 * @param {readonly (string | null | undefined)[]} tags
 */
export function language(locales, tags) {
  const codes = tags.map((tag) => tag?.slice(0, 9).toLowerCase().split(/[-_]/)[0]);
  const tag = codes.find((code) => code && Object.hasOwn(locales, code)) ?? "en";

  /**
   * A value in pieces: text, and whatever `mark` makes of the messages that it wants.
   * @template Marked
   * @param {Arg} value
   * @param {(message: Message, text: string) => Marked | undefined} [mark]
   * @returns {(string | Marked)[]}
   */
  const spell = (value, mark) => {
    if (typeof value !== "object") return [`${value}`];
    if (Array.isArray(value)) {
      return value.flatMap((item, at) => {
        const joint = at ? text(at < value.length - 1 ? "list.comma" : "list.and") : "";
        return [joint, ...spell(item, mark)];
      });
    }
    // Splitting leaves the names of the slots at the odd places.
    const template = (locales[tag][value.code] ?? value.code).split(/{(\w+)}/);
    const pieces = template.flatMap((part, at) => (at % 2 ? spell(value[part], mark) : part));
    const marked = mark?.(value, pieces.join(""));
    return marked ? [marked] : pieces;
  };

  /** @param {Arg} value
   * @returns {string} */
  const word = (value) => spell(value).join("");

  /**
   * A template with its slots filled.
   * @param {string} code
   * @param {Record<string, Arg>} [slots]
   */
  const text = (code, slots) => word({ ...slots, code });

  /** @param {Message[]} sentences */
  const say = (sentences) => sentences.map(word).join(text("space"));

  return { tag, text, word, say, spell };
}
