// The "Deal" box: holds the user's text, reads it, and follows the game.

import { breathe, feed } from "../../engine/feed.js";
import { checkSize } from "../../engine/options.js";
import { byId, fill, h } from "../dom.js";
import { fullEngine } from "../engine.js";
import { game, onGame, revealTable, setGame, table } from "../game.js";
import { display, isLong, takePaste, watchEdits } from "../text-area.js";
import { button } from "../widgets.js";
import { t } from "../words.js";
import { showBatch } from "./batch.js";
import { select, showProblems } from "./problems.js";

/** @import { Batch } from "#build/full/engine.js" */
/** @typedef {{ text?: string, deck: number, readsPastEnd?: boolean }} BoxState A long text is left out. */

/** No deck is shorter, so a paste this long is a new deal and not an edit. */
const SHORTEST_DECK = 104;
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

/** The text and deck that go with the game on the table, for Reload and Back.
 * @type {BoxState} */
export let boxState = { deck: 0 };

/** @param {number} deck
 * @param {boolean} [readsPastEnd] */
function settle(deck, readsPastEnd) {
  boxState = { text: isLong(ownText) ? undefined : ownText, deck, readsPastEnd };
}

function clear() {
  showText("");
  showProblems([]);
  box.focus();
}

/** @param {string} text */
function present(text) {
  display(box, text);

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
    settle(index, readsPastEnd);
    if (isTyped && deal === game.original.deal && deal === game.asked.deal) return;
    await setGame({ deal }, "read");
    table.play();
    if (!isTyped && !faults.length) revealTable();
  };
  const staysOnDeck = isTyped && !decks.errors && boxState.deck < decks.decks;
  const first = restoredDeck ?? (staysOnDeck ? boxState.deck : decks.firstGood);
  showBatch(decks, first ?? 0, { watch, readOn: () => read(text, { readsPastEnd: true }) });
  if (restoredDeck === undefined && first !== undefined) await watch(first);
  else settle(first ?? 0, readsPastEnd);
  box.dispatchEvent(new Event("dealread", { bubbles: true }));
}

/** Puts back what the box held when the game now on the table was saved.
 * @param {BoxState} [state] */
export async function restoreBox(
  { text, deck, readsPastEnd } = { text: game.original.deal ?? "", deck: 0 },
) {
  await read(text ?? game.original.deal ?? "", {
    restoredDeck: text === undefined ? 0 : deck,
    readsPastEnd,
  });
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
    const isSwapped = deal !== game.original.deal;
    present(isSwapped ? deal : ownText);
    // Editing the one deck that shows would throw away the rest of the user's file.
    if (isSwapped && byId("batch").childElementCount) {
      box.readOnly = true;
      fill(byId("deal-hint"), t("deal.swapped"));
    }
  }
}

/** @param {string} sample What the box holds at first. */
export function startBox(sample) {
  showText(sample);
  settle(0);
  const replaces = (/** @type {string} */ text) => !isEdited && text.length >= SHORTEST_DECK;
  box.onpaste = (event) => takePaste(event, { hold: read, replaces });
  watchEdits(box, (isTyped) =>
    read(box.value, { isTyped, readsPastEnd: isTyped && boxState.readsPastEnd }),
  );
  onGame((_, cause) => follow(cause));
}
