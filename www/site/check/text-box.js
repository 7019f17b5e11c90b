// A box for a text of any size, which can be typed, pasted, opened or dropped.

import { checkSize } from "../../engine/options.js";
import { fill, h } from "../dom.js";
import { display, isLong, takePaste, watchEdits } from "../text-area.js";
import { button, chooseFile, readFile } from "../widgets.js";
import { labelled, problem, t } from "../words.js";

/**
 * @param {string} name
 * @param {() => void} onChange Called when the user changes the text.
 */
export function textBox(name, onChange) {
  /** @type {string | undefined} */
  let held;
  /** Whether the box holds typing that a paste should join, and not replace. */
  let isEdited = false;
  const note = h("div", { role: "alert" });

  /** @param {string} text */
  function set(text) {
    held = isLong(text) ? text : undefined;
    isEdited = false;
    display(area, text);
    area.scrollTop = 0;
    fill(note, held && h("p", { class: "hint" }, t("deal.held")));
  }

  /** @param {string | Promise<string>} source */
  async function replace(source) {
    try {
      const text = await source;
      checkSize(text);
      set(text);
      onChange();
    } catch (thrown) {
      fill(note, problem(thrown));
    }
  }

  const replaces = (/** @type {string} */ text) => !isEdited && text.trim().includes("\n");
  /** @param {ClipboardEvent} event */
  const onpaste = (event) => takePaste(event, { hold: replace, replaces });

  /** @param {DragEvent} event */
  function ondrop(event) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    replace(readFile(file));
  }

  const area = h("textarea", {
    id: `check-${name}`,
    wrap: "off",
    spellcheck: "false",
    autocomplete: "off",
    autocapitalize: "off",
    ...labelled(`check.${name}.label`),
    onpaste,
    ondrop,
  });
  watchEdits(area, ({ pasted }) => {
    isEdited = !pasted && area.value !== "";
    onChange();
  });
  const links = h(
    "div",
    { class: "row spread hint" },
    button("deal.open", () => chooseFile((file) => replace(readFile(file))), { class: "link" }),
    button("check.clear", () => replace("").then(() => area.focus()), { class: "link" }),
  );
  return {
    element: h("div", { class: "stack text-box" }, area, note, links),
    text: () => held ?? area.value,
    set,
  };
}
