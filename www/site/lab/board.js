// Runs an experiment, and shows its results for as long as they are the latest.

import { computed, effect, signal, untracked } from "@preact/signals-core";
import { study } from "../../api/study-pool.js";
import { fill, h } from "../dom.js";
import { fullEngine } from "../engine.js";
import { asFault } from "../faults.js";
import { button, copyButton, download, loaded } from "../widgets.js";
import { languageTag, problem, speak, t, words } from "../words.js";
import { findResults } from "./find-results.js";
import { attributesOf, jobOf, ownsIn } from "./job.js";
import { ladderResults } from "./ladder-results.js";
import { canLink, linkTo } from "./link.js";
import { picture } from "./picture.js";
import { inForce } from "./plan.js";
import { scoreResults } from "./score-results.js";
import { watchDeal } from "./watch.js";
import { setting } from "./wording.js";

/** @import { Fault } from "../../engine/types.js" */
/** @import { Message } from "../../words/language.js" */
/** @import { Own } from "../strategy/library.js" */
/** @import { Plan } from "./plan.js" */

/** @typedef {{ plan: Plan, owns: Own[], watch(example: import("./watch.js").Example): void }} Trial */

/**
 * One kind of results.
 * @template Report
 * @typedef {object} Results
 * @property {HTMLElement} body
 * @property {HTMLElement[]} actions
 * @property {Message[]} legend
 * @property {(report: Report) => Message[]} verdict
 * @property {(report: Report) => { done: number, tally: Message, figures: import("./picture.js").Figure[] }} update
 */

/** @typedef {{ plan: Plan, owns: Own[], report: unknown, ending?: "finished" | "stopped" }} Outcome */

/** @type {Record<Plan["mode"], (trial: Trial) => Results<any>>} */
const RESULTS = { scores: scoreResults, find: findResults, ladder: ladderResults };

/** The same text for experiments that play the same games. Only a ladder's depend on seat and aim.
 * @param {Plan} plan
 * @param {Own[]} owns */
const keyOf = (plan, owns) =>
  JSON.stringify([
    Object.entries({ ...plan, ...(plan.mode !== "ladder" && { seat: 0, aim: "" }) }).sort(),
    owns.map(({ code }) => code),
  ]);

/** @param {Plan} plan
 * @param {Own[]} owns
 * @param {{ signal: AbortSignal, onProgress(report: unknown, deals: number): void }} watchers */
async function play(plan, owns, { signal, onProgress }) {
  const { job, deals, lineups } = jobOf(plan, owns);
  const sandbox = owns.length ? await loaded(import("../strategy/sandbox.js")) : undefined;
  const scripts = lineups.map((names) => sandbox?.scriptsOf(names, owns) ?? []);
  const hire = sandbox && (() => sandbox.hire(scripts));
  await study(await fullEngine(), job, {
    deals,
    hire,
    signal,
    onProgress: (report) => onProgress(report, deals),
  });
}

/** @param {Trial} trial */
function resultsView(trial) {
  const { plan, owns } = trial;
  const results = RESULTS[plan.mode](trial);
  const [verdict, count] = [
    h("p", { id: "verdict", class: "notice", role: "status" }),
    h("span", { id: "lab-count", class: "hint" }),
  ];
  const about = speak(h("p", { id: "lab-about", class: "hint" }), setting(plan, owns));
  const legend = speak(h("p", { class: "hint" }), results.legend);
  /** @type {import("./picture.js").Figure[]} */
  let figures = [];
  const save = button("lab.picture", async () => {
    const source = words.text("lab.source", {
      tally: `${count.textContent}`,
      seed: attributesOf(plan).seed,
    });
    const parts = {
      title: `${verdict.textContent}`,
      figures,
      notes: [about.textContent, plan.versus ? words.text("legend.rival") : [], source]
        .flat()
        .join(words.text("space")),
    };
    download("tricktable.png", await picture(parts));
  });
  const link = canLink(plan) && copyButton("lab.link", () => linkTo(plan));
  const exports = h("div", { class: "row wrap" }, save, ...results.actions);
  const footer = h(
    "div",
    { class: "row wrap spread" },
    count,
    h("div", { class: "row wrap" }, link, exports),
  );
  /** @param {Outcome} outcome */
  const update = ({ report, ending }) => {
    const shown = results.update(report);
    figures = shown.figures;
    speak(count, [shown.tally]);
    const stopped = ending === "stopped" ? [{ code: "lab.stopped" }] : [];
    verdict.ariaBusy = `${!ending}`;
    speak(verdict, ending ? [...stopped, ...results.verdict(report)] : [{ code: "lab.running" }]);
    save.hidden = !ending || !figures.length;
    exports.hidden = legend.hidden = results.body.hidden;
    return shown.done;
  };
  return { parts: [verdict, about, results.body, legend, footer], update };
}

/**
 * @param {import("@preact/signals-core").ReadonlySignal<Plan>} asked
 * @param {(fault: Fault & { key?: string }) => void} onCodeFault Takes a fault in the user's code.
 */
export function resultsBoard(asked, onCodeFault) {
  const outcome = signal(/** @type {Outcome | undefined} */ (undefined));
  let [running, total] = [new AbortController(), 1];
  const progress = h("progress", { value: 0, "aria-labelledby": "lab-results" });
  const [trouble, output] = [
    h("div", { id: "lab-problem", role: "alert" }),
    h("div", { class: "stack output" }),
  ];
  const stale = h(
    "p",
    { id: "lab-stale", class: "notice" },
    t("lab.stale"),
    " ",
    button("lab.again", () => run(), { class: "link" }),
  );
  const status = h(
    "div",
    { class: "row status" },
    progress,
    button("site.cancel", () => running.abort()),
  );
  const heading = h(
    "div",
    { class: "row spread" },
    h("h2", { id: "lab-results" }, t("lab.results")),
    status,
  );
  const element = h(
    "section",
    { id: "board", class: "card stack", "aria-busy": "false" },
    heading,
    trouble,
    stale,
    output,
  );

  /** @param {unknown} thrown */
  function complain(thrown) {
    /** @type {Fault & { key?: string }} */
    const fault = asFault(thrown);
    fill(trouble, problem(fault));
    if (fault.key) onCodeFault(fault);
  }

  /** The latest results' plan, seen from the seat and with the aim that are asked for now. */
  const viewed = computed(() => {
    if (!outcome.value) return "";
    const { plan, owns } = outcome.value;
    const now = inForce(asked.value);
    const isCurrent = keyOf(now, ownsIn(now)) === keyOf(plan, owns);
    return JSON.stringify({
      plan: isCurrent ? now : plan,
      owns: isCurrent ? ownsIn(now) : owns,
      isCurrent,
    });
  });
  const view = computed(() => {
    if (!viewed.value || !languageTag.value) return undefined;
    /** @type {Outcome & { isCurrent: boolean }} */
    const { plan, owns, isCurrent } = JSON.parse(viewed.value);
    const watch = (/** @type {import("./watch.js").Example} */ example) =>
      watchDeal(plan, owns, example).catch(complain);
    return { ...untracked(() => resultsView({ plan, owns, watch })), isCurrent };
  });
  effect(() => {
    fill(output, ...(view.value?.parts ?? [h("p", { class: "hint" }, t("lab.waiting"))]));
    output.inert = view.value?.isCurrent === false;
    stale.hidden = !output.inert;
  });
  effect(() => {
    if (view.value && outcome.value) progress.value = view.value.update(outcome.value) / total;
  });

  async function run() {
    running.abort();
    running = new AbortController();
    const [{ signal }, plan, earlier] = [running, inForce(asked.peek()), outcome.peek()];
    const owns = ownsIn(plan);
    /** @type {Outcome | undefined} */
    let latest;
    /** @param {unknown} report
     * @param {number} deals */
    const onProgress = (report, deals) => {
      if (signal.aborted) return;
      [latest, total] = [{ plan, owns, report }, deals];
      outcome.value = latest;
    };
    fill(trouble);
    [element.ariaBusy, progress.value] = ["true", 0];
    const failure = await play(plan, owns, { signal, onProgress }).catch(
      (thrown) => !signal.aborted && { thrown },
    );
    if (signal !== running.signal) return;
    element.ariaBusy = "false";
    // A run that failed part-way has no results, and leaves the earlier ones in their place.
    if (latest && !failure)
      outcome.value = { ...latest, ending: signal.aborted ? "stopped" : "finished" };
    else outcome.value = earlier && { ending: "stopped", ...earlier };
    if (failure) complain(failure.thrown);
  }
  asked.subscribe(() => fill(trouble));
  return { element, run };
}
