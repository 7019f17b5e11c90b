// Strategies in order of merit.

import { fill, h } from "../dom.js";
import { button } from "../widgets.js";
import { speak, words } from "../words.js";
import { chart } from "./chart.js";
import { meanBar } from "./drawings.js";
import { aboutTable } from "./plan.js";
import { typicalDeal } from "./score-results.js";
import { FEWEST_TO_TRUST } from "./verdict.js";
import { counted, interval, strategyLabel } from "./wording.js";

/** @import { Ranking } from "../../api/types.js" */
/** @import { Message } from "../../words/language.js" */
/** @import { Results, Trial } from "./board.js" */
/** @typedef {Ranking["rungs"][number]} Rung */

/** @param {Rung} rung
 * @returns {Message[]} */
function remark({ lead, isBound }) {
  if (isBound) return [{ code: "ladder.bound" }];
  if (!lead) return [];
  const points = interval({ ...lead, mean: Math.abs(lead.mean) });
  return [lead.real ? { code: "ladder.lead", points } : { code: "ladder.close" }];
}

/** @param {Trial} trial
 * @returns {Results<Ranking>} */
export function ladderResults({ plan, owns, watch }) {
  const body = h("ol", { class: "ladder" });
  /** @param {Rung} rung */
  const nameOf = (rung) => (rung.function === null ? rung.strategy : owns[rung.function].key);
  /** @param {Rung} rung */
  const labelOf = (rung) => strategyLabel(nameOf(rung), owns);
  /** @type {Rung[]} */
  let latest = [];

  const newRow = (/** @type {number} */ place) => {
    const [name, note, mean, bar] = [
      h("b"),
      h("span", { class: "hint" }),
      h("span", { class: "mean" }),
      chart(),
    ];
    const open = () => {
      const [rung, { seat }] = [latest[place], plan];
      watch({
        index: typicalDeal(rung.scores),
        seat,
        strategies: plan.strategies.with(seat, nameOf(rung)),
      });
    };
    const element = h(
      "li",
      {},
      name,
      mean,
      bar.element,
      note,
      button("ladder.watch", open, { class: "link" }),
    );
    return { element, name, note, mean, bar };
  };
  /** @type {ReturnType<typeof newRow>[]} */
  let rows = [];

  return {
    body,
    actions: [],
    legend: [{ code: "legend.ladder" }],
    verdict({ rungs, deals }) {
      if (deals < FEWEST_TO_TRUST) return [{ code: "verdict.too-few" }];
      const [bound, [best, next]] = [
        rungs.find((it) => it.isBound),
        rungs.filter((it) => !it.isBound),
      ];
      const slots = {
        seat: aboutTable(plan).roles[plan.seat],
        one: labelOf(best),
        points: interval(best.scores),
      };
      return /** @type {Message[]} */ ([
        best.lead?.real
          ? { code: "ladder.best", ...slots }
          : { code: "ladder.tie", ...slots, other: labelOf(next) },
        bound
          ? { code: "ladder.limit", points: bound.scores.mean.toFixed(2) }
          : { code: "seat.out-of-reach" },
      ]);
    },
    update({ rungs, deals }) {
      latest = rungs;
      if (rows.length !== rungs.length) {
        rows = rungs.map((_, place) => newRow(place));
        fill(body, ...rows.map(({ element }) => element));
      }
      const longest = 1.1 * Math.max(1, ...rungs.map(({ scores }) => scores.mean));
      const figures = rungs.map((rung, place) => {
        const { name, note, mean, bar } = rows[place];
        const drawing = meanBar(
          rung.scores,
          longest,
          rung.isBound ? "size" : rung.function === null ? "own" : "rival",
        );
        speak(name, [labelOf(rung)]);
        speak(note, remark(rung));
        mean.textContent = interval(rung.scores);
        bar.draw(drawing);
        return { drawing, label: `${words.word(labelOf(rung))}   ${mean.textContent}` };
      });
      return { done: deals, tally: { code: "lab.played", count: counted(deals) }, figures };
    },
  };
}
