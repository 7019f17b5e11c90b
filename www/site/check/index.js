// The "Check my answer" tab: from test input to the rule that a program breaks.

import { effect } from "@preact/signals-core";
import locales from "#build/locales/check.js";
import tableLocales from "#build/locales/table.js";
import { addStyles, fill, h } from "../dom.js";
import { ask, fullEngine } from "../engine.js";
import { state } from "../store.js";
import { button, copyButton, download } from "../widgets.js";
import { addLocales, t } from "../words.js";
import styles from "./check.css";
import { houseRules } from "./house-rules.js";
import { results } from "./result.js";
import { isPutAway, textBox } from "./text-box.js";
import { startOver, texts, trickyInput } from "./texts.js";

/** @import { Child } from "../dom.js" */

const MORE_DECKS = 1000;
const INPUT_FILE = "in.txt";
const FILES = `< ${INPUT_FILE} > out.txt`;
const isWindows = navigator.userAgent.includes("Windows");
/** PowerShell has no `<`, so on Windows the command goes through `cmd`. */
const COMMAND = isWindows ? `cmd /c "a.exe ${FILES}"` : `./a.out ${FILES}`;

/** @param {string} code */
const hint = (code) => h("p", { class: "hint" }, t(code));

/**
 * @param {string} name
 * @param {Child[]} children
 */
const step = (name, ...children) =>
  h("section", { class: `card stack step-${name}` }, h("h2", {}, t(`check.${name}`)), ...children);

/** @param {() => void} onGiven */
function inputStep(onGiven) {
  const input = () => texts.input.value;
  const copy = copyButton("site.copy", input);
  const save = button("site.download", () => download(INPUT_FILE, input()), { class: "primary" });
  /** @param {string} text */
  function useInput(text) {
    startOver(text);
    copy.focus();
  }
  const actions = {
    useInput,
    tricky: () => useInput(trickyInput.value),
    async more() {
      const seed = `${(await fullEngine()).freshSeed()}`;
      useInput(await ask({ seed }, (options) => options.shuffle(MORE_DECKS)));
    },
  };
  const [about, tricky] = [h("div"), button("check.tricky", actions.tricky)];
  effect(() => {
    tricky.hidden = input() === trickyInput.value;
    copy.disabled = save.disabled = !/\S/.test(input());
    fill(about, hint(tricky.hidden ? "check.input.hint" : "check.input.own"));
  });
  const command = [hint("check.command"), h("code", { class: "command" }, COMMAND)];
  const buttons = h("div", { class: "row wrap" }, save, copy, tricky);
  const box = textBox("input", onGiven).element;
  return { actions, element: step("input", about, buttons, ...command, box, ...houseRules()) };
}

/** @param {() => void} onGiven */
function outputStep(onGiven) {
  const [output, played] = [textBox("output", onGiven), textBox("played", onGiven)];
  const print = h("div", { class: "stack" }, hint("check.played.hint"), played.element);
  const fold = h("details", {}, h("summary", {}, t("check.played")), print);
  // A print counts in the verdict, so it is never out of sight at first.
  effect(() => {
    if (texts.played.value || isPutAway("played")) fold.open = true;
  });
  // Coming back from the terminal, one paste should do, wherever the focus is.
  document.addEventListener("paste", ({ target, clipboardData }) => {
    const isInField = target instanceof Element && target.closest("textarea, input, dialog");
    const text = clipboardData?.getData("text/plain");
    if (state.tab.value === "check" && !isInField && text) output.take(text);
  });
  return step("output", hint("check.output.hint"), output.element, fold);
}

/** @param {HTMLElement} panel */
export function mount(panel) {
  addLocales(locales);
  // The user's game is told in this tab's sentences.
  addLocales(locales, tableLocales);
  addStyles(styles);
  const { actions, element } = inputStep(() => expect());
  const { result, tables, expect } = results(actions);
  fill(panel, element, outputStep(expect), step("verdict", result), tables);
}
