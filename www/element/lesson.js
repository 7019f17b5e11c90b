// What a writer adds to a game: notes, marks and questions, and what they make of each step.

import { badOption } from "../engine/options.js";
import { hiddenCards } from "../scene/hiding.js";
import { attribute, itemsOf, placeOf, rangeOf, readLook } from "./attributes.js";
import { html } from "./dom.js";
import { isAskable } from "./quiz.js";

/** @import { CardView, Fault, Message, Show, Step } from "../engine/types.js" */
/** @import { Staging } from "../scene/layout.js" */
/** @import { Language } from "../words/language.js" */
/** @typedef {{ from: number, to: number, marks: string[], node: Element }} Note */
/** @typedef {ReturnType<typeof readLesson>} Lesson */

/**
 * The card that a writer means by `KC`, `kc` or `K♣`.
 * @param {CardView[]} cards
 * @param {string} text
 */
export const cardCalled = (cards, text) =>
  cards.find(({ name, label }) => [name, label.text].includes(text.toUpperCase()));

/** A note as a table's child. Its words are text, whoever wrote them.
 * @param {Show["staging"]["notes"][number]} note */
export const noteElement = ({ step, marks, text }) =>
  html("p", { "data-step": step, ...(marks.length && { "data-mark": marks.join(" ") }) }, text);

/**
 * A slip in a note or a question does not stop the table: it goes into `faults`.
 * @param {HTMLElement} element
 * @param {Show} show
 */
export function readLesson(element, show) {
  const look = readLook(element, show);
  /** @type {Fault[]} */
  const faults = [];
  const nodes = [
    ...element.querySelectorAll("[data-step]:not([data-table])"),
    ...show.staging.notes.map(noteElement),
  ];
  /** @type {Note[]} */
  const notes = nodes.map((node) => {
    const steps = attribute(node, "data-step");
    const range = rangeOf(show, steps);
    const isPastTurn = steps === "turn" && look.seat !== undefined;
    if (!(range.from <= range.to || isPastTurn))
      faults.push(badOption("data-step", steps, "range"));
    const marks = itemsOf(attribute(node, "data-mark")).map((text) => {
      const card = cardCalled(show.cards, text);
      if (!card) faults.push(badOption("data-mark", text, "plays"));
      return card?.name ?? "";
    });
    return { ...range, marks, node };
  });
  const quiz = itemsOf(attribute(element, "quiz"));
  for (const id of quiz) {
    const isGood = show.later.includes(id) || isAskable(show.steps[placeOf(show, id)]);
    if (!isGood) faults.push(badOption("quiz", id));
  }
  return { ...look, notes, quiz, faults };
}

/**
 * For `words.spell`: what to write in place of a hidden card.
 * @param {Set<string> | undefined} hidden
 * @param {Language} words
 * @returns {(message: Message) => string | undefined}
 */
export const conceal =
  (hidden, words) =>
  ({ code, name }) =>
    hidden?.has(`${name}`) ? words.text(code === "gift" ? "gift.hidden" : "face-down") : undefined;

/**
 * How a lesson has one step shown: its staging, the notes that replace its caption, and the
 * cards that must not be named. Exported pictures use this too.
 * @param {Show} show
 * @param {Step} step
 * @param {Partial<Lesson>} lesson
 * @param {number} [chooser] The seat from whose hand the reader must choose.
 */
export function teach(show, step, { view, seat, hide, notes = [] }, chooser) {
  const place = placeOf(show, step.id);
  const present = notes.filter(({ from, to }) => from <= place && place <= to);
  /** @type {Staging} */
  const staging = {
    view,
    seat,
    hide,
    chooser: step.kind === "turn" ? (step.seat ?? 0) : chooser,
    marked: present.flatMap(({ marks }) => marks),
  };
  const captions = present
    .map(({ node }) => node)
    .filter((node) => node.textContent?.trim() || node.firstElementChild);
  const note = captions.map((node) => node.textContent?.trim()).join(" ");
  return {
    staging,
    captions,
    note,
    isNoted: present.some(({ from }) => from === place),
    hidden: hiddenCards(show, step, staging),
  };
}
