// Runs the user's strategy in workers, and stops any turn that takes too long.

import sentences from "#build/locales/lab.js";
import source from "#build/workers/strategy.js";
import { countCores } from "../../api/simulate-pool.js";
import { compileEngine } from "../../engine/full.js";
import { fault, withOptions } from "../../engine/options.js";
import { spawn } from "../../engine/threads.js";
import { fullEngine } from "../engine.js";
import { addLocales } from "../words.js";
import { draft } from "./draft.js";
import { bodyOf } from "./syntax.js";

/** @import { Report } from "../../api/types.js" */
/** @import { Attributes } from "../../engine/types.js" */

/**
 * @typedef {object} Question
 * @property {WebAssembly.Module} module
 * @property {string} code
 * @property {Attributes} attributes
 * @property {string} [versus]
 * @property {{ first: number, end: number }} [deals] Deals to simulate, in place of one to play.
 * @property {boolean} [tellsEachTurn]
 */

/** @typedef {{ deal?: number, seat: number, done: number }} Turn */

const TIME_LIMIT_MS = 2000;
const DEALS_PER_TASK = 500;

addLocales(sentences);

/** A worker whose answer is rejected with the last turn that it told of, if it falls silent.
 * @param {AbortSignal} [signal] */
function watchedWorker(signal) {
  let timer = 0;
  /** @type {(turn?: Turn) => void} */
  let restartClock = () => {};
  const worker = spawn(source, (turn) => restartClock(turn));
  return {
    /** @param {Question} question */
    ask: (question) =>
      new Promise((resolve, reject) => {
        restartClock = (turn) => {
          clearTimeout(timer);
          if (signal?.aborted) reject(signal.reason);
          timer = window.setTimeout(() => reject({ isOverdue: true, turn }), TIME_LIMIT_MS);
        };
        restartClock();
        worker.ask(question).then(resolve, reject);
      }),
    stop() {
      restartClock = () => {};
      clearTimeout(timer);
      worker.stop();
    },
  };
}

/**
 * Asks one question of a new worker that tells each turn, so that an endless one can be named.
 * @param {Question} question
 * @returns {Promise<any>}
 */
async function askCarefully(question) {
  const worker = watchedWorker();
  try {
    return await worker.ask({ ...question, tellsEachTurn: true });
  } catch (thrown) {
    const { isOverdue, turn } = /** @type {{ isOverdue?: boolean, turn?: Turn }} */ (thrown);
    if (!isOverdue) throw thrown;
    const seconds = TIME_LIMIT_MS / 1000;
    if (!turn) throw fault("sandbox.never-started", { seconds });
    const { seats } = withOptions(
      await fullEngine(),
      { ...question.attributes, strategies: null, plays: null, seat: null },
      (options) => options.show(),
    );
    const overdue = fault("sandbox.overdue", {
      seconds,
      trick: turn.done + 1,
      seat: seats[turn.seat],
    });
    if (turn.deal !== undefined) overdue.say.push({ code: "in-deal", number: turn.deal + 1 });
    throw overdue;
  } finally {
    worker.stop();
  }
}

/**
 * Every card of a game in which the draft plays the `custom` seats.
 * @param {Attributes} attributes
 * @returns {Promise<string[]>}
 */
export const playWithDraft = async (attributes) =>
  askCarefully({ module: await compileEngine(), code: bodyOf(draft()), attributes });

/**
 * Like the API's `simulate`, with the draft playing the `custom` seats.
 * @param {{ attributes: Attributes, versus?: string, deals: number, signal: AbortSignal, onProgress(soFar: Report): void }} plan
 * @returns {Promise<Report>}
 */
export async function simulateWithDraft({ attributes, versus, deals, signal, onProgress }) {
  const engine = await fullEngine();
  const job = { module: await compileEngine(), code: bodyOf(draft()), attributes, versus };
  const lab = withOptions(engine, attributes, (options) => new engine.Lab(options, versus));
  const workers = Array.from({ length: countCores() }, () => watchedWorker(signal));
  const reporter = setInterval(() => onProgress(lab.report()), 100);
  let next = 0;
  /** @type {(Question & { deals: { first: number } })[]} */
  const failures = [];
  /** @param {ReturnType<typeof watchedWorker>} worker */
  const keepBusy = async (worker) => {
    while (next < deals && !failures.length && !signal.aborted) {
      const task = { ...job, deals: { first: next, end: Math.min(deals, next + DEALS_PER_TASK) } };
      next = task.deals.end;
      try {
        lab.merge(/** @type {Uint32Array} */ (await worker.ask(task)));
      } catch {
        failures.push(task);
      }
    }
    worker.stop();
  };
  try {
    await Promise.all(workers.map(keepBusy));
    signal.throwIfAborted();
    // The earliest, so that the message does not depend on the workers' race.
    const [failed] = failures.sort((a, b) => a.deals.first - b.deals.first);
    if (!failed) return lab.report();
    await askCarefully(failed);
    throw fault("sandbox.unsteady", { number: failed.deals.first + 1 });
  } finally {
    clearInterval(reporter);
    lab.free();
  }
}
