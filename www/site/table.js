// The site's table. It is handed each game, and tells the state which step it is at.

import { computed, effect, untracked } from "@preact/signals-core";
import { defineTable } from "../element/trick-table.js";
import { byId } from "./dom.js";
import { engine } from "./engine.js";
import { isCurrent, outcome, played } from "./game.js";
import { remember } from "./kept.js";
import { hasStep, isPassageInForce, stepsBetween } from "./passage.js";
import { isAtTable, state, update } from "./store.js";

/** @import { TrickTable } from "../element/trick-table.js" */
/** @import { Engine } from "../engine/full.js" */
/** @import { Show } from "../engine/types.js" */

const define = () =>
  defineTable(async () => ({
    get Options() {
      return /** @type {Engine} */ (engine.peek()).Options;
    },
  }));

export const table = /** @type {TrickTable} */ (byId("table"));

/** The step on the table, in full. */
export const presentStep = computed(() =>
  played.value?.show.steps.find(({ id }) => id === state.step.value),
);

/** On a phone the table can be a screen away. This waits for the caret's own scroll. */
export const revealTable = () =>
  requestAnimationFrame(() => table.scrollIntoView({ block: "nearest" }));

/** Stops at a step, even if that means leaving a link's passage.
 * @param {string} step */
export function goTo(step) {
  const steps = played.peek()?.show.steps ?? [];
  if (!stepsBetween(steps, state.passage.peek()).some(({ id }) => id === step))
    update({ isInPassage: false });
  table.pause();
  table.step = step;
}

/** @param {string} name
 * @param {string | null | undefined} value */
function setAttribute(name, value) {
  if (value == null) table.removeAttribute(name);
  else if (table.getAttribute(name) !== value) table.setAttribute(name, value);
}

/** What the table was last handed, and for which work.
 * @type {{ id?: string, show?: Show }} */
let handed = {};

/** @param {Show} show */
function hand(show) {
  const [{ steps }, id, step] = [show, state.id.value, state.step.value];
  const before = handed.id === id ? (handed.show?.steps ?? []) : [];
  // The reader's card takes the place of their turn, and the other seats then answer it.
  const answer = step === "turn" && before.at(-1)?.id === "turn" && steps.length > before.length;
  const kept = steps.find(({ id }) => id === step) ?? steps[step === null ? 0 : steps.length - 1];
  const isLinkPlaying =
    !before.length && state.isInPassage.value && state.passage.value.autoplay != null;
  handed = { id, show };
  define();
  table.show = show;
  limit(show);
  table.removeAttribute("autoplay");
  table.setAttribute("step", (answer ? steps[before.length - 1] : kept).id);
  if (step === null || isLinkPlaying) table.setAttribute("autoplay", "");
  else if (answer) table.play();
  else table.pause();
}

/** @param {Show} show */
function limit(show) {
  const { from, to, loop } = isPassageInForce.value ? state.passage.value : {};
  for (const [name, step] of Object.entries({ from, to }))
    setAttribute(name, hasStep(show, step) ? step : null);
  setAttribute("loop", loop);
}

export function startTable() {
  engine.subscribe((started) => started && define());
  effect(() => {
    const [show, id] = [outcome.value.played?.show, state.id.value];
    const isNew = show !== handed.show || (id !== handed.id && isCurrent.value);
    if (show && isNew) untracked(() => hand(show));
  });
  effect(() => played.value && limit(played.value.show));
  table.addEventListener("stepchange", () => {
    if (handed.show === outcome.peek().played?.show) update({ step: table.step });
  });

  effect(() => setAttribute("speed", state.speed.value));
  new MutationObserver(() => {
    const speed = table.getAttribute("speed");
    if (speed && speed !== state.speed.peek()) update({ speed: remember("speed", speed) });
  }).observe(table, { attributeFilter: ["speed"] });

  // A game does not play on unseen, nor once it is out of date.
  const isWatched = computed(() => isAtTable.value && isCurrent.value);
  isWatched.subscribe((is) => is || !handed.show || table.pause());
  document.addEventListener("visibilitychange", () => document.hidden && table.pause());
  let wasInView = false;
  new IntersectionObserver((entries) => {
    const { isIntersecting } = entries[entries.length - 1];
    if (wasInView && !isIntersecting) table.pause();
    wasInView = isIntersecting;
  }).observe(table);
}
