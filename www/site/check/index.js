// The "Check my answer" tab: from test input to the rule that a program breaks.

import locales from "#build/locales/check.js";
import { addStyles, fill, h } from "../dom.js";
import { ask, fullEngine } from "../engine.js";
import { button, copyButton, download } from "../widgets.js";
import { addLocales, problem, t } from "../words.js";
import styles from "./check.css";
import { sideBySide } from "./comparison.js";
import { runCheck } from "./run.js";
import { textBox } from "./text-box.js";
import { verdict } from "./verdict.js";

/** @import { Checker } from "#build/full/engine.js" */
/** @import { Child } from "../dom.js" */

const MORE_DECKS = 1000;
/** Somebody typing is not told that half a line is wrong. */
const SETTLE_MS = 250;

/** @param {string} code */
const hint = (code) => h("p", { class: "hint" }, t(code));

/**
 * @param {string} name
 * @param {Child[]} children
 */
const step = (name, ...children) =>
  h("section", { class: `card stack step-${name}` }, h("h2", {}, t(`check.${name}`)), ...children);

/** @param {HTMLElement} panel */
export function mount(panel) {
  addLocales(locales);
  addStyles(styles);
  const [input, output, played] = ["input", "output", "played"].map((name) =>
    textBox(name, checkSoon),
  );
  const result = h("div", { id: "check-result", class: "stack", role: "status" });
  const tables = sideBySide();
  const takers = [
    copyButton("site.copy", input.text),
    button("site.download", () => download("in.txt", input.text())),
  ];
  /** The finished check, which is kept to play its examples.
   * @type {Checker | undefined} */
  let checker;
  let running = new AbortController();
  let timer = 0;

  function checkSoon() {
    running.abort();
    clearTimeout(timer);
    timer = window.setTimeout(check, SETTLE_MS);
  }

  /** Starts over with another input, to which the old output does not belong.
   * @param {string} text */
  function useInput(text) {
    input.set(text);
    output.set("");
    played.set("");
    check();
    takers[0].focus();
  }

  const actions = {
    useInput,
    tricky: async () => useInput(await ask({}, (options) => options.tricky())),
    async more() {
      const seed = `${(await fullEngine()).freshSeed()}`;
      useInput(await ask({ seed }, (options) => options.shuffle(MORE_DECKS)));
    },
    /** @param {number} example */
    see: (example) => tables.show(checker?.comparison(example)).then(tables.reveal),
  };

  /** @param {AbortController} controller */
  function progressBar(controller) {
    const bar = h("progress", { "aria-labelledby": "check-working" });
    const cancel = button("site.cancel", () => {
      controller.abort();
      fill(result, hint("check.cancelled"), h("p", {}, button("check.again", check)));
    });
    const label = h("p", { id: "check-working" }, t("check.working"));
    return (/** @type {number} */ done) => {
      if (!bar.isConnected) fill(result, label, h("div", { class: "row" }, bar, cancel));
      bar.value = done;
      tables.show(undefined);
    };
  }

  async function check() {
    running.abort();
    running = new AbortController();
    const { signal } = running;
    const texts = { input: input.text(), output: output.text(), played: played.text() };
    const [hasInput, hasOutput] = [texts.input, texts.output + texts.played].map((text) =>
      /\S/.test(text),
    );
    for (const taker of takers) taker.disabled = !hasInput;
    checker?.free();
    checker = undefined;
    try {
      if (hasInput) checker = await runCheck(texts, signal, progressBar(running));
      const diagnosis = hasOutput && checker?.diagnosis();
      const waiting = t(hasInput ? "check.wait.output" : "check.wait.input");
      fill(
        result,
        ...(diagnosis ? verdict(diagnosis, actions) : [h("p", { class: "waiting" }, waiting)]),
      );
      tables.show(diagnosis ? checker?.comparison(0) : undefined);
    } catch (thrown) {
      if (signal.aborted) return;
      fill(result, h("p", { class: "summary wrong" }, t("check.bad-input")), problem(thrown));
      tables.show(undefined);
    }
  }

  const tricky = button("check.tricky", actions.tricky, { class: "primary" });
  const print = h("div", { class: "stack" }, hint("check.played.hint"), played.element);
  fill(
    panel,
    step(
      "input",
      hint("check.input.hint"),
      h("div", { class: "row wrap" }, tricky, ...takers),
      input.element,
    ),
    step(
      "output",
      hint("check.output.hint"),
      output.element,
      h("details", {}, h("summary", {}, t("check.played")), print),
    ),
    step("verdict", result),
    tables.element,
  );
  check();
}
