// The "Lab" tab: questions answered over many deals.

import tools from "#build/locales/tools.js";
import { checkOptions } from "../../api/arguments.js";
import { init, simulate } from "../../api/index.js";
import { withOptions } from "../../engine/options.js";
import { openDeal } from "../deal/sources.js";
import { addStyles, byId, fill, h } from "../dom.js";
import { fullEngine } from "../engine.js";
import { game } from "../game.js";
import { strategyEditor } from "../strategy/editor.js";
import { simulateWithDraft } from "../strategy/sandbox.js";
import { openTab } from "../tabs.js";
import { button } from "../widgets.js";
import { addLocales, problem, t } from "../words.js";
import { planForm } from "./form.js";
import styles from "./lab.css";
import { lineup, QUESTIONS, USUAL } from "./questions.js";
import { results } from "./results.js";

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

/** Opens a game on the table, or says beside `trouble` why it cannot be played.
 * @param {import("../../engine/types.js").Attributes} attributes
 * @param {HTMLElement} trouble */
async function watch(attributes, trouble) {
  try {
    await openDeal(attributes);
    fill(trouble);
    await openTab("watch");
    scrollTo(0, 0);
  } catch (thrown) {
    fill(trouble, problem(thrown));
  }
}

/** @param {HTMLElement} panel */
export async function mount(panel) {
  addLocales(tools);
  addStyles(styles);
  const [engine] = await Promise.all([fullEngine(), init()]);
  /** @param {string} game */
  const rolesOf = (game) => withOptions(engine, { game }, (options) => options.roles());
  const form = planForm(rolesOf);
  const progress = h("progress", { value: 0, "aria-labelledby": "lab-results" });
  const trouble = h("div", { id: "lab-problem", role: "alert" });
  const output = h("div", { class: "stack" });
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
    output,
  );

  async function run() {
    running.abort();
    running = new AbortController();
    const [{ signal }, plan] = [running, form.read()];
    /** @param {number} index */
    const watchDeal = (index) =>
      watch(
        {
          game: plan.game,
          seed: `${plan.seed}`,
          index: `${index}`,
          strategies: plan.strategies.join(),
        },
        trouble,
      );
    const view = results(plan, rolesOf(plan.game), watchDeal);
    form.aim.onchange = () => {
      plan.aim = form.read().aim;
      view.update();
    };
    /** @param {Report} report */
    const onProgress = (report) => {
      if (signal.aborted || !report.deals) return;
      progress.value = report.deals / plan.deals;
      view.update(report);
      if (!view.element.isConnected) fill(output, view.element);
    };
    fill(trouble);
    [board.ariaBusy, progress.value] = ["true", 0];
    try {
      onProgress(await experiment(plan, { signal, onProgress }));
    } catch (thrown) {
      if (!signal.aborted) fill(trouble, problem(thrown));
    }
    if (signal === running.signal) board.ariaBusy = "false";
  }

  /** @param {Omit<Plan, "seed">} plan */
  const ask = (plan) => {
    form.write(plan);
    board.scrollIntoView({ block: "nearest" });
    run();
  };
  const editor = strategyEditor({
    measure() {
      const { game, aim } = form.read();
      const usual = USUAL[game];
      ask({
        game,
        aim,
        deals: DEALS_FOR_A_DRAFT,
        strategies: lineup("custom", usual[0], usual.length),
        versus: usual,
      });
    },
    watch() {
      const [own, seats] = withOptions(
        engine,
        { deal: game.asked.deal },
        (options) => /** @type {const} */ ([options.defaultStrategy(), options.roles().length]),
      );
      watch(
        {
          deal: game.asked.deal,
          seed: game.asked.seed,
          strategies: lineup("custom", own, seats).join(),
          step: "1.1",
        },
        byId("editor-problem"),
      );
    },
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    run();
  };
  fill(
    panel,
    h(
      "div",
      { class: "row wrap questions" },
      ...Object.entries(QUESTIONS).map(([name, plan]) =>
        button(`question.${name}`, () => ask(plan)),
      ),
    ),
    h(
      "form",
      { class: "card stack", onsubmit },
      h("h2", {}, t("lab.title")),
      ...form.parts,
      h("button", { id: "lab-run", class: "primary" }, t("lab.run")),
    ),
    board,
    editor,
  );
  form.write(QUESTIONS.lead);
  run();
}
