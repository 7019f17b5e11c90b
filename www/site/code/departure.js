// Whether a game is one that a listing would play.

import { itemsOf } from "../../element/attributes.js";

/** @import { Played } from "../game.js" */
/** @import { Listing } from "./types.js" */

/**
 * The code of a sentence that says how the game departs from the listing, if it does.
 * @param {Listing} listing
 * @param {Played} game
 */
export function departure({ lines }, { show, portable, about }) {
  const reasons = lines.flatMap(({ when = "" }) => itemsOf(when));
  const plays = show.steps.filter(({ phase }) => phase === "trick");
  if (show.houseRules) return "code.other.rules";
  if (!show.steps.some(({ kind }) => kind === "deal")) return "code.other.position";
  if (portable.trump) return "code.other.trump";
  if (portable.seat || plays.some(({ reason }) => !reasons.includes(`${reason}`)))
    return "code.other.strategies";
  return about.hasJudge && !about.isJudged ? "code.other.altered" : undefined;
}
