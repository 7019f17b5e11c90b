// The "Deal" box: holds the user's text, reads it, and follows the game.

import { breathe, feed } from "../../engine/feed.js";
import { checkSize } from "../../engine/options.js";
import { byId, fill, h } from "../dom.js";
import { fullEngine } from "../engine.js";
import { game, onGame, revealTable, setGame, table } from "../game.js";
import { display, isLong } from "../long-text.js";
import { button } from "../widgets.js";
import { t } from "../words.js";
import { showBatch } from "./batch.js";
import { select, showProblems } from "./problems.js";

/** @import { Batch } from "#build/full/engine.js" */
/** @typedef {{ text?: string, deck: number }} BoxState A long text is left out. */

/** No deck is shorter, so a paste this long is a new deal and not an edit. */
const SHORTEST_DECK = 104;
/** Fewer new characters than this were typed, and must not have the caret moved under them. */
const SHORTEST_PASTE = 12;
const PROBLEMS_LISTED = 20;
const SLICE_MS = 12;

const box = byId("deal", HTMLTextAreaElement);
/** @type {Batch | undefined} */
let batch;
let latest = 0;
/** Whether the box holds work that a paste should join, and not replace. */
let isEdited = false;
/** The user's own text, which is kept while the box shows a deal with cards swapped. */
let ownText = "";
let shownText = "";
/** The text and deck that go with the game on the table, for Reload and Back.
 * @type {BoxState} */
export let boxState = { deck: 0 };

/** @param {number} deck */
function settle(deck) {
  boxState = { text: isLong(ownText) ? undefined : ownText, deck };
}

function clear() {
  showText("");
  showProblems([]);
  box.focus();
}

/** @param {string} text */
function present(text) {
  display(box, text);
  shownText = box.value;
  const held = [t("deal.held"), " ", button("deal.clear", clear, { class: "link" })];
  fill(byId("deal-hint"), ...(box.readOnly ? held : [t("deal.hint")]));
}

/** Puts a text in the box without reading it.
 * @param {string} text */
function showText(text) {
  latest++;
  [ownText, isEdited] = [text, false];
  present(text);
  fill(byId("batch"));
}

/** Judges a text, in slices so that the page keeps responding, unless a newer text overtakes it.
 * @param {string} text
 * @param {boolean} readsPastEnd */
async function judge(text, readsPastEnd) {
  const request = latest;
  const fresh = new (await fullEngine()).Batch(true, readsPastEnd);
  let pauseAt = performance.now() + SLICE_MS;
  for (let at = 0; at < text.length && request === latest; ) {
    at = feed(fresh, text, at);
    if (performance.now() < pauseAt) continue;
    await breathe();
    pauseAt = performance.now() + SLICE_MS;
  }
  if (request !== latest) return fresh.free();
  fresh.finish();
  batch?.free();
  batch = fresh;
  return fresh;
}

/**
 * Reads a text, and starts its first good deck.
 * @param {string} text
 * @param {{ isTyped?: boolean, readsPastEnd?: boolean, restoredDeck?: number }} [how]
 */
export async function read(text, { isTyped = false, readsPastEnd = false, restoredDeck } = {}) {
  try {
    checkSize(text);
  } catch (thrown) {
    return showProblems([thrown]);
  }
  showText(text);
  isEdited = isTyped;
  const decks = await judge(text, readsPastEnd);
  if (!decks) return;
  const faults = Array.from({ length: Math.min(decks.errors, PROBLEMS_LISTED) }, (_, index) =>
    decks.error(index),
  );
  showProblems(faults, decks.errors);
  if (faults.length && !isTyped && restoredDeck === undefined) select(faults[0].span);
  isEdited ||= faults.length > 0;

  /** @param {number} index */
  const watch = async (index) => {
    const deal = decks.deck(index);
    settle(index);
    if (isTyped && deal === game.asked.deal) return;
    await setGame({ deal }, "read");
    table.play();
    if (!isTyped && !faults.length) revealTable();
  };
  const first = restoredDeck ?? decks.firstGood;
  showBatch(decks, first ?? 0, { watch, readOn: () => read(text, { readsPastEnd: true }) });
  if (restoredDeck === undefined && first !== undefined) await watch(first);
  else settle(first ?? 0);
  box.dispatchEvent(new Event("dealread", { bubbles: true }));
}

/** Puts back what the box held when the game now on the table was saved.
 * @param {BoxState} [state] */
export async function restoreBox({ text, deck } = { text: game.original.deal ?? "", deck: 0 }) {
  await read(text ?? game.original.deal ?? "", { restoredDeck: text === undefined ? 0 : deck });
  if (text === undefined) fill(byId("batch"), h("p", { class: "notice" }, t("deal.not-kept")));
  follow("altered");
}

/** Shows a deal that came from elsewhere. The user's own text comes back with their own deal.
 * @param {import("../game.js").Cause} cause */
function follow(cause) {
  const deal = game.asked.deal ?? "";
  if (cause === "opened") {
    showText(deal);
    showProblems([]);
    settle(0);
  } else if (cause !== "restored") {
    present(deal === game.original.deal ? ownText : deal);
  }
}

/** How many characters an edit put in.
 * @param {string} before
 * @param {string} after */
function countAdded(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return after.length - head - tail;
}

/** @param {string} sample What the box holds at first. */
export function startBox(sample) {
  showText(sample);
  settle(0);
  box.onpaste = (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (box.readOnly || isLong(text)) {
      event.preventDefault();
      read(text);
    } else if (!isEdited && text.length >= SHORTEST_DECK) {
      box.select();
    }
  };
  let [timer, isPasted] = [0, false];
  // A phone's keyboard pastes a line at a time, so the whole change is judged once it is over.
  box.oninput = (event) => {
    isPasted ||= /** @type {InputEvent} */ (event).inputType === "insertFromPaste";
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      read(box.value, { isTyped: !isPasted && countAdded(shownText, box.value) < SHORTEST_PASTE });
      isPasted = false;
    });
  };
  onGame((_, cause) => follow(cause));
}
