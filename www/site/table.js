// The site's table. It is handed each game, and tells the state which step it is at.

import { computed, effect, signal, untracked } from "@preact/signals-core";
import { byId } from "./dom.js";
import { isCurrent, outcome, played } from "./game.js";
import { remember } from "./kept.js";
import { noteElements } from "./notes.js";
import { staging, stepsBetween } from "./passage.js";
import { isFramed } from "./settings.js";
import { isAtTable, state, update } from "./store.js";

/** @import { TrickTable } from "../element/trick-table.js" */
/** @import { Show, Step } from "../engine/types.js" */
/** @import { Overlay } from "../scene/layout.js" */

export const table = /** @type {TrickTable} */ (byId("table"));

const noOverlay = () => signal(/** @type {((step: Step) => Overlay) | undefined} */ (undefined));
/** What each tool makes of the cards. Share's comes first, since it is set only while it is open. */
export const overlays = { share: noOverlay(), whatIf: noOverlay() };

/** The step on the table, in full. */
export const presentStep = computed(() =>
  played.value?.show.steps.find(({ id }) => id === state.step.value),
);

/** On a phone the table can be a screen away. This waits for the caret's own scroll. */
export const revealTable = () =>
  requestAnimationFrame(() => table.scrollIntoView({ block: "nearest" }));

/** Stops at a step, even if that means leaving a link's passage, or Share's preview of one.
 * @param {string} step */
export function goTo(step) {
  const steps = played.peek()?.show.steps ?? [];
  if (!stepsBetween(steps, state.passage.peek()).some(({ id }) => id === step))
    update({ isInPassage: false, ...(state.tab.peek() === "share" && { tab: "watch" }) });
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
  const [{ steps }, id] = [show, state.id.value];
  const step = steps.at(-1)?.kind === "misplay" ? "misplay" : state.step.value;
  const before = handed.id === id ? (handed.show?.steps ?? []) : [];
  // The reader's card takes the place of their turn, and the other seats then answer it.
  const last = before.at(-1);
  const answer = last?.kind === "turn" && last.id === step && steps.length > before.length;
  const kept = steps.find(({ id }) => id === step) ?? steps[step === null ? 0 : steps.length - 1];
  const isLinkPlaying =
    !before.length && state.isInPassage.value && state.passage.value.autoplay != null;
  handed = { id, show };
  table.show = show;
  stage();
  const autoplays = table.toggleAttribute("autoplay", step === null || isLinkPlaying);
  table.step = (answer ? steps[before.length - 1] : kept).id;
  if (answer && table.step !== steps.at(-1)?.id) table.play();
  else if (!autoplays) table.pause();
}

function stage() {
  /** @type {import("../engine/types.js").Attributes} */
  const attributes = { ...staging.value, seat: played.value?.portable.seat };
  for (const name of ["from", "to", "loop", "view", "hide", "quiz", "seat"])
    setAttribute(name, attributes[name]);
  if (attributes.notes || table.firstChild)
    table.replaceChildren(...noteElements(attributes.notes));
}

export function startTable() {
  effect(() => {
    const [show, id] = [outcome.value.played?.show, state.id.value];
    const isNew = show !== handed.show || (id !== handed.id && isCurrent.value);
    if (show && isNew) untracked(() => hand(show));
  });
  effect(stage);
  effect(() => {
    table.overlay = overlays.share.value ?? overlays.whatIf.value;
  });
  table.addEventListener("stepchange", () => {
    if (handed.show === outcome.peek().played?.show) update({ step: table.step });
  });

  effect(() => setAttribute("speed", state.speed.value));
  new MutationObserver(() => {
    const speed = table.getAttribute("speed");
    if (speed && speed !== state.speed.peek())
      update({ speed: isFramed ? speed : remember("speed", speed) });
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
