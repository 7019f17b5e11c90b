// The correct game and the user's, on two tables that step together.

import { fill, h } from "../dom.js";
import { styleTables } from "../settings.js";
import { button } from "../widgets.js";
import { speak, t } from "../words.js";

/** @import { TrickTable } from "../../element/trick-table.js" */
/** @import { Show, SideBySide } from "#build/full/engine.js" */

/**
 * A table that opens at the step where the games part.
 * @param {Show} show
 * @param {string} parting
 */
function table(show, parting) {
  const element = /** @type {TrickTable} */ (document.createElement("trick-table"));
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

  /** @param {SideBySide | null | undefined} comparison */
  async function show(comparison) {
    element.hidden = !comparison;
    if (!comparison) return fill(element);
    const { place, step, source, right, yours } = comparison;
    const tables = (yours ? [right, yours] : [right]).map((game) => table(game, step));
    const sides = tables.map((table, index) => {
      const side = index ? "yours" : "right";
      return h("div", { class: `stack ${side}` }, h("h3", {}, t(`check.${side}`)), table);
    });
    const back = button("check.see.back", () => {
      tables[0].pause();
      tables[0].step = step;
    });
    const intro = speak(h("p"), [place, source]);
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
