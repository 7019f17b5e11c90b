// The controls that choose a passage: its first and last part, and how it plays.

import { computed, effect } from "@preact/signals-core";
import { h } from "../dom.js";
import { allSteps, stepsBetween } from "../passage.js";
import { state, update } from "../store.js";
import { table } from "../table.js";
import { field, offer } from "../widgets.js";
import { t } from "../words.js";

/** @import { Attributes, Step } from "../../engine/types.js" */

/** The game's steps, grouped by their titles. */
const parts = computed(() => {
  /** @type {Map<string, Step[]>} */
  const groups = new Map();
  for (const step of allSteps.value) {
    const title = JSON.stringify(step.title);
    groups.set(title, [...(groups.get(title) ?? []), step]);
  }
  return [...groups.values()];
});

/** Changes the passage, and shows it from its start if that is where a reader will be.
 * @param {Attributes} changes */
function change(changes) {
  const passage = { ...state.passage.value, ...changes };
  update({ passage, isInPassage: false });
  table.pause();
  if (passage.autoplay == null && !("from" in changes)) return;
  table.step = stepsBetween(allSteps.value, passage)[0].id;
  if (passage.autoplay != null) table.play();
}

function ends() {
  const [from, to] = ["from", "to"].map((id) => h("select", { id }));
  effect(() => {
    const steps = stepsBetween(allSteps.value, state.passage.value);
    for (const [select, side] of /** @type {const} */ ([
      [from, 0],
      [to, -1],
    ])) {
      offer(
        select,
        parts.value.map((part) => [part.at(side)?.id ?? "", part[0].title]),
      );
      select.selectedIndex = parts.value.findIndex((part) =>
        part.some((step) => step === steps.at(side)),
      );
    }
  });
  const first = () => (from.selectedIndex ? from.value : null);
  const last = () => (to.selectedIndex < to.length - 1 ? to.value : null);
  from.onchange = () => {
    to.selectedIndex = Math.max(from.selectedIndex, to.selectedIndex);
    change({ from: first(), to: last() });
  };
  to.onchange = () => {
    const isCrossed = to.selectedIndex < from.selectedIndex;
    if (isCrossed) from.selectedIndex = to.selectedIndex;
    change({ to: last(), ...(isCrossed && { from: first() }) });
  };
  return h(
    "div",
    { class: "row even" },
    field({ code: "share.from" }, from),
    field({ code: "share.to" }, to),
  );
}

/** @param {"autoplay" | "loop"} name */
function toggle(name) {
  const input = h("input", { type: "checkbox", id: name });
  input.onchange = () => change({ [name]: input.checked ? "" : null });
  effect(() => {
    input.checked = state.passage.value[name] != null;
  });
  return h("label", { class: "row" }, input, t(`share.${name}`));
}

export const passageControls = () => [
  ends(),
  h("div", { class: "row even" }, toggle("autoplay"), toggle("loop")),
];
