// Runs checks in a worker, one at a time.

import source from "#build/workers/check.js";
import { compileEngine } from "../../engine/full.js";
import { spawn } from "../../engine/threads.js";

/** @typedef {{ rules: string, as?: string, input: string, output: string, played: string }} Question */
/** @typedef {Question & { module: WebAssembly.Module }} Task */

/** A worker that has finished its check, kept because starting one takes longer than most checks.
 * @type {ReturnType<typeof spawn> | undefined} */
let idle;

/**
 * @param {Question} question
 * @param {AbortSignal} signal Ends the worker. The result then never comes.
 * @returns {Promise<import("#build/full/engine.js").Checked>}
 */
export async function runCheck(question, signal) {
  const module = await compileEngine();
  signal.throwIfAborted();
  const worker = idle ?? spawn(source);
  idle = undefined;
  signal.addEventListener("abort", worker.stop);
  try {
    return await worker.ask({ ...question, module });
  } finally {
    signal.removeEventListener("abort", worker.stop);
    idle = worker;
  }
}
