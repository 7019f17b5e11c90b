// Simulation: on one thread and two, and for each game and strategy.

import { paced } from "./baseline.js";
import { bestTimes, duration, timed, times, within } from "./figures.js";
import { api, COMMAND, execute, freshSeed } from "./subjects.js";

/** @import { Game, SimulateOptions, Strategy } from "../../www/api/types.js" */

const SOME = 2_000_000;
/** Enough that starting the threads does not count. */
const MANY = 20_000_000;
const CARDS = { hearts: 50, "high-card": 52 };

/** @type {[string, Game, Strategy[]][]} */
const LINEUPS = [
  ["High Card", "high-card", Array(4).fill("random")],
  ["Hearts, all `lowest`", "hearts", Array(5).fill("lowest")],
  ["Hearts, all `random`", "hearts", Array(5).fill("random")],
  ["Hearts, all `cheapest-win`", "hearts", Array(5).fill("cheapest-win")],
  ["Hearts, those mixed", "hearts", ["highest", "lowest", "random", "cheapest-win", "highest"]],
];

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

  /** @type {Strategy[]} */
  const strategies = ["highest", (view) => view.legal[0], "highest", "highest", "highest"];
  const ms = await timed(inWasm({ deals: 100_000, strategies }));
  yield {
    what: "`simulate` in wasm, 100,000 deals, a function at one seat",
    measured: duration(ms),
  };
}
