// The deals that a search has found.

import { h } from "../dom.js";
import { askNow } from "../engine.js";
import { copyButton } from "../widgets.js";
import { t } from "../words.js";
import { attributesOf } from "./job.js";
import { counted } from "./wording.js";

/** @import { Finds } from "../../api/types.js" */
/** @import { Results, Trial } from "./board.js" */

const MOST_BUTTONS = 60;

/** @param {Trial} trial
 * @returns {Results<Finds>} */
export function findResults({ plan, watch }) {
  /** @type {number[]} */
  let found = [];
  const body = h("div", { class: "finds" });
  const copy = copyButton("find.copy", () =>
    askNow(attributesOf(plan), (options) => options.decks(Uint32Array.from(found))),
  );
  return {
    body,
    actions: [copy],
    legend: [{ code: "legend.find", most: MOST_BUTTONS }],
    verdict({ indexes, searched }) {
      if (!indexes.length) return [{ code: "find.none", searched: counted(searched) }];
      const odds = counted(+(searched / indexes.length).toPrecision(2));
      return [
        { code: "find.rarity", count: counted(indexes.length), searched: counted(searched), odds },
      ];
    },
    update({ indexes, searched }) {
      // A button stays as it is while the search goes on, so that it can be pressed.
      const buttons = new Map([...body.children].map((child, at) => [found[at], child]));
      const shown = indexes.slice(0, MOST_BUTTONS).map((index) => {
        const onclick = () => watch({ index, where: plan.where });
        return (
          buttons.get(index) ??
          h("button", { type: "button", onclick }, t("find.deal", { number: counted(index + 1) }))
        );
      });
      if (shown.some((button, at) => button !== body.children[at])) body.replaceChildren(...shown);
      found = indexes;
      body.hidden = !found.length;
      return {
        done: searched,
        tally: { code: "find.searched", count: counted(searched) },
        figures: [],
      };
    },
  };
}
