// The correct game and the user's, on two tables that step together.

import { fill, h } from "../dom.js";
import { styleTables } from "../settings.js";
import { button } from "../widgets.js";
import { speak, t, words } from "../words.js";

/** @import { TrickTable } from "../../element/trick-table.js" */
/** @import { Show } from "../../engine/types.js" */
/** @import { Message } from "../../words/language.js" */

/** @typedef {{ deck: number, step: string, source: Message, right: Show, yours: Show | null }} Comparison */

/**
 * A table that opens at the step where the games part.
 * @param {Show} show
 * @param {string} parting
 */
function table(show, parting) {
  const element = /** @type {TrickTable} */ (document.createElement("trick-table"));
  // A table knows only its own sentences, so it is given these in words, in the present language.
  for (const step of show.steps) {
    const { say } = step;
    Object.defineProperty(step, "say", { get: () => say.map(words.word) });
  }
  element.show = show;
  element.step = parting;
  return element;
}

/** Makes each table follow the others. A game that is known only in part waits at its end.
 * @param {TrickTable[]} tables */
function yoke(tables) {
  let isFollowing = false;
  for (const leader of tables) {
    leader.addEventListener("stepchange", () => {
      if (isFollowing) return;
      isFollowing = true;
      for (const follower of tables.filter((other) => other !== leader)) {
        const steps = follower.show?.steps ?? [];
        follower.pause();
        follower.step = (steps.find(({ id }) => id === leader.step) ?? steps[steps.length - 1]).id;
      }
      isFollowing = false;
    });
  }
}

export function sideBySide() {
  const element = h("section", { class: "stack step-see", tabindex: -1, hidden: true });

  /** @param {Comparison | null | undefined} comparison */
  async function show(comparison) {
    element.hidden = !comparison;
    if (!comparison) return fill(element);
    const { deck, step, source, right, yours } = comparison;
    const tables = (yours ? [right, yours] : [right]).map((game) => table(game, step));
    const sides = tables.map((table, index) => {
      const side = index ? "yours" : "right";
      return h("div", { class: `stack ${side}` }, h("h3", {}, t(`check.${side}`)), table);
    });
    const back = button("check.see.back", () => {
      tables[0].pause();
      tables[0].step = step;
    });
    const intro = speak(h("p"), [{ code: "check.see.deck", deck: deck + 1 }, source]);
    const heading = h(
      "div",
      { class: "row wrap" },
      h("h2", {}, t("check.see")),
      intro,
      yours && back,
    );
    fill(element, heading, h("div", { class: "sides" }, ...sides));
    styleTables();
    await Promise.all(tables.map(({ ready }) => ready));
    yoke(tables);
  }

  function reveal() {
    element.focus({ preventScroll: true });
    element.scrollIntoView();
  }

  return { element, show, reveal };
}
