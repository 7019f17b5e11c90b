// Which cards the reader may not see.

/** @import { Step } from "../engine/types.js" */
/** @import { Staging } from "./layout.js" */

/**
 * @param {Step} step
 * @param {Staging} staging
 * @returns {Set<string>}
 */
export function hiddenCards(step, { hide, seat, chooser }) {
  // At the end, the hands hold what everybody saw taken.
  if (!hide || step.phase === "end") return new Set();
  const hands = step.hands.filter(
    (_, holder) =>
      holder !== chooser &&
      (hide === "others" ? holder !== (seat ?? chooser ?? step.seat) : hide.includes(holder)),
  );
  // The order of the deck would tell every hand.
  const deck = step.phase === "deck" ? step.middle.slice(step.dealt) : [];
  return new Set([...hands.flat(), ...deck]);
}
