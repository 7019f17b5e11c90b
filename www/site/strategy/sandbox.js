// Runs the user's strategies in workers, and stops any turn that takes too long.

import sentences from "#build/locales/lab.js";
import source from "#build/workers/strategy.js";
import { compileEngine } from "../../engine/full.js";
import { fault } from "../../engine/options.js";
import { spawn } from "../../engine/threads.js";
import { askNow } from "../engine.js";
import { addLocales } from "../words.js";
import { opened } from "./draft.js";
import { readCode } from "./syntax.js";

/** @import { Helper, Task } from "../../api/study-pool.js" */
/** @import { Attributes } from "../../engine/types.js" */

/** @typedef {{ key: string, body: string }} Script A fault in its code carries its `key`. */
/** @typedef {(Script | undefined)[][]} Scripts Who plays each seat of each side. */
/** @typedef {{ key: string, deal?: number, seat?: number, done: number }} Turn */

/** Without deals to study, it asks for the cards of the job's own game.
 * @typedef {Pick<Task, "module" | "job"> & Partial<Task> & { scripts: Scripts, tellsEachTurn?: boolean }} Question */

const TIME_LIMIT_MS = 2000;

addLocales(sentences);

/** Throws if the code is no function.
 * @param {{ key: string, code: string }} own
 * @returns {Script} */
export function scriptOf({ key, code }) {
  const reading = readCode(code);
  if ("say" in reading) throw { say: reading.say, key };
  return { key, body: reading.body };
}

/** The script of each seat that has one of the user's strategies.
 * @param {string[]} names
 * @param {{ key: string, code: string }[]} owns */
export const scriptsOf = (names, owns) =>
  names.map((name) => owns.filter(({ key }) => key === name).map(scriptOf)[0]);

/** A worker whose answer is rejected with the last turn that it told of, if it falls silent. */
function watchedWorker() {
  let timer = 0;
  /** @type {(turn?: Turn) => void} */
  let restartClock = () => {};
  const worker = spawn(source, (turn) => restartClock(turn));
  return {
    /** @param {Question} question
     * @returns {Promise<any>} */
    ask: (question) =>
      new Promise((resolve, reject) => {
        restartClock = (turn) => {
          clearTimeout(timer);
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

/** @param {Question} question
 * @param {Turn} [turn] */
function overdue({ job }, turn) {
  const seconds = TIME_LIMIT_MS / 1000;
  if (turn?.seat === undefined) return fault("sandbox.never-started", { seconds });
  const unplayed = { strategies: null, plays: null, passes: null, choices: null, seat: null };
  const watched = { ...job.attributes, ...unplayed };
  const seat = askNow(watched, (options) => options.show()).seats[turn.seat];
  const { say } = fault("sandbox.overdue", {
    seconds,
    trick: turn.done + 1,
    seat: seat ?? { code: "seat.number", number: turn.seat + 1 },
  });
  if (turn.deal !== undefined) say.push({ code: "in-deal", number: turn.deal + 1 });
  return { say };
}

/**
 * Has a worker tell each turn, so that an endless one can be named.
 * @param {ReturnType<typeof watchedWorker>} worker
 * @param {Question} question
 */
const askCarefully = (worker, question) =>
  worker.ask({ ...question, tellsEachTurn: true }).catch((thrown) => {
    throw thrown?.isOverdue ? { ...overdue(question, thrown.turn), key: thrown.turn?.key } : thrown;
  });

/**
 * Every card of a game in which the user's code plays the `custom` seats.
 * @param {Attributes} attributes
 * @param {Scripts[0]} scripts
 * @returns {Promise<string[]>}
 */
export async function playWith(attributes, scripts) {
  const [module, worker] = [await compileEngine(), watchedWorker()];
  return askCarefully(worker, { module, job: { attributes }, scripts: [scripts] }).finally(
    worker.stop,
  );
}

/** The same, with the open strategy at every such seat.
 * @param {Attributes} attributes */
export async function playWithDraft(attributes) {
  const script = scriptOf(opened.peek());
  return playWith(
    attributes,
    `${attributes.strategies}`.split(",").map(() => script),
  );
}

/**
 * A worker for a study's pool. A task in which it falls silent is played again, turn by turn.
 * @param {Scripts} scripts
 * @returns {Helper}
 */
export function hire(scripts) {
  let worker = watchedWorker();
  return {
    ask: (task) =>
      worker.ask({ ...task, scripts }).catch(async (thrown) => {
        if (!thrown?.isOverdue) throw thrown;
        worker.stop();
        worker = watchedWorker();
        return askCarefully(worker, { ...task, scripts });
      }),
    stop: () => worker.stop(),
  };
}
