// Timing, and the wording of a row.

/**
 * @typedef {{ what: string, measured: string, against?: string, target?: string, isMet?: boolean }} Row
 * @typedef {(race: import("./baseline.js").Race) => AsyncIterable<Row>} Section
 */

/** @param {() => unknown} task
 * @returns {Promise<number>} Milliseconds. */
export async function timed(task) {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

/**
 * Each task's best time. They take turns, so that a busy moment does not fall on one alone.
 * @param {number} rounds
 * @param {(() => unknown)[]} tasks
 */
export async function bestTimes(rounds, tasks) {
  const best = tasks.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    for (const [at, task] of tasks.entries()) best[at] = Math.min(best[at], await timed(task));
  }
  return best;
}

/** @param {number[]} samples
 * @param {number} share */
export const percentile = (samples, share) =>
  samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1];

/** @param {number} value */
export const number = (value) =>
  value.toLocaleString(
    "en",
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );

/** @param {number} ms */
export function duration(ms) {
  if (ms < 1e-3) return `${number(ms * 1e6)} ns`;
  if (ms < 1) return `${number(ms * 1e3)} µs`;
  return ms < 1e3 ? `${number(ms)} ms` : `${number(ms / 1e3)} s`;
}

/**
 * The columns of a speed that is a multiple of another's, if that one was measured.
 * @param {number | undefined} ratio
 * @param {string} other
 * @param {number} [least] The target.
 */
export function times(ratio, other, least) {
  const against = ratio === undefined ? undefined : `${number(ratio)}× ${other}`;
  if (least === undefined) return { against };
  return {
    against,
    target: `${number(least)}×`,
    isMet: ratio === undefined ? ratio : ratio >= least,
  };
}

/** The columns of a time with a limit.
 * @param {number} ms
 * @param {number} most */
export const within = (ms, most) => ({
  measured: duration(ms),
  target: duration(most),
  isMet: ms <= most,
});
