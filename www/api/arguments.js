// Checks the types of arguments, which only JavaScript can see. The engine checks their values.

import { badOption, checkSize, fault } from "../engine/options.js";

/** @typedef {(value: unknown) => boolean} Test */

/** @param {string} type
 * @returns {Test} */
const is = (type) => (value) => typeof value === type;
/** @param {Test} test
 * @returns {Test} */
const listOf = (test) => (value) => Array.isArray(value) && Array.from(value).every(test);
/** @param {number} least
 * @param {number} most
 * @returns {Test} */
const whole = (least, most) => (value) =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

/** @type {Test} */
const isItem = (value) => typeof value === "string" && /^[^,，]+$/.test(value);
const isStrategies = listOf(
  (value) => is("function")(value) || (isItem(value) && value !== "custom"),
);
/** @type {Test} */
const isLineup = (value) => isStrategies(value) && /** @type {unknown[]} */ (value).length > 0;

/** Each option's test, and the `expected.*` template that describes it, if not its own.
 * @type {Record<string, [Test, string?]>} */
const OPTIONS = {
  index: [is("number")],
  seed: [is("number")],
  seat: [is("number")],
  game: [is("string")],
  trump: [is("string")],
  rules: [is("string")],
  as: [is("string")],
  plays: [listOf(isItem)],
  passes: [listOf(isItem)],
  strategies: [isLineup],
  versus: [isLineup],
  versusRules: [is("string"), "rules"],
  versusTrump: [is("string"), "trump"],
  where: [is("string")],
  by: [is("string")],
  aim: [is("string")],
  functions: [listOf(is("function"))],
  first: [whole(0, 2 ** 52)],
  // More decks would make a text that `judge` refuses.
  count: [whole(0, 350_000)],
  deals: [whole(1, 1e9)],
  workers: [whole(1, 256)],
  played: [is("string"), "string"],
  onProgress: [is("function"), "function"],
  signal: [(value) => value instanceof AbortSignal, "signal"],
};

/** The options that every game takes. */
export const GAME_OPTIONS = ["game", "rules", "trump"];
/** The options of whatever reads a text. */
export const TEXT_OPTIONS = [...GAME_OPTIONS, "as"];

/** Any value, as it should read in a message.
 * @param {unknown} value
 * @returns {string} */
export function describe(value) {
  if (Array.isArray(value)) {
    return `[${value.slice(0, 9).map((item) => (Array.isArray(item) ? "[…]" : describe(item)))}]`;
  }
  if (value instanceof Object || (typeof value === "object" && value)) return typeof value;
  return typeof value === "string" ? JSON.stringify(value.slice(0, 40)) : String(value);
}

/**
 * @param {unknown} text
 * @param {string} [name]
 */
export function checkText(text, name = "text") {
  if (typeof text !== "string") throw badOption(name, describe(text), "string");
  checkSize(text);
}

/**
 * @param {unknown} options
 * @param {string[]} allowed
 * @param {string} [required]
 */
export function checkOptions(options, allowed, required) {
  if (typeof options !== "object" || !options || Array.isArray(options)) {
    throw badOption("options", describe(options), "object");
  }
  for (const [name, value] of Object.entries({
    ...options,
    ...(required && !(required in options) && { [required]: undefined }),
  })) {
    if (!allowed.includes(name)) throw fault("unknown-option", { name });
    const [test, expected] = OPTIONS[name];
    if (value === undefined ? name === required : !test(value)) {
      throw badOption(name, describe(value), expected);
    }
  }
}
