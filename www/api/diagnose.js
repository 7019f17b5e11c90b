import { checkOptions, checkText } from "./arguments.js";
import { call } from "./call.js";

/**
 * Tells why a program's output is wrong. Bad input throws; any output gets a verdict.
 * @param {string} input The decks that the program was given, or all that a High Card program printed.
 * @param {string} [output] What it printed.
 * @param {{ played?: string }} [options] `played` is its print of the cards in the order played.
 * @returns {import("./types.js").Diagnosis}
 */
export function diagnose(input, output = "", options = {}) {
  return call((engine) => {
    checkText(input, "input");
    checkText(output, "output");
    checkOptions(options, ["played"]);
    checkText(options.played ?? "", "played");
    const checker = new engine.Checker(input, output, options.played ?? "");
    try {
      checker.run(Infinity);
      return checker.diagnosis();
    } finally {
      checker.free();
    }
  });
}
