// What the changes did, and how the reader's own play compares with the solver's.

import { computed, signal } from "@preact/signals-core";
import { h } from "../dom.js";
import { askNow } from "../engine.js";
import { orFault } from "../faults.js";
import { asked, isAltered, isCurrent, outcomeOf, played } from "../game.js";
import { staging } from "../passage.js";
import { state } from "../store.js";
import { goTo } from "../table.js";
import { button } from "../widgets.js";
import { speak, t } from "../words.js";

/** @import { Solution } from "../../api/types.js" */
/** @import { Attributes, Show } from "../../engine/types.js" */
/** @import { Played } from "../game.js" */

export const wantsHints = signal(false);
/** Bridge has none, so the reader plays all four seats, with no hints. */
export const hasStrategies = computed(() => played.value?.about.strategyNames.length !== 0);
/** Whether the reader plays one seat against strategies. */
export const isSeated = computed(() => !!asked.value.seat && hasStrategies.value);
export const isReadersTurn = computed(() => played.value?.show.isFinished === false);

export const hasHints = computed(
  () => isSeated.value && isReadersTurn.value && played.value?.show.steps.at(-1)?.phase !== "pass",
);

const areHandsHidden = computed(() => !!staging.value.hide);
const original = outcomeOf(state.game);

/** @param {Attributes} game */
const solve = (game) => orFault(() => askNow(game, (options) => options.solve()));

/**
 * What each of the reader's cards leads to, at every turn once it has been asked for. The solver
 * sees every hand, so where they are hidden or it has no answer, the fair expert gives a guess.
 */
export const hints = computed(() => {
  if (!wantsHints.value || !hasHints.value || !played.value) return undefined;
  const { portable } = played.value;
  const exact = areHandsHidden.value ? undefined : solve(portable).value?.cards;
  return { cards: exact ?? askNow(portable, (options) => options.advice()), isExact: !!exact };
});

/** @param {Played} now
 * @param {Played} before */
function changeInScores(now, before) {
  const { seats, replay, steps } = now.show;
  const { changes, trick } = askNow(before.portable, (was) =>
    askNow(now.portable, (options) => options.difference(was)),
  );
  // With another number of players, no seat is what it was.
  if (seats.length !== before.show.seats.length) return [];
  const scores = seats.map((seat, index) => {
    const [change, was] = [changes[index], before.show.replay.scores[index]];
    const sign = change > 0 ? `▲ +${change}` : change < 0 ? `▼ −${-change}` : "=";
    return h(
      "li",
      {},
      speak(h("span"), [seat]),
      h("b", {}, replay.scores[index]),
      h("span", { class: change ? "changed" : "" }, sign),
      t("what-if.was", { score: was }),
    );
  });
  const taken = steps.filter(({ phase }) => phase === "taken")[trick ?? -1];
  const where = taken
    ? [
        t("what-if.differs", { trick: taken.title }),
        " ",
        button("what-if.go", () => goTo(taken.id), { class: "link" }),
      ]
    : [t("what-if.same")];
  return [h("ul", { class: "changes" }, ...scores), h("p", {}, ...where)];
}

/** @param {Show} show */
function readersResult({ replay }) {
  const score = replay.scores[Number(asked.value.seat)];
  const { value: solution } = solve({ ...asked.value, plays: null });
  if (!solution) return [h("p", {}, t("seat.score", { score }), " ", t("seat.out-of-reach"))];
  return [h("p", {}, t("seat.result", { score, fewest: solution.fewest, most: solution.most }))];
}

/** @param {{ cards: Solution["cards"], isExact: boolean }} solution
 * @param {Show} show */
function reachOfCards(solution, { cards }) {
  const items = solution.cards.map(({ card, fewest, most }) => {
    const label = cards.find(({ name }) => name === card)?.label ?? card;
    return h("li", {}, speak(h("b"), [label]), h("span", {}, `${fewest}–${most}`));
  });
  return [
    h("p", {}, t(solution.isExact ? "seat.reach" : "seat.guess")),
    h("ul", { class: "changes" }, ...items),
  ];
}

/** What to say under the table. */
export function outcomeParts() {
  const [now, solution] = [played.value, hints.value];
  if (!now || !isCurrent.value) return [];
  if (solution) return reachOfCards(solution, now.show);
  if (isReadersTurn.value) return [];
  if (isSeated.value) return readersResult(now.show);
  const before = isAltered.value && original.value.played?.show.isFinished && original.value.played;
  return before ? changeInScores(now, before) : [];
}
