// Which cards the reader may not see.

/** @import { Show, Step } from "../engine/types.js" */
/** @import { Staging } from "./layout.js" */

/**
 * @param {Show} show
 * @param {Step} step
 * @param {Staging} staging
 * @returns {Set<string>}
 */
export function hiddenCards({ board, replay }, step, { hide, seat, chooser }) {
  // At the end, the hands hold what everybody saw taken.
  if (!hide || step.phase === "end") return new Set();
  const dummy = step.played ? board?.dummy : null;
  /** @param {number} holder */
  const isHidden = (holder) =>
    holder !== chooser &&
    holder !== dummy &&
    (hide === "others" ? holder !== (seat ?? chooser ?? step.seat) : hide.includes(holder));
  const hands = step.hands.filter((_, holder) => isHidden(holder));
  // The order of the deck would tell every hand.
  const deck = step.phase === "deck" ? step.middle.slice(step.dealt) : [];
  const gifts =
    step.kind === "give" ? replay.pass?.cards.filter((_, giver) => isHidden(giver)) : [];
  return new Set([...hands.flat(), ...deck, ...(gifts ?? []).flat()]);
}
