// The part of a game that a reader is given, and the link that gives it.

import { computed } from "@preact/signals-core";
import { itemsOf, placeOf, rangeOf } from "../element/attributes.js";
import { cardCalled } from "../element/lesson.js";
import { isAskable } from "../element/quiz.js";
import { askNow, engine } from "./engine.js";
import { played } from "./game.js";
import { readNotes, writeNotes } from "./notes.js";
import { isPassageInForce, state } from "./store.js";

/** @import { Engine } from "../engine/full.js" */
/** @import { Attributes, Show, Step } from "../engine/types.js" */

/** Every step that the game will have, also after the reader's turn. */
export const allSteps = computed(() => {
  const { show, portable } = played.value ?? {};
  if (!portable?.seat) return show?.steps ?? [];
  const watched = { ...portable, seat: null, strategies: null };
  return askNow(watched, (options) => options.show()).steps;
});

/** The steps of a passage. An end that the game lacks is the game's own.
 * @param {Step[]} steps
 * @param {Attributes} passage */
export function stepsBetween(steps, { from, to }) {
  const [first, last] = [from, to].map((end) => steps.findIndex(({ id }) => id === end));
  const start = first < 0 ? 0 : first === last ? steps[first].opens : first;
  return steps.slice(start, last < 0 ? undefined : last + 1);
}

/** A passage less whatever it says of steps, seats or cards that a changed game does not have.
 * @param {Show} show
 * @param {Attributes} passage
 * @returns {Attributes} */
function fitted(show, { from, to, hide, quiz, notes, ...others }) {
  const hasStep = (/** @type {string} */ id) => placeOf(show, id) >= 0;
  const card = (/** @type {string} */ text) => cardCalled(show.cards, text)?.name ?? [];
  const hasSeat = (/** @type {string} */ seat) => seat === "others" || +seat < show.seats.length;
  /** @type {(list: Attributes[string], keeps: (item: string) => boolean) => string | null} */
  const only = (list, keeps) =>
    itemsOf(list ?? "")
      .filter(keeps)
      .join() || null;
  const kept = readNotes(notes)
    .filter(({ step }) => rangeOf(show, step).from <= rangeOf(show, step).to)
    .map((note) => ({ ...note, marks: note.marks.flatMap(card) }));
  return {
    from: only(from, hasStep),
    to: only(to, hasStep),
    ...others,
    hide: only(hide, hasSeat),
    quiz: only(quiz, hasStep),
    notes: writeNotes(kept),
  };
}

/** As much of the passage as the table keeps to. One who plays a seat sees no other hand, unless
 * `hide` has been emptied. */
export const staging = computed(() => {
  if (!played.value) return {};
  const [{ show, portable }, passage] = [played.value, state.passage.value];
  const hide = passage.hide ?? (portable.seat && "others");
  return fitted(
    show,
    isPassageInForce.value ? { ...passage, hide } : { hide: portable.seat && hide },
  );
});

/** The steps of the passage that its reader is asked about. */
export const askedSteps = computed(() => {
  const quiz = itemsOf(staging.value.quiz ?? "");
  const steps = stepsBetween(played.value?.show.steps ?? [], staging.value);
  return steps.filter((step) => isAskable(step) && quiz.includes(step.id));
});

/** The attributes of a table that shows what this one does. */
export const shared = computed(() => {
  if (!played.value) return undefined;
  const [{ show, portable }, passage] = [played.value, staging.value];
  const [id, speed] = [state.step.value, state.speed.value];
  const steps = stepsBetween(show.steps, passage);
  // A table that opened past a question would give its answer and never ask it.
  const index = steps.findIndex(
    (step, at) => step.id === id || askedSteps.value.includes(steps[at + 1]),
  );
  // A table that plays by itself starts at its beginning, and a reader's stops at their turn.
  const isImplied =
    index <= 0 ||
    askedSteps.value[0] === steps[0] ||
    passage.autoplay != null ||
    steps[index].kind === "turn";
  return /** @type {Attributes} */ ({
    ...portable,
    ...passage,
    step: isImplied ? null : steps[index].id,
    speed: speed === "1" ? null : speed,
  });
});

/** The fragment of a link to a table with these attributes. Throws if it would be too long.
 * @param {Attributes} attributes */
export function fragment(attributes) {
  const pairs = Object.entries(attributes).filter(([, value]) => value != null);
  const { writeLink } = /** @type {Engine} */ (engine.peek());
  return `#${writeLink(/** @type {string[]} */ (pairs.flat()))}`;
}
