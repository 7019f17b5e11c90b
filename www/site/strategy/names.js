/** @import { Arg } from "../../words/language.js" */

const NAMES = ["highest", "lowest", "random", "cheapest-win", "most", "fewest", "custom"];

/**
 * The strategies to offer in a drop-down.
 * @param {string[]} [also]
 * @returns {[string, Arg][]}
 */
export const strategyChoices = (also = []) =>
  [...new Set([...NAMES, ...also])].map((name) => [name, { code: `strategy.${name}` }]);
