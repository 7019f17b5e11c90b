// A box for a text of any size, which can be typed, pasted, opened or dropped.

import { effect, signal } from "@preact/signals-core";
import { checkSize } from "../../engine/options.js";
import { fill, h } from "../dom.js";
import { display, isLong, takePaste, watchEdits } from "../text-area.js";
import { attempt, button, chooseFile, readFile } from "../widgets.js";
import { labelled, t } from "../words.js";
import { edit, replace, restore, slot, texts, undo } from "./texts.js";
import { chooseWatchable, droppedHandle, watchFile } from "./watching.js";

/** @import { Name } from "./texts.js" */

/** A shorter paste mends a text. A line of scores is longer. */
const SHORTEST_TEXT = 9;

/** Whether a box's text went when another box started a new try.
 * @param {Name} name */
export function isPutAway(name) {
  const { texts: now, before, replaced } = slot.value;
  return replaced !== name && !!before?.[name] && !now[name];
}

/** What there is to say of a box's text.
 * @param {Name} name */
function remarks(name) {
  const { texts: now, replaced } = slot.value;
  /** @param {string} code
   * @param {() => void} action */
  const link = (code, action) => button(code, action, { class: "link" });
  return [
    now[name] === null && [t("check.not-kept")],
    isLong(now[name] ?? "") && [t("deal.held")],
    isPutAway(name) && [t("check.put-away"), " ", link("check.restore", () => restore(name))],
    replaced === name && [link("check.undo", undo)],
  ].map((remark) => remark && h("p", {}, ...remark));
}

/**
 * @param {Name} name
 * @param {() => void} onGiven Is told when the user gives a whole text.
 */
export function textBox(name, onGiven) {
  /** Whether the box holds typing that a paste should join, and not replace. */
  let isTyped = false;
  const watched = signal(/** @type {{ name: string, stop(): void } | undefined} */ (undefined));
  const [alert, note] = [h("div", { role: "alert" }), h("div", { class: "hint" })];

  /** The file that the text is from, and the encoding that the user has named for it. */
  const opened = signal(/** @type {{ file: File, encoding?: string } | undefined} */ (undefined));

  function stopWatching() {
    opened.value = undefined;
    watched.peek()?.stop();
    watched.value = undefined;
  }

  /** @param {string | Promise<string>} source */
  const show = (source) =>
    attempt(alert, async () => {
      const text = await source;
      checkSize(text);
      isTyped = false;
      replace(name, text);
      area.scrollTop = 0;
    });

  /** @param {string | Promise<string>} source */
  function take(source) {
    stopWatching();
    if (source) onGiven();
    return show(source);
  }

  /** @param {File} file
   * @param {string} [encoding] */
  function showFile(file, encoding) {
    opened.value = { file, encoding };
    show(readFile(file, encoding));
  }

  /** @param {File} file
   * @param {FileSystemFileHandle} [handle] */
  function open(file, handle) {
    stopWatching();
    onGiven();
    showFile(file);
    if (!handle) return;
    const stop = watchFile(handle, file, (changed) => showFile(changed, opened.peek()?.encoding));
    watched.value = { name: file.name, stop };
  }

  /** @param {DragEvent} event */
  async function ondrop(event) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file, name === "output" ? await droppedHandle(event) : undefined);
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
    // Several lines are a new run's output, even after some typing.
    const isNew = !isTyped || pasted.trim().includes("\n");
    const isWhole = end - start === before.length || (start === end && isNew);
    if (isWhole && pasted.length >= SHORTEST_TEXT) return take(pasted);
    isTyped = area.value !== "";
    stopWatching();
    fill(alert);
    edit(name, area.value);
  });
  effect(() => display(area, texts[name].value));
  effect(() => {
    const [file, source] = [watched.value?.name, opened.value];
    const isGarbled = source && !source.encoding && texts[name].value.includes("\uFFFD");
    fill(
      note,
      isGarbled && button("offer.gbk", () => showFile(source.file, "gbk"), { class: "primary" }),
      file && h("p", {}, t("check.watching", { file })),
      ...remarks(name),
    );
  });
  const choose = name === "output" ? chooseWatchable : chooseFile;
  const links = h(
    "div",
    { class: "row spread hint" },
    button("deal.open", () => choose(open), { class: "link" }),
    button("check.clear", () => take("").then(() => area.focus()), { class: "link" }),
  );
  return { element: h("div", { class: "stack text-box" }, area, alert, note, links), take };
}
