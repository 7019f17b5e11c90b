// Simulation: on one thread and two, for each game, rule set and strategy, and the lab's questions.

import { paced } from "./baseline.js";
import { bestTimes, duration, number, timed, times, within } from "./figures.js";
import { api, COMMAND, execute, freshSeed } from "./subjects.js";

/** @import { Game, SimulateOptions, Strategy } from "../../www/api/types.js" */

const SOME = 2_000_000;
/** Enough that starting the threads does not count. */
const MANY = 20_000_000;
/** @type {Record<string, number>} */
const CARDS = { hearts: 50, "high-card": 52 };

/** @type {[string, Game, Strategy[]][]} */
const LINEUPS = [
  ["High Card", "high-card", Array(4).fill("random")],
  ["Hearts, all `lowest`", "hearts", Array(5).fill("lowest")],
  ["Hearts, all `random`", "hearts", Array(5).fill("random")],
  ["Hearts, all `cheapest-win`", "hearts", Array(5).fill("cheapest-win")],
  ["Hearts, those mixed", "hearts", ["highest", "lowest", "random", "cheapest-win", "highest"]],
];

/** Each size of table is compiled apart, so each is timed, with every other rule changed. */
const RULE_SETS = { "players:5": 50, "players:4": 52, "players:3": 51 };
const OTHER_RULES = "follow:suit,lead:left,points:ordinary";
const EXPERTS_DEALS = 20_000;
/** @type {Strategy[]} */
const OTHERS = Array(4).fill("highest");

/** @param {SimulateOptions} options */
const inWasm = (options) => () => api.simulate({ seed: freshSeed(), ...options });

/** @param {SimulateOptions} options */
const natively =
  ({ deals, workers = 1 }) =>
  () =>
    execute(COMMAND, ["simulate", "--deals", deals, "--seed", freshSeed(), "--threads", workers]);

/** @type {import("./figures.js").Section} */
export async function* rows(race) {
  for (const [where, task] of Object.entries({ "in wasm": inWasm, native: natively })) {
    const pace = await race(task({ deals: SOME, workers: 1 }), SOME, 9);
    yield { what: `\`simulate\` ${where}, Hearts, one thread`, ...paced(pace, 15) };
    const tasks = [1, 2].map((workers) => task({ deals: MANY, workers }));
    const [one, two] = await bestTimes(3, tasks);
    yield {
      what: `\`simulate\` ${where}, Hearts, two threads`,
      measured: `${duration(two / MANY)} a deck`,
      ...times(one / two, "one thread", 1.8),
    };
  }
  const [million, thousand] = await bestTimes(5, [inWasm({ deals: 1e6 }), inWasm({ deals: 1000 })]);
  yield { what: "`simulate` in wasm, 1,000,000 deals", ...within(million, 500) };
  yield { what: "`simulate` in wasm, 1,000 deals", measured: duration(thousand) };

  const size = { deals: 200_000, workers: 1 };
  for (const [name, game, strategies] of LINEUPS) {
    const [ms, heartsMs] = await bestTimes(7, [
      inWasm({ ...size, game, strategies }),
      inWasm(size),
    ]);
    yield {
      what: `\`simulate\` in wasm, ${name}`,
      measured: `${duration(ms / size.deals / CARDS[game])} a card`,
      ...times(heartsMs / CARDS.hearts / (ms / CARDS[game]), "Hearts", 1 / 3),
    };
  }

  for (const [players, cards] of Object.entries(RULE_SETS)) {
    const rules = `${players},${OTHER_RULES}`;
    const [ms, usualMs] = await bestTimes(7, [inWasm({ ...size, rules }), inWasm(size)]);
    yield {
      what: `\`simulate\` in wasm, \`${rules}\``,
      measured: `${duration(ms / size.deals / cards)} a card`,
      ...times(usualMs / CARDS.hearts / (ms / cards), "UVa 181", 0.5),
    };
  }

  const own = { deals: 100_000, strategies: OTHERS.toSpliced(1, 0, (view) => view.legal[0]) };
  const pace = await race(inWasm(own), own.deals, 7);
  yield { what: "`simulate` in wasm, a function at one seat", ...paced(pace, 0.4) };
  yield* questions(race);
  yield* experts();
}

/** @type {import("./figures.js").Section} */
async function* questions(race) {
  const size = { deals: 500_000, workers: 1 };
  /** No deal meets these conditions, so every one is searched.
   * @param {string} where */
  const search = (where) => () => api.find({ ...size, seed: freshSeed(), where });
  const pace = await race(search("trumps.any>10"), size.deals, 9);
  yield { what: "`find` in wasm, a condition on the deal", ...paced(pace, 20) };
  for (const [what, task] of Object.entries({
    "`find` in wasm, a condition on the scores": search("score.any>104"),
    "`simulate` in wasm, by `trumps.0`": inWasm({ ...size, by: "trumps.0" }),
    "`simulate` in wasm, by `tricks.0`": inWasm({ ...size, by: "tricks.0" }),
    "`simulate` in wasm, by a duty": inWasm({ ...size, by: "ruff" }),
    "`simulate` in wasm, by a reason": inWasm({ ...size, by: "lead-tie-trump" }),
  })) {
    const [ms, plainMs] = await bestTimes(7, [task, inWasm(size)]);
    const measured = `${duration(ms / size.deals)} a deck`;
    yield { what, measured, ...times(plainMs / ms, "plain `simulate`", 0.5) };
  }
}

/** @returns {AsyncIterable<import("./figures.js").Row>} */
async function* experts() {
  for (const [name, limit, sign] of /** @type {const} */ ([
    ["fair-fewest", 10, -1],
    ["fair-most", 31, 1],
  ])) {
    const strategies = [name, ...OTHERS];
    const ms = await timed(inWasm({ deals: 1000, strategies, workers: 1 }));
    yield { what: `\`${name}\` in wasm, a deal`, ...within(ms / 1000, 1) };
    const { mean, ci95 } = (await inWasm({ deals: EXPERTS_DEALS, strategies })()).seats[0];
    yield {
      what: `\`${name}\` as dealer against four \`highest\`, ${number(EXPERTS_DEALS)} deals`,
      measured: `${mean.toFixed(2)} ± ${ci95.toFixed(2)} points`,
      target: `${limit} or ${sign > 0 ? "more" : "fewer"}`,
      isMet: sign * (mean - limit) >= 0,
    };
  }
}
