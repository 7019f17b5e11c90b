// Checks the texts whenever they change, and shows the verdict and the tables.

import { effect } from "@preact/signals-core";
import { fill, h } from "../dom.js";
import { button } from "../widgets.js";
import { problem, speak, t } from "../words.js";
import { sideBySide } from "./comparison.js";
import { runCheck } from "./run.js";
import { rules, texts } from "./texts.js";
import { verdict } from "./verdict.js";

/** @import { SideBySide } from "#build/full/engine.js" */
/** @import { Fault } from "../../engine/types.js" */
/** @import { Actions } from "./verdict.js" */

/** Somebody typing is not told that half a line is wrong. */
const SETTLE_MS = 250;
/** A shorter check is over before a progress bar could be read. */
const QUIET_MS = 400;

/** @param {string} code */
const waiting = (code) => [h("p", { class: "waiting" }, t(code))];

/** @param {Omit<Actions, "see">} inputs Ways to get another input. */
export function results(inputs) {
  const result = h("div", { id: "check-result", class: "stack", role: "status" });
  const tables = sideBySide();
  /** @type {SideBySide[]} */
  let examples = [];
  let running = new AbortController();
  let isAwaited = false;
  /** The answer to the reader's question, which lasts until a text changes.
   * @type {string | undefined} */
  let as;
  const actions = {
    ...inputs,
    see: (/** @type {number} */ example) => tables.show(examples[example]).then(tables.reveal),
  };

  function showProgress() {
    const cancel = button("site.cancel", () => {
      running.abort();
      const again = button("check.again", check);
      fill(result, h("p", { class: "hint" }, t("check.cancelled")), h("p", {}, again));
    });
    const bar = h("progress", { "aria-labelledby": "check-working" });
    const label = h("p", { id: "check-working" }, t("check.working"));
    fill(result, label, h("div", { class: "row" }, bar, cancel));
    result.ariaBusy = null;
    tables.show(undefined);
  }

  /** @param {AbortSignal} signal */
  async function judge(signal) {
    const [input, output, played] = [texts.input.value, texts.output.value, texts.played.value];
    const checked = await runCheck({ rules: rules.value, as, input, output, played }, signal);
    examples = checked.examples;
    // A printed or recorded game is its own input and output.
    const isWaiting = checked.diagnosis.summary.code === "verdict.no-output" && !/\S/.test(played);
    return isWaiting ? waiting("check.wait.output") : verdict(checked.diagnosis, actions);
  }

  /** On a narrow screen the verdict is below the boxes, where a paste would seem to do nothing. */
  function reveal() {
    const bottom = result.querySelector(".summary")?.getBoundingClientRect().bottom ?? 0;
    if (bottom < (visualViewport?.height ?? innerHeight) - 80) return;
    if (matchMedia("(pointer: coarse)").matches && document.activeElement instanceof HTMLElement)
      document.activeElement.blur();
    result.parentElement?.scrollIntoView();
  }

  /** @param {Fault} question */
  function answers({ offers = [] }) {
    /** @param {string} value */
    const choose = (value) => {
      as = value;
      check();
    };
    const buttons = offers
      .filter(({ option }) => option === "as")
      .map(({ label, value }) =>
        speak(h("button", { type: "button", onclick: () => choose(value) }), [label]),
      );
    return h("div", { class: "row wrap" }, ...buttons);
  }

  async function check() {
    running.abort();
    running = new AbortController();
    const { signal } = running;
    const timer = setTimeout(showProgress, QUIET_MS);
    signal.addEventListener("abort", () => clearTimeout(timer));
    examples = [];
    try {
      fill(result, ...(await judge(signal)));
    } catch (thrown) {
      if (signal.aborted) return;
      const summary = h("p", { class: "summary caution" }, t("check.bad-input"));
      const fault = [summary, problem(thrown), answers(/** @type {Fault} */ (thrown))];
      const isEmpty = !/\S/.test(texts.input.value) && Object(thrown).say[0].code === "no-deck";
      fill(result, ...(isEmpty ? waiting("check.wait.input") : fault));
    } finally {
      clearTimeout(timer);
    }
    result.ariaBusy = null;
    tables.show(examples[0]);
    if (isAwaited) reveal();
    isAwaited = false;
  }

  effect(() => {
    for (const text of [rules, ...Object.values(texts)]) text.value;
    as = undefined;
    running.abort();
    // The old verdict fades until the new one comes.
    result.ariaBusy = "true";
    const timer = setTimeout(check, result.hasChildNodes() ? SETTLE_MS : 0);
    return () => clearTimeout(timer);
  });
  /** Has the next verdict come into view. */
  const expect = () => {
    isAwaited = true;
  };
  return { result, tables: tables.element, expect };
}
