// The results of one experiment, redrawn as it runs.

import { fill, h } from "../dom.js";
import { button, download } from "../widgets.js";
import { speak, t, words } from "../words.js";
import { csv } from "./csv.js";
import { histogram } from "./histogram.js";
import { interval, verdict } from "./verdict.js";

/** @import { Report } from "../../api/types.js" */
/** @import { Arg } from "../../words/language.js" */
/** @import { Plan } from "./questions.js" */

/**
 * @param {Plan} plan
 * @param {Arg[]} roles
 * @param {(example: { index: number, seat: Arg, score: number }) => void} watch Opens one of the deals on the table.
 */
export function results(plan, roles, watch) {
  /** @type {Report | undefined} */
  let latest;
  const summary = h("p", { id: "verdict", class: "notice" });
  const count = h("span", { id: "lab-count", class: "hint" });

  const rows = roles.map((role, seat) => {
    /** @param {number} score */
    const open = (score) =>
      watch({ index: latest?.seats[seat].examples[score] ?? 0, seat: role, score });
    /** @param {boolean} isBest */
    const openExtreme = (isBest) => {
      const counts = latest?.seats[seat].histogram ?? [];
      open(
        isBest === (plan.aim === "more")
          ? counts.findLastIndex(Boolean)
          : counts.findIndex(Boolean),
      );
    };
    const { chart, draw } = histogram(open);
    const [mean, rival] = [h("b", { class: "estimate" }), h("span", { class: "hint" })];
    const facts = h(
      "div",
      { class: "facts" },
      h("h3", {}, speak(h("span"), [role]), " · ", t(`strategy.${plan.strategies[seat]}`)),
      mean,
      rival,
      h(
        "div",
        { class: "row" },
        button("lab.best", () => openExtreme(true), { class: "link" }),
        button("lab.worst", () => openExtreme(false), { class: "link" }),
      ),
    );
    return { element: h("div", { class: "seat-result" }, facts, chart), draw, mean, rival };
  });

  /** @param {Report} [report] */
  function update(report = latest) {
    if (!report?.deals) return;
    latest = report;
    const all = [...report.seats, ...(report.versus ?? [])].map((seat) => seat.histogram);
    const scale = {
      bars: 1 + Math.max(20, ...all.map((counts) => counts.findLastIndex(Boolean))),
      // Scoring nothing can be fifty times commoner than any score, and would flatten the rest.
      tallest: 1.25 * Math.max(1, ...all.flatMap((counts) => counts.slice(1))),
    };
    for (const [seat, { draw, mean, rival }] of rows.entries()) {
      const [other, difference] = [report.versus?.[seat], report.differences?.[seat]];
      draw(report.seats[seat], other, scale);
      mean.textContent = interval(report.seats[seat]);
      if (other && difference)
        speak(rival, [
          { code: "lab.rival", mean: other.mean.toFixed(2), difference: interval(difference) },
        ]);
    }
    speak(summary, verdict(report, plan, roles));
    speak(count, [{ code: "lab.count", count: report.deals.toLocaleString(words.tag) }]);
  }

  const legend = speak(h("p", { class: "hint" }), [
    { code: "lab.legend" },
    ...(plan.versus ? [{ code: "lab.legend.rival" }] : []),
  ]);
  const save = button("lab.csv", () => latest && download("tricktable.csv", csv(latest, plan)));
  const element = h("div", { class: "stack" });
  fill(
    element,
    summary,
    ...rows.map((row) => row.element),
    legend,
    h("div", { class: "row spread" }, count, save),
  );
  return { element, update };
}
