// The "Deal" box: reads what is in it, and says what is wrong with it.

import { breathe, feed } from "../../engine/feed.js";
import { checkSize, isFault } from "../../engine/options.js";
import { byId, fill, h } from "../dom.js";
import { fullEngine } from "../engine.js";
import { game, onGame, setGame, table } from "../game.js";
import { button } from "../widgets.js";
import { problem, t } from "../words.js";
import { showBatch } from "./batch.js";

/** @import { Batch } from "#build/full/engine.js" */
/** @import { Span } from "../../engine/types.js" */

/** A text area slows to a crawl well before the engine does, so a longer text is held outside it. */
const LONGEST_IN_BOX = 200_000;
const PREVIEW_LENGTH = 1248;
/** No deck is shorter, so a paste this long is a new deal and not an edit. */
const SHORTEST_DECK = 104;
const PROBLEMS_LISTED = 20;
const SLICE_MS = 12;

const box = byId("deal", HTMLTextAreaElement);
/** @type {Batch | undefined} */
let batch;
let deckOnTable = 0;
let latest = 0;
/** Whether the box holds work that a paste should join, and not replace. */
let isEdited = false;
/** The user's own text, while the box shows a deal with cards swapped.
 * @type {{ text: string, batch: Element[], isHeld: boolean } | undefined} */
let putAside;

/** Puts a text in the box without reading it.
 * @param {string} text */
export function showText(text) {
  latest++;
  isEdited = false;
  putAside = undefined;
  box.readOnly = text.length > LONGEST_IN_BOX;
  const visible = box.readOnly ? `${text.slice(0, PREVIEW_LENGTH)}…` : text;
  if (box.value !== visible) box.value = visible;
  const clear = button(
    "deal.clear",
    () => {
      showText("");
      showProblems([]);
      box.focus();
    },
    { class: "link" },
  );
  fill(byId("deal-hint"), ...(box.readOnly ? [t("deal.held"), " ", clear] : [t("deal.hint")]));
  fill(byId("batch"));
}

/** @param {Span} span */
function select({ line, column, length }) {
  const lines = box.value.split(/[\n\u0085\u2028\u2029]/);
  if (box.readOnly || line > lines.length) return;
  const letters = [...lines[line - 1]];
  const before = letters[0] === "\ufeff" ? column : column - 1;
  const start =
    lines.slice(0, line - 1).join("").length + line - 1 + letters.slice(0, before).join("").length;
  // Focus scrolls to the caret, but not to a selection.
  box.blur();
  box.setSelectionRange(start, start);
  box.focus();
  box.setSelectionRange(start, start + length);
}

/** @param {unknown[]} faults
 * @param {number} [total] */
export function showProblems(faults, total = faults.length) {
  const items = faults.map((fault) => {
    const span = isFault(fault) && fault.span;
    const item = problem(fault);
    if (span) item.onclick = () => select(span);
    return item;
  });
  const rest =
    total > faults.length && h("p", {}, t("deal.more-problems", { count: total - faults.length }));
  const list = fill(byId("deal-problems"), ...items, rest);
  list.tabIndex = total > 1 ? 0 : -1;
  box.ariaInvalid = `${total > 0}`;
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
    deckOnTable = index;
    if (isTyped && deal === game.asked.deal) return;
    await setGame({ deal }, "read");
    table.play();
  };
  const first = restoredDeck ?? decks.firstGood;
  showBatch(decks, first ?? 0, { watch, readOn: () => read(text, { readsPastEnd: true }) });
  if (restoredDeck === undefined && first !== undefined) await watch(first);
}

/** What Reload and Back should put back in the box. */
export const boxState = () => (box.readOnly ? undefined : { text: box.value, deck: deckOnTable });

/** @param {{ text: string, deck: number }} state */
export const restoreBox = ({ text, deck }) => read(text, { restoredDeck: deck });

/** Shows a deal that came from elsewhere. The user's own text comes back with their own deal.
 * @param {import("../game.js").Cause} cause */
function follow(cause) {
  const deal = game.asked.deal ?? "";
  if (cause === "opened") {
    showText(deal);
    showProblems([]);
  } else if (cause === "altered" && deal !== game.original.deal) {
    const aside = putAside ?? {
      text: box.value,
      batch: [...byId("batch").children],
      isHeld: box.readOnly,
    };
    showText(deal);
    putAside = aside;
  } else if (cause === "altered" && putAside) {
    const { text, batch, isHeld } = putAside;
    showText(text);
    box.readOnly = isHeld;
    fill(byId("batch"), ...batch);
  }
}

export function startBox() {
  box.onpaste = (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (box.readOnly || text.length > LONGEST_IN_BOX) {
      event.preventDefault();
      read(text);
    } else if (!isEdited && text.length >= SHORTEST_DECK) {
      box.select();
    }
  };
  box.oninput = (event) => {
    const { inputType = "", data } = /** @type {InputEvent} */ (event);
    const isTyped =
      /^(delete|history|insertLine|insertComp)/.test(inputType) ||
      (inputType === "insertText" && (data?.length ?? 0) < 4);
    read(box.value, { isTyped });
  };
  onGame((_, cause) => follow(cause));
}
