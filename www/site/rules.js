// House rules, as the value of the `rules` option.

import { askNow } from "./engine.js";
import { orFault } from "./faults.js";

/** @import { Attributes, Description } from "../engine/types.js" */

/** The rules of a description that differ from the usual ones, which are each rule's first value.
 * @param {Description["rules"]} rules */
export const changedRules = (rules) =>
  rules
    .filter(({ value, values }) => value !== values[0])
    .map(({ name, value }) => `${name}:${value}`)
    .join();

/** The rules that a deal's own text asks for, if it can be read without any others.
 * @param {Attributes} game */
export const ownRules = ({ deal, game }) =>
  orFault(() => changedRules(askNow({ deal, game }, (options) => options.describe()).rules)).value;
