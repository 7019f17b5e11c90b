// What the changes did, and how the reader's own play compares with the solver's.

import { isFault, withOptions } from "../../engine/options.js";
import { h } from "../dom.js";
import { game, table } from "../game.js";
import { button } from "../widgets.js";
import { speak, t } from "../words.js";

/** @import { Engine } from "../../engine/full.js" */
/** @import { Show } from "../../engine/types.js" */

/** @param {Engine} engine
 * @param {Show} show */
export function changeInScores(engine, { seats, replay, steps }) {
  /** @type {{ changes: number[], trick: number | null }} */
  const { changes, trick } = withOptions(engine, game.originalShown, (original) =>
    withOptions(engine, game.shown, (options) => options.difference(original)),
  );
  const scores = seats.map((seat, index) => {
    const change = changes[index];
    const sign = change > 0 ? `▲ +${change}` : change < 0 ? `▼ −${-change}` : "=";
    return h(
      "li",
      {},
      speak(h("span"), [seat]),
      h("b", {}, replay.scores[index]),
      h("span", { class: change ? "changed" : "" }, sign),
    );
  });
  const goThere = () => {
    table.pause();
    table.step = `${(trick ?? 0) + 1}`;
  };
  const where =
    trick === null
      ? [t("what-if.same")]
      : [
          t("what-if.differs", {
            trick: steps.find(({ id }) => id === `${trick + 1}`)?.title ?? "",
          }),
          " ",
          button("what-if.go", goThere, { class: "link" }),
        ];
  return [h("ul", { class: "changes" }, ...scores), h("p", {}, ...where)];
}

/** @param {Engine} engine
 * @param {Show} show */
export function readersResult(engine, { replay }) {
  const score = replay.scores[Number(game.asked.seat)];
  try {
    const { fewest, most } = withOptions(engine, { ...game.asked, plays: null }, (options) =>
      options.solve(),
    );
    return [h("p", {}, t("seat.result", { score, fewest, most }))];
  } catch (thrown) {
    if (!isFault(thrown)) throw thrown;
    return [h("p", {}, t("seat.score", { score }), " ", t("seat.out-of-reach"))];
  }
}

/** What each legal card can still lead to.
 * @param {import("../../api/types.js").Solution} solution
 * @param {Show} show */
export function reachOfCards(solution, { cards }) {
  const items = solution.cards.map(({ card, fewest, most }) => {
    const label = cards.find(({ name }) => name === card)?.label ?? card;
    return h("li", {}, speak(h("b"), [label]), h("span", {}, `${fewest}–${most}`));
  });
  return [h("p", {}, t("seat.reach")), h("ul", { class: "changes" }, ...items)];
}
