// The texts that are being checked. They live in the store, so they survive Reload.

import { computed } from "@preact/signals-core";
import { askNow } from "../engine.js";
import { state, update } from "../store.js";

/** @typedef {"input" | "output" | "played"} Name */
/** @typedef {Record<Name, string | null>} Texts One that was too long to survive Reload is null. */
/**
 * @typedef {object} Slot
 * @property {Texts} texts
 * @property {Texts} [before] What was there before the last replacement.
 * @property {Name} [replaced] The box in which that was made.
 * @property {boolean} [isPrintAhead] Whether the print is of a later run than the output.
 */

export const trickyInput = computed(() => askNow({}, (options) => options.tricky()));

/** @param {string} input */
const only = (input) => ({ input, output: "", played: "" });

export const slot = computed(
  () => /** @type {Slot | null} */ (state.check.value) ?? { texts: only(trickyInput.value) },
);

/** @param {Name} name */
const textOf = (name) => computed(() => slot.value.texts[name] ?? "");

/** Each text, as a signal that changes only when the text does. */
export const texts = { input: textOf("input"), output: textOf("output"), played: textOf("played") };

/** @param {Slot} check */
const save = (check) => update({ check });

/** Takes an edit, which the browser's own Undo can reverse.
 * @param {Name} name
 * @param {string} text */
export const edit = (name, text) => save({ texts: { ...slot.peek().texts, [name]: text } });

/**
 * Puts a text in place of another, with a way back.
 * @param {Name} name
 * @param {string} text
 */
export function replace(name, text) {
  const { texts: before, isPrintAhead } = slot.peek();
  if (!before[name] || before[name] === text) return edit(name, text);
  // An old print would be blamed for cards that the mended program no longer plays.
  const played = name === "output" && !isPrintAhead ? "" : before.played;
  save({
    texts: { ...before, played, [name]: text },
    before,
    replaced: name,
    isPrintAhead: name === "played",
  });
}

/** Starts over with another input, to which the old output does not belong.
 * @param {string} input */
export const startOver = (input) =>
  save({ texts: only(input), before: slot.peek().texts, replaced: "input" });

export function undo() {
  const { before } = slot.peek();
  if (before) save({ texts: before });
}
