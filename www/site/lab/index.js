// The "Lab" tab: questions answered over many deals.

import { effect, signal } from "@preact/signals-core";
import sentences from "#build/locales/lab.js";
import tools from "#build/locales/tools.js";
import { checkOptions } from "../../api/arguments.js";
import { init, simulate } from "../../api/index.js";
import { isFault, withOptions } from "../../engine/options.js";

import { addStyles, byId, fill, h } from "../dom.js";
import { fullEngine } from "../engine.js";
import { needsHelp } from "../game.js";
import { remember } from "../kept.js";
import { state, update } from "../store.js";
import { draft } from "../strategy/draft.js";
import { strategyEditor } from "../strategy/editor.js";
import { current, startLibrary } from "../strategy/library.js";
import { simulateWithDraft } from "../strategy/sandbox.js";

import { button } from "../widgets.js";
import { addLocales, problem, t } from "../words.js";
import { planForm } from "./form.js";
import styles from "./lab.css";
import { planFor, QUESTIONS } from "./questions.js";
import { results } from "./results.js";
import { watchDeal, watchDraft } from "./watch.js";

/** @import { Report, SimulateOptions } from "../../api/types.js" */
/** @import { Plan } from "./questions.js" */

const DEALS_FOR_A_DRAFT = 100_000;

/**
 * @param {Plan} plan
 * @param {{ signal: AbortSignal, onProgress(soFar: Report): void }} watchers
 */
function experiment({ game, strategies, versus, deals, seed }, watchers) {
  if (![...strategies, ...(versus ?? [])].includes("custom")) {
    return simulate(
      /** @type {SimulateOptions} */ ({ game, strategies, versus, deals, seed, ...watchers }),
    );
  }
  checkOptions({ deals }, ["deals"]);
  const attributes = { game, seed: `${seed}`, strategies: strategies.join() };
  return simulateWithDraft({ attributes, versus: versus?.join(), deals, ...watchers });
}

/** @param {HTMLElement} panel */
export async function mount(panel) {
  addLocales(tools);
  addLocales(sentences);
  startLibrary();
  addStyles(styles);
  const [engine] = await Promise.all([fullEngine(), init()]);
  /** @param {string} game */
  const rolesOf = (game) => withOptions(engine, { game }, (options) => options.describe().roles);
  const form = planForm(rolesOf);
  const progress = h("progress", { value: 0, "aria-labelledby": "lab-results" });
  const trouble = h("div", { id: "lab-problem", role: "alert" });
  const output = h("div", { class: "stack" });
  /** The code that the results on show were played with, if any was. */
  const measured = signal(/** @type {string | undefined} */ (undefined));
  const again = button("lab.again", () => run(), { class: "link" });
  const stale = h("p", { id: "lab-stale", class: "notice" }, t("lab.stale"), " ", again);
  effect(() => {
    output.inert = measured.value !== undefined && measured.value !== draft();
    output.classList.toggle("stale", output.inert);
    stale.hidden = !output.inert;
  });
  let running = new AbortController();
  const status = h(
    "div",
    { class: "row status" },
    progress,
    button("site.cancel", () => running.abort()),
  );
  const board = h(
    "section",
    { id: "board", class: "card stack" },
    h("div", { class: "row spread" }, h("h2", { id: "lab-results" }, t("lab.results")), status),
    trouble,
    stale,
    output,
  );

  function reveal() {
    const { top } = board.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) board.scrollIntoView();
  }

  /** @param {EventTarget | null} [asker] The ready question that was pressed. */
  async function run(asker) {
    running.abort();
    running = new AbortController();
    const [{ signal }, plan] = [running, form.read()];
    const code = `${plan.strategies},${plan.versus}`.includes("custom") ? draft() : undefined;
    update({ experiment: plan });

    for (const question of questions) question.ariaPressed = `${question === asker}`;
    const view = results(plan, rolesOf(plan.game), (example) => watchDeal(plan, example, trouble));
    form.aim.onchange = () => {
      plan.aim = form.read().aim;
      view.update();
    };
    /** @param {Report} report */
    const onProgress = (report) => {
      if (signal.aborted || !report.deals) return;
      progress.value = report.deals / plan.deals;
      view.update(report);
      if (view.element.isConnected) return;
      fill(output, view.element);
      measured.value = code;
      remember("lab", JSON.stringify(plan));
    };
    fill(trouble);
    output.classList.remove("stale");
    fill(byId("editor-problem"));
    [board.ariaBusy, progress.value] = ["true", 0];
    try {
      onProgress(await experiment(plan, { signal, onProgress }));
    } catch (thrown) {
      output.classList.toggle("stale", !signal.aborted && !view.element.isConnected);
      const isAboutCode = isFault(thrown) && /^s(andbox|trategy|yntax)/.test(thrown.say[0].code);
      if (!signal.aborted)
        fill(isAboutCode ? byId("editor-problem") : trouble, problem(thrown)).scrollIntoView({
          block: "nearest",
        });
    }
    if (signal === running.signal) board.ariaBusy = "false";
  }

  /** @param {import("./questions.js").Question} question
   * @param {EventTarget | null} [asker] */
  const ask = (question, asker) => {
    form.write(planFor(question));
    reveal();
    run(asker);
  };
  const questions = Object.entries(QUESTIONS).map(([name, question]) =>
    button(`question.${name}`, (event) => ask(question, event.currentTarget), {
      "aria-pressed": "false",
    }),
  );
  const measure = () => {
    const [{ game }, { aim }] = [form.read(), current.value];
    ask({ game, aim, deals: DEALS_FOR_A_DRAFT, changes: { 0: "custom" } });
  };
  const editor = h(
    "section",
    { id: "editor", class: "card stack" },
    ...strategyEditor(h("div", { id: "editor-problem", role: "alert" }), [
      button("editor.measure", measure, { class: "primary" }),
      button("editor.watch", watchDraft),
    ]),
  );
  const keepSettings = () => {
    const plan = form.read();
    if (plan.deals >= 1 && plan.seed >= 0) update({ experiment: plan });
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    reveal();
    run();
  };
  fill(
    panel,
    h("div", { class: "row wrap questions" }, ...questions),
    h(
      "form",
      { class: "card stack", onsubmit, oninput: keepSettings, onchange: keepSettings },
      h("h2", {}, t("lab.title")),
      ...form.parts,
      h("button", { id: "lab-run", class: "primary" }, t("lab.run")),
    ),
    board,
    editor,
  );
  const last =
    /** @type {Plan | null} */ (state.experiment.peek()) ?? JSON.parse(remember("lab") ?? "null");
  form.write(last ?? planFor(QUESTIONS.lead));
  // What was slow, or ran the user's code, waits to be asked for again.
  const isQuick =
    last &&
    last.deals <= QUESTIONS.lead.deals &&
    !needsHelp({ strategies: `${last.strategies},${last.versus}` });
  if (!last || isQuick) run(last ? null : questions[0]);
  else fill(output, h("p", { class: "hint" }, t("lab.waiting")));
}
