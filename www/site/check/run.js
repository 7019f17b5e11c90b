import { breathe } from "../../engine/feed.js";
import { fullEngine } from "../engine.js";

const SLICE_MS = 12;
/** A shorter check is over before a progress bar could be read. */
const QUIET_MS = 200;

/**
 * Runs a check in slices, so that the page keeps responding. The caller frees the result.
 * @param {{ input: string, output: string, played: string }} texts
 * @param {AbortSignal} signal
 * @param {(done: number) => void} onProgress
 */
export async function runCheck({ input, output, played }, signal, onProgress) {
  const { Checker } = await fullEngine();
  signal.throwIfAborted();
  const start = performance.now();
  const checker = new Checker(input, output, played);
  try {
    for (let done = checker.run(SLICE_MS); done < 1; done = checker.run(SLICE_MS)) {
      if (performance.now() - start > QUIET_MS) onProgress(done);
      await breathe();
      signal.throwIfAborted();
    }
    return checker;
  } catch (thrown) {
    checker.free();
    throw thrown;
  }
}
