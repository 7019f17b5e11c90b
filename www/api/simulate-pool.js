// Independent workers, which need none of the headers that wasm threads do.

import source from "#build/workers/simulate.js";
import { compileEngine } from "../engine/full.js";
import { node, spawn } from "../engine/threads.js";

/** @import { Attributes } from "../engine/types.js" */
/** @typedef {{ attributes: Attributes, versus?: string }} Job */

/** Long enough to hide the cost of a message, short enough for lively progress. */
const TASK_MS = 25;

export const countCores = () =>
  node("node:os")?.availableParallelism() ?? navigator.hardwareConcurrency ?? 1;

/**
 * Has workers play the deals from `first` to `end`, each taking a task whenever it is free.
 * @param {{ job: Job, first: number, end: number, dealsPerMs: number, threads: number, signal?: AbortSignal }} plan
 * @param {(tally: Uint32Array) => void} onTally
 */
export async function shareOut({ job, first, end, dealsPerMs, threads, signal }, onTally) {
  const module = await compileEngine();
  const taskSize = Math.ceil(dealsPerMs * TASK_MS);
  const workers = Array.from(
    { length: Math.min(threads, Math.ceil((end - first) / taskSize)) },
    () => spawn(source),
  );
  let next = first;
  /** @param {ReturnType<typeof spawn>} worker */
  const keepBusy = async (worker) => {
    while (next < end) {
      signal?.throwIfAborted();
      const task = { module, job, first: next, end: Math.min(end, next + taskSize) };
      next = task.end;
      onTally(await worker.ask(task));
    }
  };
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    for (const worker of workers) worker.stop();
  }
}
