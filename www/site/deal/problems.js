// What is wrong with the text in the Deal box: said under it, and marked in it.

import { computed, effect, signal } from "@preact/signals-core";
import { byId, fill, h } from "../dom.js";
import { chosenDeck, decks } from "../reading.js";
import { state } from "../store.js";
import { isLong } from "../text-area.js";
import { button } from "../widgets.js";
import { speak, t } from "../words.js";
import { locator } from "./spans.js";

/** @import { Fault, Span } from "../../engine/types.js" */

const MOST_MARKED = 200;
/** How much of a long line to quote on each side of a fault. */
const CONTEXT = 60;

const box = byId("deal", HTMLTextAreaElement);
const marks = byId("deal-marks");
const locate = computed(() => locator(state.source.value.text));
/** Which of the text's faults is being read. */
const shown = signal(0);

/** An empty box is not wrong, and a swapped deck is not the text that had the faults. */
const count = computed(() =>
  state.source.value.text.trim() && !state.changes.value.deal ? (decks.value?.errors ?? 0) : 0,
);

/** @param {number} index
 * */
const faultAt = (index) => /** @type {Fault} */ (decks.value?.error(index));

/** @param {Fault & { also?: Span | null }} fault */
const spansOf = ({ span, also }) => [span, also].flatMap((place) => place ?? []);

/** Part of the text, with some stretches marked.
 * @param {{ start: number, end: number }[]} stretches */
function marked(stretches, from = 0, to = Infinity) {
  const { text } = state.source.value;
  let at = from;
  const parts = stretches
    .sort((a, b) => a.start - b.start)
    .flatMap(({ start, end }) => {
      if (start < at) return [];
      const before = text.slice(at, start);
      at = end;
      return [before, h("mark", {}, text.slice(start, end))];
    });
  return [...parts, text.slice(at, to)];
}

/** The line at fault, for a text that the box does not hold.
 * @param {Span} span */
function quotation(span) {
  const { start, end, lineStart, lineEnd } = locate.value(span);
  const [from, to] = [Math.max(lineStart, start - CONTEXT), Math.min(lineEnd, end + CONTEXT)];
  return h(
    "p",
    { class: "quoted" },
    h("span", {}, span.line),
    h("code", {}, ...marked([{ start, end }], from, to)),
  );
}

/** Scrolls the box to a fault, and puts the caret after it.
 * @param {Span} span */
function visit(span) {
  const { end } = locate.value(span);
  // Focus scrolls to the caret.
  box.blur();
  box.setSelectionRange(end, end);
  box.focus();
}

/** @param {Fault} fault */
function explanation(fault) {
  const { span } = fault;
  const isHeld = isLong(state.source.value.text);
  const go = span?.length && !isHeld && button("deal.visit", () => visit(span), { class: "link" });
  return [
    h("p", { class: "problem" }, speak(h("span"), fault.say), ...(go ? [" ", go] : [])),
    ...(isHeld ? spansOf(fault).map(quotation) : []),
  ];
}

function startPager() {
  const pager = byId("problem-pager");
  /** @param {number} by */
  const turn = (by) => () => {
    shown.value = (shown.value + by + count.value) % count.value;
  };
  const place = h("span");
  fill(
    pager,
    place,
    button("deal.previous-problem", turn(-1), { class: "link" }),
    button("deal.next-problem", turn(1), { class: "link" }),
  );
  effect(() => {
    pager.hidden = count.value < 2;
    fill(place, t("deal.problem-of", { number: shown.value + 1, count: count.value }));
  });
}

/** The index of the first fault that is not before `span`.
 * @param {Span} span */
function indexFrom({ line, column }) {
  let [low, high] = [0, count.value - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    const { span } = faultAt(middle);
    if (span && (span.line - line || span.column - column) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function startProblems() {
  effect(() => {
    const span = chosenDeck.value?.fault?.span;
    shown.value = span ? indexFrom(span) : 0;
  });
  effect(() => {
    const index = Math.min(shown.value, count.value - 1);
    fill(byId("deal-problems"), ...(index < 0 ? [] : explanation(faultAt(index))));
    box.ariaInvalid = `${index >= 0}`;
  });
  effect(() => {
    const length = isLong(state.source.value.text) ? 0 : Math.min(count.value, MOST_MARKED);
    const spans = Array.from({ length }, (_, index) => spansOf(faultAt(index))).flat();
    fill(marks, ...(length ? [...marked(spans.map(locate.value)), "\n"] : []));
    marks.scrollTop = box.scrollTop;
  });
  box.onscroll = () => {
    marks.scrollTop = box.scrollTop;
  };
  startPager();
}
