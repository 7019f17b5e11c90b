// A text of many decks: the picker, and the judge's whole output.

import { computed, effect, signal } from "@preact/signals-core";
import { chooseDeck, editSource } from "../actions.js";
import { byId, fill, h } from "../dom.js";
import { askNow } from "../engine.js";
import { chosenDeck, deckAt, decks } from "../reading.js";
import { button, copyButton, download } from "../widgets.js";
import { labelled, t, words } from "../words.js";

/** @import { Batch } from "#build/full/engine.js" */

const ROW_HEIGHT = 24;
const ROWS_IN_VIEW = 6;
/** Browsers cap an element's height, so the rows of a longer list scroll faster than its bar. */
const TALLEST = 8_000_000;

const count = computed(() => decks.value?.decks ?? 0);
const chosen = computed(() => chosenDeck.value?.index ?? 0);
/** The game of the first good deck, which is that of them all. */
const about = computed(() => {
  const { game } =
    (count.value > 1 && decks.value && deckAt(decks.value, decks.value.firstGood ?? 0)) || {};
  return game && askNow(game, (options) => options.describe());
});
const areRecords = computed(() => about.value?.strategyNames.length === 0);

function picker() {
  /** @param {number} number */
  const go = (number) => {
    input.valueAsNumber = Math.max(1, Math.min(count.value, Math.round(number) || 1));
    chooseDeck(input.valueAsNumber - 1);
  };
  const onchange = () => go(input.valueAsNumber);
  const input = h("input", { type: "number", id: "deck", min: 1, onchange });
  /** @param {number} by
   * @param {string} code */
  const stepper = (by, code) =>
    h(
      "button",
      { type: "button", ...labelled(code), onclick: () => go(chosen.value + 1 + by) },
      by < 0 ? "‹" : "›",
    );
  const [unit, total] = [h("span"), h("span")];
  effect(() => {
    [input.max, input.value] = [`${count.value}`, `${chosen.value + 1}`];
    fill(unit, t(areRecords.value ? "batch.record" : "batch.deck"));
    fill(total, t("batch.of", { count: count.value }));
  });
  return h(
    "div",
    { class: "row picker" },
    stepper(-1, "batch.previous"),
    h("label", { class: "row" }, unit, input, total),
    stepper(1, "batch.next"),
  );
}

/** @param {Batch} batch
 * @param {number} index */
function row(batch, index) {
  const { game } = deckAt(batch, index);
  const show = game && askNow(game, (options) => options.show());
  const result = show?.board
    ? h("div", {}, words.word(show.board.summary))
    : h("code", {}, show?.line);
  return h(
    "div",
    {
      class: game ? "" : "bad",
      "data-deck": index,
      "aria-current": index === chosen.value && "true",
    },
    h("span", {}, index + 1),
    show ? result : t("batch.bad"),
  );
}

/** Each deck's number and line. Only the rows in view are made. */
function results() {
  const rows = h("div");
  const track = h("div", {}, rows);
  const list = h(
    "div",
    { id: "output", tabindex: 0, role: "group", ...labelled("batch.scores") },
    track,
  );
  const top = signal(0);
  const hidden = computed(() => Math.max(0, count.value - ROWS_IN_VIEW));
  const pitch = computed(() => Math.min(ROW_HEIGHT, TALLEST / count.value));
  list.onscroll = () => {
    top.value = Math.round(list.scrollTop / pitch.value);
  };
  list.onclick = ({ target }) => {
    const deck = /** @type {Element} */ (target).closest("[data-deck]")?.getAttribute("data-deck");
    if (deck) chooseDeck(+deck);
  };
  effect(() => {
    const inView = count.value - hidden.value;
    list.style.height = `${inView * ROW_HEIGHT}px`;
    track.style.height = `${inView * ROW_HEIGHT + hidden.value * pitch.value}px`;
    const below = chosen.value - top.peek();
    if (below >= 0 && below < ROWS_IN_VIEW) return;
    top.value = Math.max(0, chosen.value - 2);
    list.scrollTop = top.peek() * pitch.value;
  });
  effect(() => {
    const [batch, first] = [decks.value, Math.min(top.value, hidden.value)];
    if (!batch || count.value < 2) return;
    const length = count.value - hidden.value;
    fill(rows, ...Array.from({ length }, (_, offset) => row(batch, first + offset)));
  });
  return list;
}

export function startBatch() {
  const output = () => decks.value?.output(false) ?? "";
  const heading = h("h3");
  const withoutBad = h("p", { class: "hint" }, t("batch.without-bad"));
  effect(() => {
    byId("batch").hidden = count.value < 2;
    withoutBad.hidden = !decks.value?.errors;
    const others = areRecords.value ? "batch.boards" : "batch.scores";
    fill(heading, t(about.value?.hasJudge ? "batch.output" : others));
  });
  fill(
    byId("batch"),
    picker(),
    heading,
    results(),
    withoutBad,
    h(
      "div",
      { class: "row even" },
      copyButton("batch.copy", output),
      button("site.download", () => download("output.txt", output())),
    ),
  );
  effect(() => {
    const unread = decks.value?.unread ?? 0;
    const readOn = button("batch.read-on", () => editSource({ readsPastEnd: true }), {
      class: "link",
    });
    const sentence = t(unread === 1 ? "unread.one" : "unread.many", { count: unread });
    fill(byId("unread"), unread > 0 && h("p", { class: "notice" }, sentence, " ", readOn));
  });
}
