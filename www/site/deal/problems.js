// What is wrong with the text in the Deal box: said under it, and marked in it.

import { computed, effect, signal } from "@preact/signals-core";
import { editSource, shuffle } from "../actions.js";
import { byId, fill, h } from "../dom.js";
import { chosenDeck, decks } from "../reading.js";
import { state } from "../store.js";
import { isLong } from "../text-area.js";
import { button } from "../widgets.js";
import { speak, t } from "../words.js";
import { fileInBox, open, openFile } from "./sources.js";
import { locator } from "./spans.js";

/** @import { Fault, Offer, Span } from "../../engine/types.js" */

const MOST_MARKED = 200;
/** The engine keeps no more. */
const MOST_EXPLAINED = 10_000;
/** How much of a long line to quote on each side of a fault. */
const CONTEXT = 60;

const box = byId("deal", HTMLTextAreaElement);
const marks = byId("deal-marks");
const locate = computed(() => locator(state.source.value.text));
/** Which of the text's faults is being read. */
const shown = signal(0);

/** An empty box is not wrong, and a swapped deck is not the text that had the faults. */
const count = computed(() =>
  state.source.value.text.trim() && !state.changes.value.deal
    ? Math.min(decks.value?.errors ?? 0, MOST_EXPLAINED)
    : 0,
);

/** @param {number} index
 */
const faultAt = (index) => /** @type {Fault} */ (decks.value?.error(index));

/** @param {Fault} fault */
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

/** A button for one way to go on with a text that could mean several things.
 * @param {Offer} offer */
function offerButton({ label, option, value }) {
  if (option === "encoding") {
    // Pasted text has lost its bytes, so only a file can be read again.
    const file = fileInBox.value;
    return file && button(label.code, () => openFile(file, value));
  }
  const settle = async () =>
    editSource({ options: { ...state.source.value.options, [option]: value } });
  const onclick = () => open(option === "shuffle" ? () => shuffle(value) : settle);
  return speak(h("button", { type: "button", onclick }), [label]);
}

/** @param {Fault} fault */
function explanation(fault) {
  const { span } = fault;
  const isHeld = isLong(state.source.value.text);
  const go = span?.length && !isHeld && button("deal.visit", () => visit(span), { class: "link" });
  return [
    h("p", { class: "problem" }, speak(h("span"), fault.say), ...(go ? [" ", go] : [])),
    ...(isHeld ? spansOf(fault).map(quotation) : []),
    h("div", { class: "row wrap offers" }, ...(fault.offers ?? []).map(offerButton)),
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

export function startProblems() {
  const keepUp = () => marks.scrollTo(box.scrollLeft, box.scrollTop);
  effect(() => {
    const { fault, index = 0 } = chosenDeck.value ?? {};
    shown.value = Math.max(0, fault && decks.value ? decks.value.bad.indexOf(index) : 0);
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
    if (length) keepUp();
  });
  box.onscroll = keepUp;
  startPager();
}
