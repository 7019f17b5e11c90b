import { breathe } from "../engine/feed.js";
import { fault, withOptions } from "../engine/options.js";
import { checkOptions, GAME_OPTIONS } from "./arguments.js";
import { publicError, readyEngine } from "./call.js";
import { strategyNames, withFunctions } from "./lineup.js";
import { toAttributes } from "./play.js";
import { countCores, shareOut } from "./simulate-pool.js";

/** @import { Report, SimulateOptions } from "./types.js" */

const OPTIONS = [
  ...GAME_OPTIONS,
  "deals",
  "seed",
  "strategies",
  "versus",
  "workers",
  "onProgress",
  "signal",
];
/** Half a frame, so that a page keeps drawing while the calling thread works. */
const SLICE_MS = 8;
/** A job with less than this left would be done before its workers had started. */
const WORTH_SHARING_MS = 60;
const PROGRESS_MS = 60;

/**
 * Plays many shuffled deals, and counts each seat's scores.
 * @param {SimulateOptions} options
 * @returns {Promise<Report>}
 */
export async function simulate(options) {
  try {
    checkOptions(options ?? {}, OPTIONS, "deals");
    return await run(options);
  } catch (thrown) {
    throw publicError(thrown);
  }
}

/** @param {SimulateOptions} options */
async function run({ deals, versus, workers, onProgress, signal, ...deal }) {
  const lineups = [deal.strategies, versus];
  const hasFunction = lineups.flat().some((strategy) => typeof strategy === "function");
  if (hasFunction && (workers ?? 1) > 1) throw fault("function-workers");
  const threads = hasFunction ? 1 : (workers ?? countCores());
  const job = { attributes: toAttributes(deal), versus: strategyNames(versus) };
  const engine = readyEngine();
  const lab = withOptions(engine, job.attributes, (options) => new engine.Lab(options, job.versus));

  let reportedAt = -Infinity;
  const progress = () => {
    if (!onProgress || performance.now() - reportedAt < PROGRESS_MS) return;
    onProgress(lab.report());
    reportedAt = performance.now();
  };
  try {
    for (let next = 0; next < deals; await breathe()) {
      signal?.throwIfAborted();
      const first = next;
      next = withFunctions(lineups, (choose) => lab.run(first, deals, SLICE_MS, choose));
      if (next < deals) progress();
      const dealsPerMs = (next - first) / SLICE_MS;
      // The first slice runs before the wasm is optimised, so it is no guide to the pace.
      if (threads === 1 || first === 0 || deals - next < dealsPerMs * WORTH_SHARING_MS) continue;
      await shareOut({ job, first: next, end: deals, dealsPerMs, threads, signal }, (tally) => {
        lab.merge(tally);
        progress();
      });
      break;
    }
    signal?.throwIfAborted();
    const report = lab.report();
    onProgress?.(report);
    return report;
  } finally {
    lab.free();
  }
}
