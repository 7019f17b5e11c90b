import { feed } from "../engine/feed.js";
import { withOptions } from "../engine/options.js";
import { checkOptions, checkText, TEXT_OPTIONS } from "./arguments.js";
import { call } from "./call.js";

/**
 * The judge's output for every deck. A bad deck throws, with the lines before it as `output`.
 * @param {string} text
 * @param {import("./types.js").TextOptions} [options]
 * @returns {string}
 */
export function judge(text, options = {}) {
  return call((engine) => {
    checkText(text);
    // `texts.map(judge)` passes an index.
    const asked = typeof options === "number" ? {} : options;
    checkOptions(asked, TEXT_OPTIONS);
    const batch = withOptions(engine, asked, (hints) => new engine.Batch(false, false, hints));
    try {
      let output = "";
      for (let at = 0; at < text.length && !batch.errors; at = feed(batch, text, at))
        output += batch.takeOutput();
      batch.finish();
      output += batch.output(true);
      if (batch.errors) throw { ...batch.error(0), output };
      return output;
    } finally {
      batch.free();
    }
  });
}
