import { feed } from "../engine/feed.js";
import { checkText } from "./arguments.js";
import { call } from "./call.js";

/**
 * The judge's output for every deck. A bad deck throws, with the lines before it as `output`.
 * @param {string} text
 * @returns {string}
 */
export function judge(text) {
  return call((engine) => {
    checkText(text);
    const batch = new engine.Batch(false, false);
    try {
      for (let at = 0; at < text.length && !batch.errors; ) at = feed(batch, text, at);
      batch.finish();
      const output = batch.output(true);
      if (batch.errors) throw { ...batch.error(0), output };
      return output;
    } finally {
      batch.free();
    }
  });
}
