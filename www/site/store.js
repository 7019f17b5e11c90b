// The site's one state. What is on screen, the address and the history are all made from it.

import { computed, signal } from "@preact/signals-core";
import opening from "#build/opening.js";

/** @import { Attributes } from "../engine/types.js" */

/**
 * @typedef {object} Source What the Deal box holds.
 * @property {string} text
 * @property {Attributes} [options] How to read it, such as under which `rules`.
 * @property {boolean} [readsPastEnd]
 * @property {string} [deal] The deal that the text stands for, if the site wrote it.
 * @property {boolean} [isOwn] Whether the user has had a hand in it.
 * @property {number} [typedTo] Where they left the caret, if their last change was typed.
 * @property {boolean} [isCut] Whether it is one deck of a text that was too long to keep.
 */

/**
 * @typedef {object} Work One deal, and all that was done with it. Back returns to earlier work.
 * @property {string} id
 * @property {string | null} previous The id of the work that this took the place of.
 * @property {Source} source
 * @property {number | null} deck Which deck of the text, or null for its first good one.
 * @property {Attributes} game The last game that the text gave.
 * @property {Attributes} staged What its `Show` and `Note` lines asked for.
 * @property {Attributes} changes What if's, on top of that.
 * @property {Attributes[]} undo
 * @property {Attributes[]} redo
 * @property {string | null} step Null plays from the start.
 * @property {Attributes} passage What a reader gets, as a table's attributes and its `notes`.
 * @property {boolean} isInPassage Whether the table keeps to it outside Share, as a link asks.
 */

/**
 * @typedef {object} Desk What stays the same from deal to deal. It survives Reload, and Back
 * leaves it alone. Each tab's slot is plain JSON, in a shape of that tab's own.
 * @property {string | null} speed
 * @property {unknown} check
 * @property {unknown} experiment
 * @property {unknown} learn
 * @property {boolean} isCodeOpen
 */

/** @typedef {Work & Desk & { tab: string }} State */

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @returns {Omit<Work, "id" | "previous" | "source" | "game">} */
export const untouched = () => ({
  deck: null,
  staged: {},
  changes: {},
  undo: [],
  redo: [],
  step: null,
  passage: {},
  isInPassage: false,
});

/** @returns {Work} */
export const sampleWork = () => ({
  ...untouched(),
  id: newId(),
  previous: null,
  source: { text: opening.text },
  game: { deal: opening.deal },
});

/** @type {Desk} */
export const EMPTY_DESK = {
  speed: null,
  check: null,
  experiment: null,
  learn: null,
  isCodeOpen: false,
};

const current = signal(/** @type {State} */ ({ ...sampleWork(), ...EMPTY_DESK, tab: "watch" }));

/** Each field as a signal, so that an effect runs only for the fields that it reads. */
export const state =
  /** @type {{ [Field in keyof State]: import("@preact/signals-core").ReadonlySignal<State[Field]> }} */ (
    Object.fromEntries(
      Object.keys(current.peek()).map((field) => [
        field,
        computed(() => current.value[/** @type {keyof State} */ (field)]),
      ]),
    )
  );

/** The whole state. An effect that calls this runs after every change. */
export const snapshot = () => current.value;

/** @param {Partial<State>} changes */
export function update(changes) {
  current.value = { ...current.peek(), ...changes };
}

/** Makes changes in a copy of the present work, which Back and Undo can then return to.
 * @param {Partial<State>} changes */
export const beginWork = (changes) =>
  update({ previous: current.peek().id, ...changes, id: newId() });

/** @param {string} tab */
export const openTab = (tab) => update({ tab });

/** Share's table is a preview, and a link's table is what was shared. */
export const isPassageInForce = computed(
  () => state.isInPassage.value || state.tab.value === "share",
);

/** Whether the open tab is one of those beside the table. */
export const isAtTable = computed(() => ["watch", "what-if", "share"].includes(state.tab.value));
