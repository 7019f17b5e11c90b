// A box for a text of any size, which can be typed, pasted, opened or dropped.

import { effect } from "@preact/signals-core";
import { checkSize } from "../../engine/options.js";
import { fill, h } from "../dom.js";
import { display, isLong, takePaste, watchEdits } from "../text-area.js";
import { attempt, button, chooseFile, readFile } from "../widgets.js";
import { labelled, t } from "../words.js";
import { edit, replace, slot, texts, undo } from "./texts.js";

/** @import { Name } from "./texts.js" */

/** A shorter paste mends a text. A line of scores is longer. */
const SHORTEST_TEXT = 9;

/** What there is to say of a box's text.
 * @param {Name} name */
function remarks(name) {
  const { texts: now, before, replaced } = slot.value;
  const codes = [
    now[name] === null && "check.not-kept",
    isLong(now[name] ?? "") && "deal.held",
    replaced === name && name === "output" && before?.played && !now.played && "check.old-print",
  ];
  const way = replaced === name && button("check.undo", undo, { class: "link" });
  return [...codes.map((code) => code && h("p", {}, t(code))), way && h("p", {}, way)];
}

/** @param {Name} name */
export function textBox(name) {
  /** Whether the box holds typing that a paste should join, and not replace. */
  let isTyped = false;
  const [alert, note] = [h("div", { role: "alert" }), h("div", { class: "hint" })];

  /** @param {string | Promise<string>} source */
  const take = (source) =>
    attempt(alert, async () => {
      const text = await source;
      checkSize(text);
      isTyped = false;
      replace(name, text);
      area.scrollTop = 0;
    });

  /** @param {DragEvent} event */
  function ondrop(event) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(readFile(file));
  }

  const area = h("textarea", {
    id: `check-${name}`,
    wrap: "off",
    spellcheck: "false",
    autocomplete: "off",
    autocapitalize: "off",
    ...labelled(`check.${name}.label`),
    onpaste: (/** @type {ClipboardEvent} */ event) =>
      takePaste(event, { hold: take, replaces: () => false }),
    ondrop,
  });
  watchEdits(area, ({ before, start, end, pasted }) => {
    const isWhole = end - start === before.length || (start === end && !isTyped);
    if (isWhole && pasted.length >= SHORTEST_TEXT) return take(pasted);
    isTyped = area.value !== "";
    fill(alert);
    edit(name, area.value);
  });
  effect(() => display(area, texts[name].value));
  effect(() => void fill(note, ...remarks(name)));
  const links = h(
    "div",
    { class: "row spread hint" },
    button("deal.open", () => chooseFile((file) => take(readFile(file))), { class: "link" }),
    button("check.clear", () => take("").then(() => area.focus()), { class: "link" }),
  );
  return h("div", { class: "stack text-box" }, area, alert, note, links);
}
