import { readyEngine } from "../../api/call.js";
import { withOptions } from "../../engine/options.js";

/**
 * One experiment.
 * @typedef {object} Plan
 * @property {import("../../api/types.js").Game} game
 * @property {string[]} strategies
 * @property {string[]} [versus]
 * @property {number} deals
 * @property {number} seed
 * @property {"more" | "fewer"} aim
 */

/**
 * A game's own line-up, with some seats changed.
 * @param {import("../../engine/types.js").Attributes} deal A `game`, or a `deal` that tells one.
 * @param {Record<number, string>} [changes]
 * @returns {string[]}
 */
export const lineup = (deal, changes) =>
  withOptions(readyEngine(), deal, (options) =>
    Object.assign(
      options.describe().roles.map(() => options.describe().defaultStrategy),
      changes,
    ),
  );

/** A plan that sets some changed seats against the game's own line-up, if there are any.
 * @param {Question} question
 * @returns {Omit<Plan, "seed">} */
export const planFor = ({ changes, ...plan }) => ({
  ...plan,
  strategies: lineup({ game: plan.game }, changes),
  versus: changes && lineup({ game: plan.game }),
});

/** @typedef {Pick<Plan, "game" | "deals" | "aim"> & { changes?: Record<number, string> }} Question */

/** @type {Record<string, Question>} */
export const QUESTIONS = {
  lead: { game: "hearts", deals: 1_000_000, aim: "more" },
  lowest: { game: "hearts", changes: { 0: "lowest" }, deals: 1_000_000, aim: "fewer" },
  solver: { game: "hearts", changes: { 0: "most" }, deals: 5000, aim: "more" },
  last: { game: "high-card", changes: { 3: "cheapest-win" }, deals: 500_000, aim: "more" },
};
