// Checks the texts whenever they change, and shows the verdict and the tables.

import { effect } from "@preact/signals-core";
import { fill, h } from "../dom.js";
import { button } from "../widgets.js";
import { problem, t } from "../words.js";
import { sideBySide } from "./comparison.js";
import { runCheck } from "./run.js";
import { texts } from "./texts.js";
import { verdict } from "./verdict.js";

/** @import { Checker } from "#build/full/engine.js" */
/** @import { Actions } from "./verdict.js" */

/** Somebody typing is not told that half a line is wrong. */
const SETTLE_MS = 250;

/** @param {string} code */
const waiting = (code) => [h("p", { class: "waiting" }, t(code))];

/** @param {Omit<Actions, "see">} inputs Ways to get another input. */
export function results(inputs) {
  const result = h("div", { id: "check-result", class: "stack", role: "status" });
  const tables = sideBySide();
  /** The finished check, which is kept to play its examples.
   * @type {Checker | undefined} */
  let checker;
  let running = new AbortController();
  const actions = {
    ...inputs,
    see: (/** @type {number} */ example) =>
      tables.show(checker?.comparison(example)).then(tables.reveal),
  };

  /** @param {AbortController} controller */
  function progressBar(controller) {
    const bar = h("progress", { "aria-labelledby": "check-working" });
    const cancel = button("site.cancel", () => {
      controller.abort();
      const again = button("check.again", check);
      fill(result, h("p", { class: "hint" }, t("check.cancelled")), h("p", {}, again));
    });
    const label = h("p", { id: "check-working" }, t("check.working"));
    return (/** @type {number} */ done) => {
      if (!bar.isConnected) fill(result, label, h("div", { class: "row" }, bar, cancel));
      bar.value = done;
      result.ariaBusy = null;
      tables.show(undefined);
    };
  }

  /** @param {AbortController} controller */
  async function judge(controller) {
    const [input, output, played] = [texts.input.value, texts.output.value, texts.played.value];
    checker = await runCheck({ input, output, played }, controller.signal, progressBar(controller));
    const diagnosis = checker.diagnosis();
    // A printed game is its own input and output.
    if (/\S/.test(output + played) || diagnosis.checked.length > 0)
      return verdict(diagnosis, actions);
    checker.free();
    checker = undefined;
    return waiting("check.wait.output");
  }

  async function check() {
    running.abort();
    running = new AbortController();
    const { signal } = running;
    checker?.free();
    checker = undefined;
    try {
      fill(result, ...(await judge(running)));
    } catch (thrown) {
      if (signal.aborted) return;
      const fault = [h("p", { class: "summary wrong" }, t("check.bad-input")), problem(thrown)];
      fill(result, ...(/\S/.test(texts.input.value) ? fault : waiting("check.wait.input")));
    }
    result.ariaBusy = null;
    tables.show(/** @type {Checker | undefined} */ (checker)?.comparison(0));
  }

  effect(() => {
    for (const text of Object.values(texts)) text.value;
    running.abort();
    // The old verdict fades until the new one comes.
    result.ariaBusy = "true";
    const timer = setTimeout(check, result.hasChildNodes() ? SETTLE_MS : 0);
    return () => clearTimeout(timer);
  });
  return { result, tables: tables.element };
}
