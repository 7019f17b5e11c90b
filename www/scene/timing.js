/** @import { Step } from "../engine/types.js" */

/** The first cards of the deal go slowly, to show the way round; the rest go at a dealer's pace. */
const SLOW_CARDS = 5;

/** @type {Record<Step["phase"], number>} */
const STAY_MS = { deck: 1500, leftover: 3200, trick: 1700, taken: 2600, end: 4000 };

/**
 * How long the move into a step takes, and how long the step lasts, in milliseconds at speed 1.
 * @param {Step} step
 */
export function timing({ phase, dealt }) {
  if (phase !== "deck" || !dealt)
    return { move: phase === "taken" ? 1300 : 650, stay: STAY_MS[phase] };
  return dealt > SLOW_CARDS ? { move: 140, stay: 140 } : { move: 380, stay: 560 };
}
