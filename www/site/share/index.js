// The "Share" tab: the present game and step as a link, a snippet, a picture or a transcript.

import { computed, effect } from "@preact/signals-core";
import tools from "#build/locales/tools.js";
import { addStyles, fill, h } from "../dom.js";
import { askNow, engine } from "../engine.js";
import { asked, isCurrent, played } from "../game.js";
import { readNotes } from "../notes.js";
import { shared, staging, stepsBetween } from "../passage.js";
import { state } from "../store.js";
import { presentStep, table } from "../table.js";
import { attempt, button, copyButton, download } from "../widgets.js";
import { addLocales, problem, t } from "../words.js";
import { gif } from "./gif.js";
import { markdown } from "./markdown.js";
import { passageControls } from "./passage.js";
import { png } from "./png.js";
import styles from "./share.css";
import { embedScript, isLocal, snippets } from "./snippets.js";
import { teachingControls } from "./teaching.js";

/** @import { Step } from "../../engine/types.js" */
/** @import { Played } from "../game.js" */

const game = () => /** @type {Played} */ (played.value);
const passage = () => stepsBetween(game().show.steps, staging.value);

/** The game as text, with the lines that say how it is shown. */
function gameText() {
  const { notes, ...view } = staging.value;
  const attributes = /** @type {[string, string][]} */ (
    Object.entries(view).filter(([, value]) => value != null)
  );
  const lines = engine.value?.writeStaging({ attributes, notes: readNotes(notes) });
  return askNow(game().portable, (options) => options.record() ?? options.text()) + lines;
}

const transcript = () => markdown(game().show, passage(), gameText());

const texts = computed(() =>
  state.tab.value === "share" && isCurrent.value && shared.value
    ? snippets(shared.value)
    : undefined,
);

/** @param {"link" | "html" | "iframe"} kind */
function snippet(kind) {
  const box = h("textarea", { id: `share-${kind}`, readonly: true, rows: 2 });
  const copy = copyButton("site.copy", () => box.value);
  effect(() => {
    box.value = texts.value?.[kind] ?? "";
    copy.disabled = !box.value;
  });
  return h("div", { class: "snippet" }, h("label", { for: box.id }, t(`share.${kind}`)), copy, box);
}

/**
 * A button that makes a file, or says why it cannot.
 * @param {string} code
 * @param {HTMLElement} trouble
 * @param {() => Promise<[name: string, contents: BlobPart] | undefined>} make
 */
const fileButton = (code, trouble, make) =>
  button(code, () =>
    attempt(trouble, async () => {
      const file = await make();
      if (file) download(...file);
    }),
  );

/** @param {HTMLElement} trouble */
function gifControls(trouble) {
  const progress = h("progress", { value: 0, "aria-label": "GIF" });
  let making = new AbortController();
  const cancel = button("site.cancel", () => making.abort());
  const status = h("div", { class: "row", hidden: true }, progress, cancel);
  const make = fileButton("share.gif", trouble, async () => {
    making = new AbortController();
    [make.disabled, status.hidden, progress.value] = [true, false, 0];
    const onProgress = (/** @type {number} */ done) => progress.setAttribute("value", `${done}`);
    const options = { speed: Number(state.speed.value ?? 1), signal: making.signal, onProgress };
    try {
      return ["tricktable.gif", await gif(game().show, passage(), options)];
    } catch (thrown) {
      if (!making.signal.aborted) throw thrown;
    } finally {
      [make.disabled, status.hidden] = [false, true];
    }
  });
  return { make, status };
}

function exportControls() {
  const trouble = h("div", { role: "alert" });
  const { make, status } = gifControls(trouble);
  const picture = fileButton("share.png", trouble, async () => {
    const step = /** @type {Step} */ (presentStep.value);
    return [`tricktable-${step.id}.png`, await png(game().show, step)];
  });
  const text = fileButton("share.markdown", trouble, async () => ["tricktable.md", transcript()]);
  const copy = copyButton("share.copy-markdown", transcript);
  return [
    h("h3", {}, t("share.no-scripts")),
    h("div", { class: "exports" }, picture, make, text, copy),
    status,
    trouble,
  ];
}

/** @param {HTMLElement} panel */
export function mount(panel) {
  addLocales(tools);
  addStyles(styles);
  const needsSite = h("p", { class: "notice" }, t("share.needs-site"));
  const tooLong = h("div", { role: "alert" });
  const noScript = h("div", { role: "alert" });
  const controls = h(
    "fieldset",
    { class: "card stack" },
    h("h2", {}, t("tab.share")),
    needsSite,
    ...passageControls(),
    teachingControls(),
    tooLong,
    snippet("link"),
    isLocal() && h("p", { class: "hint" }, t("share.local")),
    snippet("html"),
    fileButton("share.script", noScript, async () => ["tricktable.js", await embedScript()]),
    noScript,
    snippet("iframe"),
    ...exportControls(),
  );
  fill(panel, controls);
  effect(() => {
    needsSite.hidden = !(asked.value.seat && played.value?.about.needsChoices);
    controls.disabled = !isCurrent.value;
    fill(tooLong, texts.value?.fault && problem(texts.value.fault));
  });
  state.tab.subscribe((tab) => tab === "share" && table.pause());
}
