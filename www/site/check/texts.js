// The texts that are being checked, and their rules. They live in the store, so they survive Reload.

import { computed } from "@preact/signals-core";
import { askNow } from "../engine.js";
import { played } from "../game.js";
import { changedRules } from "../rules.js";
import { state, update } from "../store.js";

/** @typedef {"input" | "output" | "played"} Name */
/** @typedef {Record<Name, string | null>} Texts One that was too long to survive Reload is null. */
/**
 * @typedef {object} Slot
 * @property {Texts} texts
 * @property {string} [rules]
 * @property {Texts} [before] What was there before the last replacement.
 * @property {Name} [replaced] The box in which that was made.
 */

const stored = computed(() => /** @type {Slot | null} */ (state.check.value));

/** The house rules of the game on the table, such as one that a teacher's link has opened. */
export const tableRules = computed(() =>
  played.value?.show.replay.game === "hearts" ? changedRules(played.value.about.rules) : "",
);

/** The rules to check by. Until the tab has been used, they are the table's. */
export const rules = computed(() => (stored.value ? (stored.value.rules ?? "") : tableRules.value));

/** @param {string} rules */
const trickyUnder = (rules) => askNow({ rules }, (options) => options.tricky());

export const trickyInput = computed(() => trickyUnder(rules.value));

/** @param {string | null} input */
const only = (input) => ({ input, output: "", played: "" });

export const slot = computed(() => stored.value ?? { texts: only(trickyInput.value) });

/** @param {Name} name */
const textOf = (name) => computed(() => slot.value.texts[name] ?? "");

/** Each text, as a signal that changes only when the text does. */
export const texts = { input: textOf("input"), output: textOf("output"), played: textOf("played") };

/** @param {Slot} check */
const save = (check) => update({ check: { rules: rules.peek(), ...check } });

/** Takes an edit, which the browser's own Undo can reverse.
 * @param {Name} name
 * @param {string} text */
export const edit = (name, text) => save({ texts: { ...slot.peek().texts, [name]: text } });

/**
 * Puts a text in place of another, with a way back. That starts a new try, so what the program
 * printed in the last one is put away: it would be blamed on the new.
 * @param {Name} name
 * @param {string} text
 */
export function replace(name, text) {
  const before = slot.peek().texts;
  if (!before[name] || before[name] === text) return edit(name, text);
  // Taking a print away leaves the output as true as it was.
  const kept = name === "played" && !text ? before : only(before.input);
  save({ texts: { ...kept, [name]: text }, before, replaced: name });
}

/** Starts over with another input, to which the old output does not belong.
 * @param {string} input */
export const startOver = (input) =>
  save({ texts: only(input), before: slot.peek().texts, replaced: "input" });

/** Changes the rules. The tricky input goes with them, unless it has been answered already.
 * @param {string} wanted */
export function setRules(wanted) {
  const now = slot.peek().texts;
  const isUnused = now.input === trickyInput.peek() && !now.output && !now.played;
  save({ texts: isUnused ? only(trickyUnder(wanted)) : now, rules: wanted });
}

export function undo() {
  const { before } = slot.peek();
  if (before) save({ texts: before });
}

/** Takes back a text that was put away, and keeps the one that caused that.
 * @param {Name} name */
export const restore = (name) => edit(name, slot.peek().before?.[name] ?? "");
