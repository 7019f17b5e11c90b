// The ways to put another deal on the table. Each leaves the earlier work for Undo and Back.

import { batch } from "@preact/signals-core";
import { checkSize } from "../engine/options.js";
import { askNow, fullEngine } from "./engine.js";
import { playNow } from "./game.js";
import { recall } from "./kept.js";
import { chosenDeck, isBoxOnTable } from "./reading.js";
import { beginWork, state, untouched, update } from "./store.js";
import { isLong } from "./text-area.js";

/** @import { Attributes } from "../engine/types.js" */
/** @import { Source, Work } from "./store.js" */

/**
 * The work that starts from a game. Throws if it cannot be played.
 * @param {Attributes} attributes A `deal`, or the `game`, `seed` and `index` of a shuffled one.
 */
export function workFor({ game, index, step = null, ...others }) {
  const deal = askNow({ game, index, ...others }, (options) => options.text());
  playNow({ ...others, deal });
  return { ...untouched(), source: { text: others.deal ?? deal }, game: { ...others, deal }, step };
}

/** Puts a game in the box and on the table. Without a `step`, it plays from the start.
 * @param {Attributes} attributes
 * @param {string} [tab] The tab to go to, if it is not the present one. */
export async function openDeal(attributes, tab) {
  await fullEngine();
  beginWork({ ...workFor(attributes), ...(tab && { tab }) });
}

/** Puts the user's text in the box, in place of what it holds. Throws if it is too large.
 * @param {string} text */
export function replaceText(text) {
  checkSize(text);
  // A text area has only one kind of line end.
  const source = { text: isLong(text) ? text : text.replace(/\r\n?/g, "\n") };
  batch(() => {
    beginWork({ ...untouched(), source: { ...source, by: "pasted" } });
    // The same deal again starts afresh too, without the options that it was opened with.
    if (chosenDeck.value?.game) update({ game: chosenDeck.value.game });
  });
}

/**
 * Changes the text or how it is read. Work that made sense is left as it was, so that Back never
 * finds a game beside half-typed text.
 * @param {Partial<Source>} changes
 */
export function editSource(changes) {
  const [madeSense, isSwapped] = [isBoxOnTable.peek(), !!state.changes.peek().deal];
  const source = { ...state.source.peek(), isCut: false, ...changes };
  batch(() => {
    if (isSwapped) return beginWork({ ...untouched(), source });
    update({ source });
    if (madeSense && !isBoxOnTable.value) beginWork({});
  });
}

/** @param {number} deck */
export function chooseDeck(deck) {
  if (deck !== chosenDeck.peek()?.index) beginWork({ ...untouched(), deck });
}

/** Kept work, if the browser still has it. A text that it lost gives way to the deck last seen.
 * @param {string | null | undefined} id
 * @returns {Work | undefined} */
export function keptWork(id) {
  const work = (id && recall(id)) || undefined;
  if (work?.source.text !== null) return work;
  const source = { text: work.game.deal, options: work.source.options, isCut: true };
  return { ...work, source, deck: null };
}

/** Brings back the work that the present one took the place of. */
export function undoWork() {
  const work = keptWork(state.previous.peek());
  if (work) beginWork(work);
}
