// Finds the engine's lines and columns in a text.

/** @import { Span } from "../../engine/types.js" */

const LINE_END = /\r\n?|[\n\u0085\u2028\u2029]/g;

/** Returns a function from a span to its offsets in `text`, and those of its line.
 * @param {string} text */
export function locator(text) {
  const starts = [text.startsWith("\ufeff") ? 1 : 0];
  const ends = text.matchAll(LINE_END);
  /** @param {number} index */
  function lineStart(index) {
    while (starts.length <= index) {
      const { value: end } = ends.next();
      if (!end) return text.length;
      starts.push(end.index + end[0].length);
    }
    return starts[index];
  }
  /** @param {Span} span */
  return ({ line, column, length }) => {
    let start = lineStart(line - 1);
    // A column counts characters, and some take two places in a string.
    for (let left = column - 1; left > 0 && start < text.length; left--)
      start += (text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1;
    return { start, end: start + length, lineStart: lineStart(line - 1), lineEnd: lineStart(line) };
  };
}
