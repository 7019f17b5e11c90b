// Altering the game on the table.

import { signal } from "@preact/signals-core";
import { playsBefore } from "../../element/picks.js";
import { orFault } from "../faults.js";
import { asked, keyOf, played, playNow } from "../game.js";
import { state, update } from "../store.js";

/** @import { Attributes, Show, Step } from "../../engine/types.js" */
/** @import { Arg } from "../../words/language.js" */

/** @typedef {{ trick: number, seat: number, card: string }} Pick A card that was picked by hand. */

/** The picked cards that a change could not keep, and the changes that it led to. */
export const dropped = signal({
  changes: /** @type {Attributes} */ ({}),
  cards: /** @type {Arg[]} */ ([]),
});

/**
 * Changes some attributes of the game. If it then cannot be played, this throws.
 * @param {Attributes} attributes
 * @param {string} [step]
 */
export function alter(attributes, step) {
  const game = state.game.value;
  if (keyOf({ ...asked.value, ...attributes }) === keyOf(asked.value)) return;
  // A link's `choices` were made in the game as it was.
  const next = { ...asked.value, ...attributes, choices: null };
  playNow(next);
  const differing = Object.entries(next).filter(
    ([name, value]) => (value || null) !== (game[name] || null),
  );
  update({
    changes: Object.fromEntries(differing.map(([name, value]) => [name, value || null])),
    undo: [...state.undo.value, state.changes.value],
    redo: [],
    ...(step && { step }),
  });
}

/** @param {Show} show
 * @returns {Pick[]} */
function picksOf({ steps }) {
  // Nobody knows what a function would have played, but the last forced card was surely picked.
  const forced = asked.value.plays?.split(",").at(-1);
  return steps.flatMap(({ phase, trick, seat, card, reason }) => {
    const isPicked =
      phase === "trick" && (reason === "chosen" || (reason === "given" && card === forced));
    return isPicked && trick !== null && seat !== null && card ? [{ trick, seat, card }] : [];
  });
}

/** The `plays` that add a pick to a game, if that seat can play that card in that trick.
 * @param {Attributes} game
 * @param {Pick} pick */
function playsWith(game, { trick, seat, card }) {
  // The user's function cannot be asked at once, so the cards before the pick stay as they were.
  const show = playNow(game)?.show ?? played.value?.show;
  const step = show?.steps.find((step) => step.trick === trick && step.seat === seat);
  if (!show || !step) return undefined;
  const plays = [...playsBefore(show, step), card].join();
  return orFault(() => playNow({ ...game, plays })).fault ? undefined : plays;
}

/** Like `alter`, for a change that can make picked cards illegal. It keeps those that are not.
 * @param {Attributes} attributes */
export function alterKeepingPicks(attributes) {
  const show = /** @type {Show} */ (played.value?.show);
  /** @type {Attributes} */
  const next = { ...asked.value, ...attributes, plays: null, choices: null };
  if (next.passes && orFault(() => playNow(next)).fault) next.passes = null;
  const lost = picksOf(show).filter((pick) => {
    const plays = playsWith(next, pick);
    next.plays = plays ?? next.plays;
    return !plays;
  });
  alter(next);
  const cards = lost.map(({ card, trick }) => ({
    code: "what-if.pick",
    card: show.cards.find(({ name }) => name === card)?.label ?? card,
    trick: trick + 1,
  }));
  dropped.value = { changes: state.changes.value, cards };
}

/** @param {"undo" | "redo"} direction */
export function retrace(direction) {
  const back = direction === "undo" ? "redo" : "undo";
  const changes = state[direction].value.at(-1);
  if (!changes) return;
  update({
    changes,
    [direction]: state[direction].value.slice(0, -1),
    [back]: [...state[back].value, state.changes.value],
  });
}

export const reset = () =>
  update({ changes: {}, undo: [...state.undo.value, state.changes.value], redo: [] });
