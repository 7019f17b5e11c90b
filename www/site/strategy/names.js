import { choicesOf } from "../widgets.js";

const NAMES = [
  "highest",
  "lowest",
  "random",
  "cheapest-win",
  "fair-most",
  "fair-fewest",
  "most",
  "fewest",
  "custom",
];

/**
 * The strategies to offer in a drop-down.
 * @param {string[]} [also]
 */
export const strategyChoices = (also = []) =>
  choicesOf("strategy", [...new Set([...NAMES, ...also])]);
