// What pressing a card does: swap it, play it instead, or play it as the reader.

import { withOptions } from "../../engine/options.js";
import { game, onGame, presentStep, table } from "../game.js";
import { presentTab } from "../tabs.js";
import { alter } from "./changes.js";
import { allowDragging } from "./drag.js";

/** @import { Solution } from "../../api/types.js" */
/** @import { Engine } from "../../engine/full.js" */
/** @import { Step } from "../../engine/types.js" */
/** @import { Overlay } from "../../scene/layout.js" */

/**
 * @param {Engine} engine
 * @param {(change: () => Promise<void>) => void} attempt Runs a change, and reports its failure.
 */
export function startPicking(engine, attempt) {
  const state = {
    /** @type {"swap" | "play"} */
    mode: "swap",
    /** @type {string | undefined} */
    picked: undefined,
    /** @type {Solution | undefined} */
    hints: undefined,
  };
  const isActive = () => presentTab === "what-if" && !game.asked.seat;
  const isSwapping = () => isActive() && state.mode === "swap";

  /** @param {Step} step
   * @returns {Overlay} */
  const overlay = (step) => {
    if (step.id === "turn") {
      return {
        notes: Object.fromEntries(
          state.hints?.cards.map(({ card, fewest, most }) => [card, [fewest, most]]) ?? [],
        ),
      };
    }
    if (isSwapping())
      return { pickable: table.show?.cards.map(({ name }) => name), picked: state.picked };
    return isActive() && step.phase === "trick" ? { pickable: step.hands[step.seat ?? 0] } : {};
  };

  /** @param {Partial<typeof state>} [changes] */
  const update = (changes) => {
    Object.assign(state, { picked: undefined }, changes);
    table.classList.toggle("swapping", isSwapping());
    table.overlay = overlay;
  };

  /** @param {string} one
   * @param {string} other */
  const swap = (one, other) =>
    attempt(() => {
      const deal = withOptions(engine, { deal: game.asked.deal }, (options) =>
        options.swapped(one, other),
      );
      // The draw for seats follows the deck, and the players should not move because a card did.
      return alter({ deal, plays: null, names: table.replay?.names?.join() });
    });

  /** @param {string} card
   * @param {Step} step */
  const playInstead = (card, step) =>
    attempt(() => {
      const plays = [...(table.show?.plays.slice(0, step.played - 1) ?? []), card].join();
      withOptions(engine, { ...game.shown, strategies: null, plays }, (options) => options.show());
      return alter({ plays });
    });

  table.addEventListener("cardpick", (event) => {
    const [{ card }, step] = [/** @type {CustomEvent} */ (event).detail, presentStep()];
    if (!step || step.id === "turn") return;
    table.pause();
    if (state.mode === "play") playInstead(card, step);
    else if (state.picked && state.picked !== card) swap(state.picked, card);
    else update({ picked: state.picked ? undefined : card });
  });
  table.addEventListener("pointerdown", (event) => {
    if (
      isActive() &&
      event.composedPath().some((node) => node instanceof SVGGElement && node.dataset.card)
    )
      table.pause();
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && state.picked && update());
  allowDragging(isSwapping, swap);
  onGame(() => update({ hints: undefined }));
  document.addEventListener("tabchange", () => update());
  update();
  return update;
}
