// The part of a game that a reader is given, and the link that gives it.

import { computed } from "@preact/signals-core";
import { askNow, engine } from "./engine.js";
import { played } from "./game.js";
import { state } from "./store.js";

/** @import { Engine } from "../engine/full.js" */
/** @import { Attributes, Show, Step } from "../engine/types.js" */

/** Share's table is a preview, and a link's table is what was shared. */
export const isPassageInForce = computed(
  () => state.isInPassage.value || state.tab.value === "share",
);

/** Every step that the game will have, also after the reader's turn. */
export const allSteps = computed(() => {
  const { show, portable } = played.value ?? {};
  if (!portable?.seat) return show?.steps ?? [];
  const watched = { ...portable, seat: null, strategies: null };
  return /** @type {Show} */ (askNow(watched, (options) => options.show())).steps;
});

/** @param {Show} show
 * @param {string | null | undefined} step */
export const hasStep = ({ steps }, step) =>
  steps.some(({ id }) => id === step) || (!!step && steps.at(-1)?.id === "turn");

/** The steps of a passage. An end that the game lacks is the game's own.
 * @param {Step[]} steps
 * @param {Attributes} passage */
export function stepsBetween(steps, { from, to }) {
  const [first, last] = [from, to].map((end) => steps.findIndex(({ id }) => id === end));
  // One trick's name at both ends asks for the whole of it.
  const opening = steps.findIndex(({ id }) => id === `${from}.1`);
  const start = from === to && opening >= 0 ? opening : Math.max(0, first);
  return steps.slice(start, last < 0 ? undefined : last + 1);
}

/** The attributes of a table that shows what this one does. */
export const shared = computed(() => {
  if (!played.value) return undefined;
  const { show, portable } = played.value;
  /** @type {Attributes} */
  const passage = isPassageInForce.value ? { ...state.passage.value } : {};
  for (const end of ["from", "to"]) if (!hasStep(show, passage[end])) passage[end] = null;
  const [step, speed] = [state.step.value, state.speed.value];
  // A table that plays by itself starts at its beginning, and a reader's stops at their turn.
  const isImplied = passage.autoplay != null || step === "turn";
  const isInside = stepsBetween(show.steps, passage).findIndex(({ id }) => id === step) > 0;
  return /** @type {Attributes} */ ({
    ...portable,
    ...passage,
    step: isInside && !isImplied ? step : null,
    speed: speed === "1" ? null : speed,
  });
});

/** The fragment of a link to a table with these attributes.
 * @param {Attributes} attributes */
export function fragment(attributes) {
  const pairs = Object.entries(attributes).filter(([, value]) => value != null);
  const { writeLink } = /** @type {Engine} */ (engine.peek());
  return `#${writeLink(/** @type {string[]} */ (pairs.flat()))}`;
}
