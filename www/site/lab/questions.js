/** The ready questions. The first opens the lab.
 * @type {Record<string, Partial<import("./plan.js").Plan>>} */
export const QUESTIONS = {
  trumps: { by: "trumps.0" },
  six: { mode: "find", where: "trumps.any>=6,score.same=0" },
  optional: { seat: 1, versus: [], versusRules: "follow:suit" },
  fair: { mode: "ladder", aim: "fewer" },
  lead: { seat: 1 },
  ordinary: {
    mode: "ladder",
    game: "ordinary-hearts",
    aim: "fewer",
    strategies: ["random", "random", "random", "random"],
  },
  last: {
    game: "high-card",
    seat: 3,
    strategies: ["random", "random", "random", "cheapest-win"],
    versus: [],
  },
};
