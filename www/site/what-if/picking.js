// What pressing a card does: swap it, play it instead, or play it as the reader.

import { computed, effect, signal } from "@preact/signals-core";
import { withPick } from "../../element/picks.js";
import { askNow } from "../engine.js";
import { asked, isCurrent, played } from "../game.js";
import { state } from "../store.js";
import { overlays, presentStep, table } from "../table.js";
import { alter, alterKeepingPicks } from "./changes.js";
import { allowDragging } from "./drag.js";
import { hints, isSeated } from "./outcome.js";

/** @import { Step } from "../../engine/types.js" */
/** @import { Overlay } from "../../scene/layout.js" */

const game = () => /** @type {import("../game.js").Played} */ (played.value);

export const mode = signal(/** @type {"swap" | "play"} */ ("swap"));
/** The first of two cards to swap. */
const picked = signal(/** @type {string | undefined} */ (undefined));

const isActive = computed(
  () => state.tab.value === "what-if" && isCurrent.value && !isSeated.value,
);
const isSwapping = computed(() => isActive.value && mode.value === "swap");

/** @type {import("@preact/signals-core").ReadonlySignal<(step: Step) => Overlay>} */
const overlay = computed(() => {
  const reach = hints.value?.cards ?? [];
  const notes = Object.fromEntries(reach.map(({ card, fewest, most }) => [card, [fewest, most]]));
  const swapping = isSwapping.value && {
    pickable: played.value?.show.cards.map(({ name }) => name),
    picked: picked.value,
  };
  const isPlaying = isActive.value;
  return (step) => {
    if (step.kind === "turn") return { notes };
    if (swapping) return swapping;
    return isPlaying && step.phase === "trick" ? { pickable: step.hands[step.seat ?? 0] } : {};
  };
});

/** @param {string} one
 * @param {string} other */
function swap(one, other) {
  const deal = askNow({ ...asked.value, trump: null }, (options) => options.swapped(one, other));
  // The draw for seats follows the deck, and the players should not move because a card did.
  alterKeepingPicks({ deal, names: game().show.replay.names?.join() });
}

/** @param {string} card
 * @param {Step} step */
function press(card, step) {
  if (step.kind === "turn" || mode.value === "play")
    alter(Object.fromEntries([withPick(game().show, step, card)]));
  else if (picked.value && picked.value !== card) swap(picked.value, card);
  else picked.value = picked.value ? undefined : card;
}

/** @param {(change: () => void) => void} attempt Makes a change, and reports its failure. */
export function startPicking(attempt) {
  table.addEventListener("cardpick", (event) => {
    const step = presentStep.value;
    if (!step || !(isActive.value || step.kind === "turn")) return;
    event.preventDefault();
    table.pause();
    if (isCurrent.value) attempt(() => press(/** @type {CustomEvent} */ (event).detail.card, step));
  });
  table.addEventListener("pointerdown", (event) => {
    const isOnCard = event
      .composedPath()
      .some((node) => /** @type {Element} */ (node).matches?.("[data-card]"));
    if (isActive.value && isOnCard) table.pause();
  });
  const letGo = () => {
    picked.value = undefined;
  };
  addEventListener("keydown", ({ key }) => key === "Escape" && letGo());
  for (const part of [played, isSwapping]) part.subscribe(letGo);
  allowDragging(
    () => isSwapping.value,
    (one, other) => attempt(() => swap(one, other)),
  );
  effect(() => {
    table.classList.toggle("swapping", isSwapping.value);
    overlays.whatIf.value = overlay.value;
  });
}
