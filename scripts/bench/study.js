// The solver and the diagnosis, in wasm.

import { bestTimes, duration, percentile, timed, within } from "./figures.js";
import { api, freshSeed } from "./subjects.js";

/** @import { Game, Strategy } from "../../www/api/types.js" */

const DEALS = 500;
const FRAME_MS = 16;

/** @type {[string, Game, Strategy[]][]} */
const OPPONENTS = [
  ["Hearts", "hearts", Array(5).fill("highest")],
  ["Hearts against `random`", "hearts", Array(5).fill("random")],
  ["Hearts against `cheapest-win`", "hearts", Array(5).fill("cheapest-win")],
  ["High Card", "high-card", Array(4).fill("random")],
];

/** @type {import("./figures.js").Section} */
export async function* rows() {
  for (const [name, game, strategies] of OPPONENTS) {
    const samples = [];
    for (let deal = 0; deal < DEALS; deal++) {
      const text = api.shuffle({ game, seed: freshSeed() });
      samples.push(
        await timed(() => api.solve(text, { seat: deal % strategies.length, strategies })),
      );
    }
    yield {
      what: `\`solve\` from the first trick, ${name}, 99th percentile`,
      ...within(percentile(samples, 0.99), FRAME_MS),
      against: `median ${duration(percentile(samples, 0.5))}`,
    };
  }

  const input = api.shuffle({ seed: freshSeed(), count: 1000 });
  const answers = {
    "the dealer printed last": api.judge(input).replace(/^(...)(.*)$/gm, "$2$1"),
    "unrelated answers": api.judge(api.shuffle({ seed: freshSeed(), count: 1000 })),
  };
  for (const [name, output] of Object.entries(answers)) {
    const [ms] = await bestTimes(3, [() => api.diagnose(input, output)]);
    yield { what: `\`diagnose\`, 1,000 decks, ${name}`, measured: duration(ms) };
  }
}
