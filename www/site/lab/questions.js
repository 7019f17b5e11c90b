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

/** @param {string} first
 * @param {string} others
 * @param {number} seats */
export const lineup = (first, others, seats) => [first, ...Array(seats - 1).fill(others)];

/** Each game's line-up when nobody chooses one. */
export const USUAL = {
  hearts: lineup("highest", "highest", 5),
  "high-card": lineup("random", "random", 4),
};

/** @type {Record<string, Omit<Plan, "seed">>} */
export const QUESTIONS = {
  lead: { game: "hearts", strategies: USUAL.hearts, deals: 1_000_000, aim: "more" },
  lowest: {
    game: "hearts",
    strategies: lineup("lowest", "highest", 5),
    versus: USUAL.hearts,
    deals: 1_000_000,
    aim: "fewer",
  },
  solver: {
    game: "hearts",
    strategies: lineup("most", "highest", 5),
    versus: USUAL.hearts,
    deals: 5000,
    aim: "more",
  },
  last: {
    game: "high-card",
    strategies: lineup("cheapest-win", "random", 4).reverse(),
    versus: USUAL["high-card"],
    deals: 500_000,
    aim: "more",
  },
};
