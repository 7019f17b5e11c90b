// Taking a game from the lab to the table.

import { openDeal } from "../actions.js";
import { byId, fill, h } from "../dom.js";

import { asked } from "../game.js";
import { openTab, state } from "../store.js";
import { draft } from "../strategy/draft.js";
import { readCode } from "../strategy/syntax.js";
import { button } from "../widgets.js";
import { problem, t } from "../words.js";
import { lineup } from "./questions.js";

/** @import { Attributes } from "../../engine/types.js" */
/** @import { Plan } from "./questions.js" */

/** Says where the game on the table came from, until another takes its place. */
const origin = h("p", { id: "origin", class: "notice" });
state.id.subscribe(() => origin.remove());

/**
 * @param {Attributes} attributes
 * @param {HTMLElement} note
 * @param {HTMLElement} trouble Where to say why the game cannot be played.
 */
async function watch(attributes, note, trouble) {
  try {
    await openDeal(attributes, "watch");
  } catch (thrown) {
    fill(trouble, problem(thrown));
    return;
  }
  fill(trouble);
  fill(
    origin,
    note,
    " ",
    button("lab.back", () => openTab("lab"), { class: "link" }),
  );
  byId("stage").prepend(origin);
  scrollTo(0, 0);
}

/**
 * Opens one deal of an experiment.
 * @param {Plan} plan
 * @param {{ index: number, seat: import("../../words/language.js").Arg, score: number }} example
 * @param {HTMLElement} trouble
 */
export function watchDeal({ game, seed, strategies }, { index, seat, score }, trouble) {
  const isUsual = strategies.join() === lineup({ game }).join();
  const attributes = {
    game,
    seed: `${seed}`,
    index: `${index}`,
    strategies: isUsual ? null : strategies.join(),
  };
  return watch(attributes, t("lab.origin", { number: index + 1, seed, seat, score }), trouble);
}

/** Has the user's strategy play the first seat of the deal on the table. */
export function watchDraft() {
  const reading = readCode(draft());
  if ("say" in reading) return fill(byId("editor-problem"), problem(reading));
  const { deal, seed } = asked.value;
  const strategies = lineup({ deal }, { 0: "custom" }).join();
  return watch(
    { deal, seed, strategies, step: "1.1" },
    t("lab.origin.draft"),
    byId("editor-problem"),
  );
}
