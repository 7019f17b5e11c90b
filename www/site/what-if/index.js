// The "What if" tab: change the game on the table, or play one of its seats.

import { effect } from "@preact/signals-core";
import tools from "#build/locales/tools.js";
import { isFault } from "../../engine/options.js";
import { addStyles, byId, fill, h } from "../dom.js";
import { asked, isAltered, played } from "../game.js";
import { staging } from "../passage.js";
import { isBoxOnTable } from "../reading.js";
import { openTab, state, update } from "../store.js";
import { strategyChoices } from "../strategy/names.js";
import { goTo, presentStep, revealTable, table } from "../table.js";
import { button, choicesOf, field, offer } from "../widgets.js";
import { addLocales, problem, speak, t } from "../words.js";
import { alter, alterKeepingPicks, dropped, reset, retrace } from "./changes.js";
import { houseRules } from "./house-rules.js";
import { hasHints, hasStrategies, hints, isSeated, outcomeParts, wantsHints } from "./outcome.js";
import { mode, startPicking } from "./picking.js";
import styles from "./what-if.css";

/** @import { Arg } from "../../words/language.js" */

const trouble = h("div", { role: "alert" });
/** Each puts some controls back in step with the game.
 * @type {(() => void)[]} */
const renderers = [];

/** @param {() => void} render */
function follow(render) {
  renderers.push(render);
  effect(render);
}

/** Makes a change, or says why not.
 * @param {() => void} change */
function attempt(change) {
  fill(trouble);
  try {
    change();
  } catch (thrown) {
    const rule = isFault(thrown) && thrown.say[0].code === "illegal-play" && thrown.say[0].rule;
    fill(trouble, problem(rule ? { say: [rule] } : thrown)).scrollIntoView({ block: "nearest" });
    for (const render of renderers) render();
  }
}

const seats = () => played.value?.show.seats ?? [];

/** Each seat's strategy, and the game's own. */
function lineupNow() {
  const own = played.value?.about.defaultStrategy ?? "";
  const names = seats().map((_, index) => asked.value.strategies?.split(",")[index] ?? own);
  return { own, names };
}

/** Goes to a step at which a card is played, if the table is not at one. */
function goToPlay() {
  const [steps, step] = [played.value?.show.steps ?? [], presentStep.value];
  const plays = steps.filter(({ phase }) => phase === "trick");
  const target = plays.findLast(({ played }) => played <= (step?.played ?? 0)) ?? plays[0];
  if (target) goTo(target.id);
}

function modeControls() {
  const advice = h("p", { class: "hint" });
  const modes = /** @type {const} */ (["swap", "play"]).map((name) => {
    const onchange = () => {
      mode.value = name;
      if (name === "play") goToPlay();
    };
    const input = h("input", { type: "radio", name: "mode", value: name, onchange });
    return h("label", {}, input, t(`what-if.${name}`));
  });
  const controls = h("div", { class: "stack" }, h("div", { class: "modes" }, ...modes), advice);
  follow(() => {
    controls.hidden = isSeated.value;
    const isTakeOver = mode.value === "play" && !hasStrategies.value;
    fill(advice, t(isTakeOver ? "what-if.take-over" : `what-if.${mode.value}.hint`));
    for (const input of controls.querySelectorAll("input"))
      input.checked = input.value === mode.value;
  });
  return controls;
}

function trumpAndSeat() {
  const trump = h("select", { id: "trump" });
  trump.onchange = () => attempt(() => alterKeepingPicks({ trump: trump.value }));
  const trumpField = field({ code: "title.trump" }, trump);
  const seat = h("select", { id: "seat" });
  seat.onchange = () => {
    const strategies = asked.value.strategies ?? (seat.value ? played.value?.about.experts : null);
    const fresh = { seat: seat.value, strategies, plays: null, passes: null };
    attempt(() =>
      hasStrategies.value ? alter(fresh, seat.value && "turn") : alter({ seat: seat.value }),
    );
    if (seat.value) revealTable();
  };
  const seatLabel = h("span");
  follow(() => {
    const suits = choicesOf("suit", played.value?.about.trumpChoices ?? []);
    offer(trump, [["", { code: "what-if.as-dealt" }], ...suits], asked.value.trump);
    trumpField.hidden = !suits.length;
    /** @type {[string, Arg][]} */
    const choices = seats().map((label, index) => [`${index}`, label]);
    offer(seat, [["", { code: "seat.none" }], ...choices], asked.value.seat);
    fill(seatLabel, t(hasStrategies.value ? "seat.label" : "seat.view"));
  });
  return h(
    "div",
    { class: "row even" },
    trumpField,
    h("label", { class: "field" }, seatLabel, seat),
  );
}

function hintControls() {
  const toggle = button("seat.hint", () => {
    wantsHints.value = !wantsHints.value;
    if (wantsHints.value) goTo("turn");
  });
  const note = h("p", { class: "hint" });
  const shows = h("input", { type: "checkbox", id: "show-hands" });
  shows.onchange = () =>
    update({ passage: { ...state.passage.value, hide: shows.checked ? "" : null } });
  const showsField = h("label", { class: "row" }, shows, t("seat.show-hands"));
  const controls = h("div", { class: "stack" }, showsField, toggle, note);
  follow(() => {
    controls.hidden = !asked.value.seat;
    toggle.hidden = note.hidden = !hasHints.value;
    shows.checked = !staging.value.hide;
    toggle.ariaPressed = `${wantsHints.value}`;
    const isExact = hints.value?.isExact ?? !staging.value.hide;
    const facesRandom = lineupNow().names.some(
      (name, index) => name === "random" && `${index}` !== asked.value.seat,
    );
    speak(note, [
      { code: isExact ? "seat.hint.note" : "seat.hint.fair" },
      ...(facesRandom && isExact ? [{ code: "seat.hint.random" }] : []),
    ]);
  });
  return controls;
}

function lineupControls() {
  const lineup = h("div", { class: "lineup" });
  const edit = button("what-if.edit", () => openTab("lab"), { class: "link" });
  lineup.onchange = () => {
    const { own } = lineupNow();
    const names = [...lineup.querySelectorAll("select")].map(({ value }) => value);
    const strategies = names.every((name) => name === own) ? null : names.join();
    attempt(() => alterKeepingPicks({ strategies }));
  };
  follow(() => {
    const [{ own, names }, focused] = [lineupNow(), document.activeElement?.id];
    const rows = seats().map((label, index) => {
      const disabled = asked.value.seat === `${index}`;
      const select = h("select", { id: `strategy-${index}`, disabled });
      offer(select, strategyChoices([own]), names[index]);
      return h("label", {}, speak(h("span"), [label]), select);
    });
    fill(lineup, ...rows);
    if (focused?.startsWith("strategy-")) document.getElementById(focused)?.focus();
    edit.hidden = !names.includes("custom");
  });
  const panel = h("div", { class: "stack" }, h("h3", {}, t("what-if.strategies")), lineup, edit);
  follow(() => {
    panel.hidden = !hasStrategies.value;
  });
  return panel;
}

function trailControls() {
  const undo = button("what-if.undo", () => retrace("undo"), { class: "link" });
  const redo = button("what-if.redo", () => retrace("redo"), { class: "link" });
  const startOver = button("what-if.reset", reset, { class: "link" });
  follow(() => {
    undo.disabled = !state.undo.value.length;
    redo.disabled = !state.redo.value.length;
    startOver.disabled = !isAltered.value;
  });
  addEventListener("keydown", (event) => {
    const isUndoKey = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    const isInField = document.activeElement?.matches("textarea, #seed");
    if (isUndoKey && state.tab.value === "what-if" && !isInField)
      (event.shiftKey ? redo : undo).click();
  });
  return [undo, redo, startOver];
}

/** @param {HTMLElement} panel */
export function mount(panel) {
  addLocales(tools);
  addStyles(styles);
  startPicking(attempt);
  const note = h("div", { role: "status" });
  const controls = h(
    "fieldset",
    { class: "card stack" },
    h("div", { class: "row" }, h("h2", {}, t("tab.what-if")), ...trailControls()),
    modeControls(),
    trumpAndSeat(),
    hintControls(),
    trouble,
    note,
    houseRules(follow, attempt),
    lineupControls(),
  );
  const outcome = h("div", { id: "outcome", class: "card stack", role: "status" });
  fill(panel, controls);
  // The new scores go where they are seen with the table: beside it if there is room.
  const isWide = matchMedia("(width >= 1262px)");
  const place = () => byId(isWide.matches ? "scores" : "under-table").prepend(outcome);
  isWide.addEventListener("change", place);
  place();
  effect(() => {
    fill(outcome, ...outcomeParts());
    controls.disabled = !isBoxOnTable.value;
  });
  effect(() => {
    const { changes, cards } = dropped.value;
    const isNews = changes === state.changes.value && cards.length > 0;
    fill(note, isNews && h("p", { class: "notice" }, t("what-if.dropped", { cards })));
  });
  // What a reader of bridge wants first is to take over the play.
  hasStrategies.subscribe((has) => {
    if (!has) mode.value = "play";
  });
  asked.subscribe(() => fill(trouble));
  if (!asked.value.seat) table.pause();
}
