import { withOptions } from "../engine/options.js";
import { checkOptions, checkText, TEXT_OPTIONS } from "./arguments.js";
import { call } from "./call.js";

/**
 * Tells why a program's output is wrong. Text that cannot be read throws; the rest gets a verdict.
 * @param {string} input The decks that the program was given, or a printed or recorded game.
 * @param {string} [output] What it printed.
 * @param {{ played?: string, rules?: string, game?: string, trump?: string, as?: string }} [options] `played` is its print of the cards in the
 * order played, and `rules` the house rules that it should play by.
 * @returns {import("./types.js").Diagnosis}
 */
export function diagnose(input, output = "", options = {}) {
  return call((engine) => {
    checkText(input, "input");
    checkText(output, "output");
    checkOptions(options, ["played", ...TEXT_OPTIONS]);
    const { played = "", ...attributes } = options;
    checkText(played, "played");
    return withOptions(engine, attributes, (asked) => asked.diagnose(input, output, played));
  });
}
