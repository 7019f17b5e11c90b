// A text of many decks: the picker, and the judge's whole output.

import { byId, fill, h } from "../dom.js";
import { button, copyButton, download } from "../widgets.js";
import { labelled, problem, t } from "../words.js";

/** @import { Batch } from "#build/full/engine.js" */

/** A thousand lines. The rest is a click away, and would only slow the page. */
const PREVIEW_LENGTH = 17_000;

/**
 * @param {Batch} batch
 * @param {number} first The deck on the table.
 * @param {(index: number) => Promise<void>} watch
 */
function picker(batch, first, watch) {
  const count = batch.decks;
  const trouble = h("div", { role: "alert" });
  /** @param {number} number */
  const go = (number) => {
    input.valueAsNumber = Math.max(1, Math.min(count, Math.round(number) || 1));
    watch(input.valueAsNumber - 1).then(
      () => fill(trouble),
      (thrown) => fill(trouble, problem(thrown)),
    );
  };
  const input = h("input", {
    type: "number",
    id: "deck",
    min: 1,
    max: count,
    value: first + 1,
    onchange: () => go(input.valueAsNumber),
  });
  /** @param {number} by
   * @param {string} code */
  const stepper = (by, code) =>
    h(
      "button",
      { type: "button", ...labelled(code), onclick: () => go(input.valueAsNumber + by) },
      by < 0 ? "‹" : "›",
    );
  const label = h("label", { class: "row" }, t("batch.deck"), input, t("batch.of", { count }));
  return [
    h(
      "div",
      { class: "row picker" },
      stepper(-1, "batch.previous"),
      label,
      stepper(1, "batch.next"),
    ),
    trouble,
  ];
}

/** @param {Batch} batch */
function output(batch) {
  const text = batch.output(false);
  const preview =
    text.length > PREVIEW_LENGTH
      ? `${text.slice(0, text.lastIndexOf("\n", PREVIEW_LENGTH))}\n…`
      : text;
  return [
    h("h3", {}, t("batch.output")),
    h("pre", { id: "output", tabindex: 0, role: "group", ...labelled("batch.output") }, preview),
    batch.errors > 0 && h("p", { class: "hint" }, t("batch.without-bad")),
    h(
      "div",
      { class: "row" },
      copyButton("batch.copy", () => text),
      button("site.download", () => download("output.txt", text)),
    ),
  ];
}

/**
 * @param {Batch} batch
 * @param {number} first The deck on the table.
 * @param {{ watch(index: number): Promise<void>, readOn(): void }} actions
 */
export function showBatch(batch, first, { watch, readOn }) {
  const count = batch.unread;
  const unread = t(count === 1 ? "unread.one" : "unread.many", { count });
  fill(
    byId("batch"),
    count > 0 &&
      h("p", { class: "notice" }, unread, " ", button("batch.read-on", readOn, { class: "link" })),
    ...(batch.decks > 1 ? [...picker(batch, first, watch), ...output(batch)] : []),
  );
}
