// The API's studies of many shuffled deals.

import { checkOptions, GAME_OPTIONS } from "./arguments.js";
import { publicError, readyEngine } from "./call.js";
import { strategyNames } from "./lineup.js";
import { toAttributes } from "./play.js";
import { study } from "./study-pool.js";

/** @import { Job } from "./study-job.js" */
/** @import { FindOptions, Finds, GameOptions, LadderOptions, Ranking, Report, RunOptions, SimulateOptions } from "./types.js" */

const RUN_OPTIONS = [
  ...GAME_OPTIONS,
  "deals",
  "seed",
  "strategies",
  "workers",
  "onProgress",
  "signal",
];
const DEALS_TO_SEARCH = 1e8;

/**
 * @template {GameOptions & RunOptions & { seat?: number }} Options
 * @param {Options} options
 * @param {{ own: string[], required: string[] }} names The options beyond those of every study.
 * @param {(options: Options) => Omit<Job, "attributes"> & { lineups: (unknown[] | undefined)[] }} ask
 */
async function run(options, { own, required }, ask) {
  try {
    for (const name of required) checkOptions(options ?? {}, [...RUN_OPTIONS, ...own], name);
    const { deals = DEALS_TO_SEARCH, workers, onProgress, signal } = options;
    const { game, rules, trump, seed, strategies, seat } = options;
    const attributes = toAttributes({ game, rules, trump, seed, strategies, seat });
    const { lineups, ...question } = ask(options);
    const job = { attributes, ...question };
    return await study(readyEngine(), job, { deals, lineups, workers, onProgress, signal });
  } catch (thrown) {
    throw publicError(thrown);
  }
}

/**
 * Plays many shuffled deals, and counts each seat's scores.
 * @param {SimulateOptions} options
 * @returns {Promise<Report>}
 */
export function simulate(options) {
  const own = ["versus", "versusRules", "versusTrump", "where", "by"];
  return run(options, { own, required: ["deals"] }, ({ strategies, versus, ...others }) => {
    const { versusRules, versusTrump, where, by } = others;
    return {
      simulate: { versus: strategyNames(versus), versusRules, versusTrump, where, by },
      lineups: [strategies, versus ?? strategies],
    };
  });
}

/**
 * The first deals of a seed that meet some conditions.
 * @param {FindOptions} options
 * @returns {Promise<Finds>}
 */
export function find(options) {
  const names = { own: ["where", "count"], required: ["where"] };
  return run(options, names, ({ where, count = 1, strategies }) => ({
    find: { where, count },
    lineups: [strategies],
  }));
}

/**
 * Ranks every built-in strategy and the caller's `functions` at one seat, on the same deals.
 * @param {LadderOptions} options
 * @returns {Promise<Ranking>}
 */
export function ladder(options) {
  const names = { own: ["seat", "aim", "functions"], required: ["deals", "aim"] };
  return run(options, names, ({ aim, seat = 0, functions = [], strategies = [] }) => ({
    ladder: { aim, functions: functions.length },
    lineups: [
      ...functions.map((own) => Object.assign([...strategies], { [seat]: own })),
      strategies,
    ],
  }));
}
