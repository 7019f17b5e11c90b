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
  give: 1500,
  pass: 2000,
  call: 1000,
  contract: 2600,
  claim: 3400,
  trick: 1700,
  taken: 2600,
  end: 4000,
};
/** One who plays a seat waits only for the cards to move.
 * @type {Record<string, number>} */
const BRISK = { give: 350, trick: 450, taken: 1100 };
/** About 200 English words, or 450 Chinese characters, in a minute. */
const READING_PER_EM = 110;

/**
 * How long the move into a step takes, and how long the step lasts.
 * @param {Step} step
 * @param {string} [note] A writer's caption, which must be read in that time.
 * @param {boolean} [isBrisk] Whether a reader is waiting for their turn.
 */
export function timing({ kind, phase, dealt, scores, say }, note = "", isBrisk = false) {
  const dealing = dealt > scores.length ? 90 : 170;
  // The explanation of a call takes as long to read as a note.
  const words = note || `${say[1]?.words ?? ""}`;
  const stay = Math.max(
    dealt
      ? dealing
      : ((isBrisk ? (BRISK[kind] ?? BRISK[phase]) : null) ?? STAY[kind] ?? STAY[phase]),
    words ? 1000 + ems(words) * READING_PER_EM : 0,
  );
  return { move: dealt ? 260 : Math.min(600, stay), stay };
}

/** Whether play passes over a step: after the first round of the deal, it deals a round at a time.
 * @param {Step} step */
export const isMidRound = ({ dealt, scores }) => dealt > scores.length && dealt % scores.length > 0;
