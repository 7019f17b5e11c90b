// What a card that the reader picks does to a game's attributes.

/** @import { Show, Step } from "../engine/types.js" */

/** The cards played before the one that a step shows, or asks for.
 * @param {Show} show
 * @param {Step} step */
export const playsBefore = ({ plays }, { played, card }) =>
  plays.slice(0, card ? played - 1 : played);

/**
 * The attribute that a pick at a step changes, and its new value. A card that was picked for the
 * pass is put back by a second press.
 * @param {Show} show
 * @param {Step} step
 * @param {string} card
 * @returns {[string, string]}
 */
export function withPick(show, step, card) {
  if (step.phase !== "pass") return ["plays", [...playsBefore(show, step), card].join()];
  const others = step.lit.filter((picked) => picked !== card);
  return ["passes", (others.length < step.lit.length ? others : [...others, card]).join()];
}
