// Runs a study on this thread while it is short, and then on independent workers, which need none
// of the headers that wasm threads do.

import source from "#build/workers/study.js";
import { breathe } from "../engine/feed.js";
import { compileEngine } from "../engine/full.js";
import { fault } from "../engine/options.js";
import { node, spawn } from "../engine/threads.js";
import { withFunctions } from "./lineup.js";
import { openLab } from "./study-job.js";

/** @import { Engine } from "../engine/full.js" */
/** @import { Job } from "./study-job.js" */
/** @typedef {{ module: WebAssembly.Module, job: Job, first: number, end: number }} Task */
/** @typedef {{ ask(task: Task): Promise<Uint32Array>, stop(): void }} Helper */

/**
 * @typedef {object} Run
 * @property {number} deals
 * @property {(unknown[] | undefined)[]} [lineups] Any functions in them play on this thread.
 * @property {() => Helper} [hire] Starts a worker with functions of its own. These then play all.
 * @property {number} [workers]
 * @property {(soFar: any) => void} [onProgress]
 * @property {AbortSignal} [signal]
 */

/** Half a frame, so that a page keeps drawing while the calling thread works. */
const SLICE_MS = 8;
/** Long enough to hide the cost of a message, short enough for lively progress. */
const TASK_MS = 25;
/** A job with less than this left would be done before its workers had started. */
const WORTH_SHARING_MS = 60;
const PROGRESS_MS = 60;

const countCores = () =>
  node("node:os")?.availableParallelism() ?? navigator.hardwareConcurrency ?? 1;

/**
 * Has workers play the deals from `next` on, each taking a task whenever it is free.
 * @param {ReturnType<typeof openLab>} lab
 * @param {Run & { job: Job, workers: number, next: number, size: number }} plan
 * @param {() => void} onMerged
 */
async function shareOut(lab, { job, deals, workers, next, size, signal, ...plan }, onMerged) {
  const [module, hire] = [await compileEngine(), plan.hire ?? (() => spawn(source))];
  signal?.throwIfAborted();
  const helpers = Array.from({ length: Math.min(workers, Math.ceil((deals - next) / size)) }, hire);
  /** The earliest, so that the message does not depend on the workers' race.
   * @type {{ first: number, thrown: unknown } | undefined} */
  let failure;
  /** @param {Helper} helper */
  const keepBusy = async (helper) => {
    for (let own = size; next < deals && !failure && !lab.isDone; ) {
      const [first, end, start] = [next, Math.min(deals, next + own), performance.now()];
      next = end;
      const words = await helper.ask({ module, job, first, end }).catch((thrown) => {
        if (!failure || first < failure.first) failure = { first, thrown };
      });
      if (!words) return;
      lab.merge(words);
      if (!failure) onMerged();
      if (performance.now() - start < TASK_MS / 2) own *= 2;
    }
  };
  /** @type {() => void} */
  let wake = () => {};
  const aborted = new Promise((resolve) => {
    wake = () => resolve(undefined);
  });
  signal?.addEventListener("abort", wake);
  try {
    await Promise.race([Promise.all(helpers.map(keepBusy)), aborted]);
  } finally {
    next = deals;
    signal?.removeEventListener("abort", wake);
    for (const helper of helpers) helper.stop();
  }
  if (failure) throw failure.thrown;
}

/**
 * The report of a study. It does not depend on the number of workers.
 * @param {Engine} engine
 * @param {Job} job
 * @param {Run} run
 */
export async function study(engine, job, run) {
  const { deals, lineups = [], hire, onProgress, signal } = run;
  const hasFunction = lineups.flat().some((strategy) => typeof strategy === "function");
  if (hasFunction && (run.workers ?? 1) > 1) throw fault("function-workers");
  const workers = hasFunction ? 1 : (run.workers ?? countCores());
  const lab = openLab(engine, job);

  let dueAt = 0;
  const progress = () => {
    const start = performance.now();
    if (!onProgress || start < dueAt) return;
    onProgress(lab.report());
    // A report of many groups is large, and must not crowd out the work.
    dueAt = start + Math.max(PROGRESS_MS, 10 * (performance.now() - start));
  };
  try {
    let [next, size] = [0, 16];
    for (let isShared = !!hire; next < deals && !isShared; await breathe()) {
      signal?.throwIfAborted();
      const first = next;
      next = withFunctions(engine, lineups, (choose) => lab.run(first, deals, SLICE_MS, choose));
      if (next < deals) progress();
      const dealsPerMs = (next - first) / SLICE_MS;
      size = Math.ceil(dealsPerMs * TASK_MS);
      // The first slice runs before the wasm is optimised, so it is no guide to the pace.
      isShared = workers > 1 && first > 0 && deals - next > dealsPerMs * WORTH_SHARING_MS;
    }
    if (next < deals) await shareOut(lab, { ...run, job, workers, next, size }, progress);
    signal?.throwIfAborted();
    const report = lab.report();
    onProgress?.(report);
    return report;
  } finally {
    lab.free();
  }
}
