// The pace of a game, in milliseconds at speed 1.

import { ems } from "./shapes.js";

/** @import { Step } from "../engine/types.js" */

/** By a step's kind or, failing that, its phase. What decides nothing passes quickly.
 * @type {Record<string, number>} */
const STAY = {
  deck: 1200,
  shuffle: 700,
  seats: 900,
  leftover: 1300,
  trump: 2400,
  hands: 2400,
  trick: 1700,
  taken: 2600,
  end: 4000,
};
/** About 200 English words, or 450 Chinese characters, in a minute. */
const READING_PER_EM = 110;

/**
 * How long the move into a step takes, and how long the step lasts.
 * @param {Step} step
 * @param {string} [note] A writer's caption, which must be read in that time.
 */
export function timing({ kind, phase, dealt, scores }, note = "") {
  const dealing = dealt > scores.length ? 90 : 170;
  const stay = Math.max(
    dealt ? dealing : (STAY[kind] ?? STAY[phase]),
    note ? 1000 + ems(note) * READING_PER_EM : 0,
  );
  return { move: dealt ? 260 : 600, stay };
}

/** Whether play passes over a step: after the first round of the deal, it deals a round at a time.
 * @param {Step} step */
export const isMidRound = ({ dealt, scores }) => dealt > scores.length && dealt % scores.length > 0;
