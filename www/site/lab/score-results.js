// The results of a simulation: each seat's scores, or one seat's mean against a measure.

import { h } from "../dom.js";
import { button, download } from "../widgets.js";
import { speak, words } from "../words.js";
import { chart } from "./chart.js";
import { csv } from "./csv.js";
import { groupMeans, histogram } from "./drawings.js";
import { aboutTable } from "./plan.js";
import { isComparable, verdict } from "./verdict.js";
import { byLabel, counted, interval, strategyLabel } from "./wording.js";

/** @import { Report, SeatReport } from "../../api/types.js" */
/** @import { Message } from "../../words/language.js" */
/** @import { Results, Trial } from "./board.js" */

/** The first deal with the score nearest to the mean.
 * @param {SeatReport} scores */
export function typicalDeal({ examples, mean }) {
  const gaps = examples.map((index, score) => (index === null ? Infinity : Math.abs(score - mean)));
  return examples[gaps.indexOf(Math.min(...gaps))] ?? 0;
}

/** @param {Trial} trial
 * @param {() => Report} latest */
function seatRows({ plan, owns, watch }, latest) {
  const rows = aboutTable(plan).roles.map((role, seat) => {
    /** @param {number} score */
    const open = (score) => watch({ index: latest().seats[seat].examples[score] ?? 0, seat });
    /** @param {boolean} isBest */
    const extreme = (isBest) => () => {
      const counts = latest().seats[seat].histogram;
      open(
        isBest === (plan.aim === "more")
          ? counts.findLastIndex(Boolean)
          : counts.findIndex(Boolean),
      );
    };
    const name = { code: "lab.player", role, strategy: strategyLabel(plan.strategies[seat], owns) };
    const [plot, mean, rival] = [
      chart(open),
      h("b", { class: "estimate" }),
      h("span", { class: "hint" }),
    ];
    const links = [
      button("lab.best", extreme(true), { class: "link" }),
      button("lab.worst", extreme(false), { class: "link" }),
    ];
    const facts = h(
      "div",
      { class: "facts" },
      speak(h("h3"), [name]),
      mean,
      rival,
      h("div", { class: "row" }, ...links),
    );
    const hasRival = isComparable(plan, seat);
    /** @param {Report} report
     * @param {Parameters<typeof histogram>[2]} scale */
    const update = ({ seats, versus, differences }, scale) => {
      const [other, difference] = hasRival ? [versus?.[seat], differences?.[seat]] : [];
      const drawing = histogram(seats[seat], other, scale);
      plot.draw(drawing);
      mean.textContent = interval(seats[seat]);
      if (other && difference)
        speak(rival, [
          { code: "lab.rival", mean: other.mean.toFixed(2), difference: interval(difference) },
        ]);
      return {
        drawing,
        label: [words.word(name), mean.textContent, rival.textContent].join("   "),
      };
    };
    return { element: h("div", { class: "seat-result" }, facts, plot.element), update };
  });
  /** @param {Report} report */
  const update = (report) => {
    const all = [...report.seats, ...(report.versus ?? [])].map((seat) => seat.histogram);
    const scale = {
      bars: 1 + Math.max(10, ...all.map((counts) => counts.findLastIndex(Boolean))),
      // Scoring nothing can be fifty times commoner than any score, and would flatten the rest.
      tallest: 1.25 * Math.max(1, ...all.flatMap((counts) => counts.slice(1))),
    };
    return rows.map((row) => row.update(report, scale));
  };
  return { elements: rows.map(({ element }) => element), update };
}

/** @param {Trial} trial
 * @param {() => Report} latest */
function groupChart({ plan, watch }, latest) {
  const { seat } = plan;
  const plot = chart((place) => {
    const group = latest().groups?.[place];
    if (group)
      watch({ index: typicalDeal(group.seats[seat]), seat, where: `${plan.by}=${group.value}` });
  });
  const title = { code: "lab.against", seat: aboutTable(plan).roles[seat], by: byLabel(plan) };
  /** @param {Report} report */
  const update = ({ groups = [] }) => {
    const drawing = groupMeans(groups, seat, isComparable(plan, seat));
    plot.draw(drawing);
    return [{ drawing, label: words.word(title) }];
  };
  return { elements: [speak(h("h3"), [title]), plot.element], update };
}

/** @param {Trial} trial
 * @returns {Results<Report>} */
export function scoreResults(trial) {
  const { plan, owns } = trial;
  /** @type {Report} */
  let latest;
  const charts = (plan.by ? groupChart : seatRows)(trial, () => latest);
  const body = h("div", { class: "stack" }, ...charts.elements);
  const legend = plan.by ? "legend.groups" : "legend.scores";
  return {
    body,
    actions: [button("lab.csv", () => download("tricktable.csv", csv(latest, plan)))],
    legend: [{ code: legend }, ...(plan.versus ? [{ code: "legend.rival" }] : [])],
    verdict: (report) => verdict(report, plan, owns),
    update(report) {
      latest = report;
      body.hidden = !report.deals;
      const [count, tried] = [report.deals, report.tried].map(counted);
      /** @type {Message} */
      const tally = plan.where ? { code: "lab.met", count, tried } : { code: "lab.played", count };
      return { done: report.tried, tally, figures: report.deals ? charts.update(report) : [] };
    },
  };
}
