// Writing without HTML: notes, marked cards, questions, the view and hidden hands.

import { computed, effect, signal } from "@preact/signals-core";
import { itemsOf } from "../../element/attributes.js";
import { isAskable } from "../../element/quiz.js";
import { fill, h } from "../dom.js";
import { isCurrent, played } from "../game.js";
import { readNotes, writeNotes } from "../notes.js";
import { staging } from "../passage.js";
import { state, update } from "../store.js";
import { goTo, overlays, presentStep, table } from "../table.js";
import { choicesOf, field, offer } from "../widgets.js";
import { speak, t } from "../words.js";

/** @import { Attributes } from "../../engine/types.js" */
/** @import { Note } from "../notes.js" */

const LONGEST_NOTE = 2000;

const isOpen = signal(false);
const isMarking = computed(() => isOpen.value && state.tab.value === "share" && isCurrent.value);
const notes = computed(() => readNotes(state.passage.value.notes));
const note = computed(() => {
  const step = state.step.value ?? "";
  return notes.value.find((note) => note.step === step) ?? { step, marks: [], text: "" };
});

/** @param {Attributes} changes */
const change = (changes) => update({ passage: { ...state.passage.value, ...changes } });

/** @param {Partial<Note>} changes */
function changeNote(changes) {
  const others = notes.value.filter((other) => other !== note.value);
  change({ notes: writeNotes([...others, { ...note.value, ...changes }]) });
}

/** A list with an item if it lacked it, and without it if it had it.
 * @param {string[]} items
 * @param {string} item */
const toggled = (items, item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

/** @param {"hide" | "quiz"} name */
const listed = (name) => itemsOf(staging.value[name] ?? "");

function noteControls() {
  const words = h("textarea", { id: "note", rows: 3, maxlength: LONGEST_NOTE });
  words.onfocus = () => table.pause();
  words.oninput = () => changeNote({ text: words.value });
  const label = h("span");
  const asks = h("input", { type: "checkbox", id: "quiz" });
  asks.onchange = () => change({ quiz: toggled(listed("quiz"), note.value.step).join() });
  effect(() => {
    const { step, text } = note.value;
    if (words.value.replaceAll("\n", " ") !== text) words.value = text;
    fill(label, t("teach.note", { step }));
    asks.checked = listed("quiz").includes(step);
    asks.disabled = !isAskable(presentStep.value);
  });
  return [
    h("label", { class: "field" }, label, words),
    h("p", { class: "hint" }, t("teach.mark")),
    h("label", { class: "row" }, asks, t("teach.quiz")),
  ];
}

/** A button for each step that has a note or a question. */
function contents() {
  const list = h("div", { id: "noted", class: "row wrap" });
  effect(() => {
    const noted = [...notes.value.map(({ step }) => step), ...listed("quiz")];
    const steps = played.value?.show.steps.filter(({ id }) => noted.includes(id)) ?? [];
    fill(
      list,
      ...steps.map(({ id }) => h("button", { type: "button", onclick: () => goTo(id) }, id)),
    );
  });
  return list;
}

function lookControls() {
  const view = h("select", { id: "view" });
  view.onchange = () => change({ view: view.selectedIndex ? view.value : null });
  const hands = h("div", {
    id: "hide",
    class: "ticks",
    role: "group",
    "aria-labelledby": "hide-title",
  });
  hands.onchange = ({ target }) => {
    const { value } = /** @type {HTMLInputElement} */ (target);
    const kept = listed("hide").filter((item) => (item === "others") === (value === "others"));
    change({ hide: toggled(kept, value).sort().join() });
  };
  effect(() => {
    const seats = (played.value?.show.seats ?? []).map((seat, number) => ({ value: number, seat }));
    const ticks = [{ value: "others", seat: { code: "teach.others" } }, ...seats].map(
      ({ value, seat }) =>
        h(
          "label",
          { class: "row" },
          h("input", { type: "checkbox", value }),
          speak(h("span"), [seat]),
        ),
    );
    fill(hands, ...ticks);
    return effect(() => {
      offer(view, choicesOf("teach.view", ["table", "rows", "trick"]), state.passage.value.view);
      for (const tick of hands.querySelectorAll("input"))
        tick.checked = listed("hide").includes(tick.value);
    });
  });
  return [
    field({ code: "teach.view" }, view),
    h("h3", { id: "hide-title" }, t("teach.hide")),
    hands,
  ];
}

export function teachingControls() {
  const panel = h(
    "details",
    { id: "teaching", open: notes.value.length > 0 },
    h("summary", {}, t("teach.title")),
    h("div", { class: "stack" }, ...noteControls(), contents(), ...lookControls()),
  );
  panel.ontoggle = () => {
    isOpen.value = panel.open;
  };
  effect(() => {
    const pickable = played.value?.show.cards.map(({ name }) => name);
    overlays.share.value = isMarking.value
      ? (step) => (step.kind === "turn" ? {} : { pickable })
      : undefined;
  });
  table.addEventListener("cardpick", (event) => {
    if (!isMarking.value || presentStep.value?.kind === "turn") return;
    table.pause();
    changeNote({
      marks: toggled(note.value.marks, /** @type {CustomEvent} */ (event).detail.card),
    });
  });
  return panel;
}
