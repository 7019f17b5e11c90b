// Taking a game from the lab to the table.

import { computed, effect, signal } from "@preact/signals-core";
import { openDeal } from "../actions.js";
import { byId, fill, h } from "../dom.js";
import { askNow } from "../engine.js";
import { asked, isAltered, isCurrent, played } from "../game.js";
import { openTab, state } from "../store.js";
import { current, openOwn } from "../strategy/library.js";
import { button, loaded } from "../widgets.js";
import { speak } from "../words.js";
import { attributesOf } from "./job.js";
import { aboutTable } from "./plan.js";
import { counted, onlyWhere } from "./wording.js";

/** @import { Attributes, Show } from "../../engine/types.js" */
/** @import { Message } from "../../words/language.js" */
/** @import { Own } from "../strategy/library.js" */
/** @import { Plan } from "./plan.js" */

/**
 * @typedef {object} Example One deal of an experiment.
 * @property {number} index
 * @property {number} [seat] Whose score it was picked for.
 * @property {string} [where] It opens at the step from which these conditions hold.
 * @property {string[]} [strategies] In place of the plan's.
 */

/** The work that came from the lab, and what to say of the game as the table plays it. */
const origin = signal({ id: "", say: (/** @type {Show} */ _) => /** @type {Message[]} */ ([]) });
const isShown = computed(() => origin.value.id === state.id.value && !isAltered.value);
const note = h("p", { id: "origin", class: "notice" });

effect(() => {
  if (!isShown.value || !isCurrent.value || !played.value) return note.remove();
  const back = button("lab.back", () => openTab("lab"), { class: "link" });
  fill(note, speak(h("span"), origin.value.say(played.value.show)), " ", back);
  byId("stage").prepend(note);
});

/** @param {Attributes} attributes
 * @param {(show: Show) => Message[]} say */
async function watch(attributes, say) {
  await openDeal(attributes, "watch");
  origin.value = { id: state.id.value, say };
  scrollTo(0, 0);
}

/**
 * Throws if the deal cannot be played.
 * @param {Plan} plan
 * @param {Own[]} owns
 * @param {Example} example
 */
export async function watchDeal(plan, owns, { index, seat, where, strategies = plan.strategies }) {
  const game = { ...attributesOf({ ...plan, strategies }), index: `${index}` };
  const playing = owns.filter(({ key }) => strategies.includes(key));
  const sandbox = playing.length ? await loaded(import("../strategy/sandbox.js")) : undefined;
  const choices = (await sandbox?.playWith(game, sandbox.scriptsOf(strategies, owns)))?.join();
  const step = where ? askNow({ ...game, choices }, (options) => options.moment(where)) : null;
  // The table has one function, the open one. A game of several gets their cards.
  if (playing.length === 1) openOwn(playing[0].key);
  const isUsual = strategies.every((name) => name === aboutTable(plan).defaultStrategy);
  const attributes = {
    ...game,
    step,
    choices: playing.length > 1 ? choices : null,
    ...(isUsual && { strategies: null }),
  };
  const slots = { number: counted(index + 1), seed: game.seed };
  return watch(attributes, ({ seats, replay, passes, plays }) => {
    if (seat !== undefined)
      return [{ code: "lab.origin", ...slots, seat: seats[seat], score: replay.scores[seat] }];
    const isAsFound = !choices || choices === [...passes, ...plays].join();
    return [
      { code: "lab.origin.deal", ...slots },
      ...(isAsFound ? onlyWhere(plan, "lab.origin.where") : []),
    ];
  });
}

/** Has the open strategy play the first seat of the deal on the table. Throws if it is no function. */
export async function watchDraft() {
  (await loaded(import("../strategy/sandbox.js"))).scriptOf(current.value);
  // A game that has no strategies gives way to a shuffle of the usual one.
  const { deal, game, rules, seed } = played.value?.about.strategyNames.length
    ? asked.value
    : { deal: null, game: null, rules: null, seed: "0" };
  const { roles, defaultStrategy } = askNow({ deal, game, rules }, (options) => options.describe());
  const strategies = roles.map((_, seat) => (seat ? defaultStrategy : "custom")).join();
  return watch({ deal, game, rules, seed, strategies, step: "1.1" }, () => [
    { code: "lab.origin.draft" },
  ]);
}
