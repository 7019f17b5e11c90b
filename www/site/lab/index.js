// The "Lab" tab: questions answered over many deals.

import { computed, effect, untracked } from "@preact/signals-core";
import sentences from "#build/locales/lab.js";
import tools from "#build/locales/tools.js";
import { addStyles, fill, h } from "../dom.js";
import { remember } from "../kept.js";
import { state, update } from "../store.js";
import { current, library, openOwn, startLibrary } from "../strategy/library.js";
import { attempt, button, loaded } from "../widgets.js";
import { addLocales, languageTag, problem } from "../words.js";
import { resultsBoard } from "./board.js";
import { formParts } from "./form.js";
import styles from "./lab.css";
import { fitted, inForce, typedNumber, USUAL_DEALS, usualDeals } from "./plan.js";
import { QUESTIONS } from "./questions.js";
import { watchDraft } from "./watch.js";

/** @import { Plan } from "./plan.js" */
/** @typedef {Partial<Plan> & { isLinked?: boolean }} Experiment A linked one has yet to be run. */

const stored = () => /** @type {Experiment | null} */ (state.experiment.value);

/** @param {Partial<Plan>} question */
function planFor(question) {
  const plan = fitted(question);
  return { ...plan, deals: usualDeals(plan) };
}

const asked = computed(() => {
  const { isLinked: _, ...plan } = stored() ?? {};
  return fitted(plan);
});

/** The form is built afresh for each change but typing, and the focus stays where it was.
 * @param {() => void} run */
function planForm(run) {
  const form = h("form", { class: "card stack" });
  form.onsubmit = (event) => {
    event.preventDefault();
    run();
  };
  let isTyping = false;
  effect(() => {
    // The controls read this copy of the plan, so it keeps up with the typing.
    const [plan] = [{ ...asked.value }, library.value, languageTag.value];
    if (isTyping) return;
    /** @param {Partial<Plan>} changes */
    const change = (changes) => {
      const next = fitted({ ...plan, ...changes });
      const isUsual = next.deals === usualDeals(plan) || !!changes.mode;
      update({ experiment: isUsual ? { ...next, deals: usualDeals(next) } : next });
    };
    /** @param {() => Partial<Plan>} changes */
    const type = (changes) => {
      isTyping = true;
      update({ experiment: { ...Object.assign(plan, changes()) } });
      isTyping = false;
    };
    const focused = form.contains(document.activeElement) && document.activeElement?.id;
    untracked(() => fill(form, ...formParts({ plan, change, type })));
    if (focused)
      (document.getElementById(focused) ?? document.getElementById("where-add"))?.focus({
        preventScroll: true,
      });
  });
  return form;
}

/** What was slow, or ran the user's code, waits to be asked for again.
 * @param {Plan} plan */
const isQuick = (plan) =>
  usualDeals({ ...plan, mode: "scores" }) === USUAL_DEALS.scores &&
  plan.mode !== "ladder" &&
  typedNumber(plan.deals) <= typedNumber(USUAL_DEALS[plan.mode]);

/** @param {HTMLElement} panel */
export async function mount(panel) {
  addLocales(tools);
  addLocales(sentences);
  addStyles(styles);
  startLibrary();
  if (!stored())
    update({
      experiment: JSON.parse(remember("lab") ?? "null") ?? planFor(Object.values(QUESTIONS)[0]),
    });

  const trouble = h("div", { id: "editor-problem", role: "alert" });
  const board = resultsBoard(asked, (fault) => {
    openOwn(fault.key);
    fill(trouble, problem(fault)).scrollIntoView({ block: "nearest" });
  });
  function run() {
    fill(trouble);
    remember("lab", JSON.stringify(asked.value));
    const { top } = board.element.getBoundingClientRect();
    if (top < 0 || top > innerHeight * 0.6) board.element.scrollIntoView();
    board.run();
  }
  /** @param {Partial<Plan>} question */
  const ask = (question) => {
    update({ experiment: planFor({ ...question, seed: asked.value.seed }) });
    run();
  };
  const questions = Object.entries(QUESTIONS).map(([name, question]) => {
    const [control, plan] = [
      button(`question.${name}`, () => ask(question)),
      inForce(planFor(question)),
    ];
    effect(() => {
      const { deals, seed } = asked.value;
      control.ariaPressed = `${JSON.stringify(inForce(asked.value)) === JSON.stringify({ ...plan, deals, seed })}`;
    });
    return control;
  });
  /** @param {Partial<Plan>} question */
  const askOfOwn = (question) => () => {
    const { game, rules, trump } = asked.value;
    const own = { strategies: question.versus ? [current.value.key] : [], aim: current.value.aim };
    ask({ game, rules, trump, versusRules: rules, versusTrump: trump, ...question, ...own });
  };
  const editor = h("section", { id: "editor", class: "card stack" });
  fill(panel, h("div", { class: "questions" }, ...questions), planForm(run), board.element, editor);

  if (!stored()?.isLinked && isQuick(asked.value)) board.run();
  effect(() => {
    if (!stored()?.isLinked) return;
    update({ experiment: asked.value });
    untracked(board.run);
  });
  // The editor is larger than all the rest, and the first answer need not wait for it.
  await attempt(editor, async () => {
    const { strategyEditor } = await loaded(import("../strategy/editor.js"));
    const actions = [
      button("editor.measure", askOfOwn({ versus: [] }), { class: "primary" }),
      button("editor.rank", askOfOwn({ mode: "ladder" })),
      button("editor.watch", () => attempt(trouble, watchDraft)),
    ];
    fill(editor, ...strategyEditor(trouble, actions));
  });
}
