import { attributesOf, engineNames } from "./job.js";

/** @import { Report } from "../../api/types.js" */
/** @import { Plan } from "./plan.js" */

const HEADS = "game,seed,deals,lineup,seat,strategy,mean,ci95,a_minus_b,a_minus_b_ci95";

/** @param {string | number | undefined} value */
function cell(value = "") {
  if (typeof value === "number") return Number.isFinite(value) ? `${value}` : "";
  return value.includes(",") ? `"${value}"` : value;
}

/**
 * A row for each seat of each line-up in each group, with its histogram across the columns. No
 * cell holds any text that the user typed, so none can be a formula.
 * @param {Report} report
 * @param {Plan} plan
 */
export function csv(report, plan) {
  const width = Math.max(
    ...[report.seats, report.versus ?? report.seats].map(([{ histogram }]) => histogram.length),
  );
  const scores = Array.from({ length: width }, (_, score) => score);
  const rows = [
    [HEADS, ...scores.map((score) => `scored_${score}`), "rules,trump,where,by,value"].join(),
  ];
  const { seed } = attributesOf(plan);
  for (const { deals, seats, versus, differences, value } of report.groups ?? [
    { ...report, value: "" },
  ]) {
    for (const [side, reports = [], lineup = [], rules, trump] of /** @type {const} */ ([
      ["A", seats, plan.strategies, plan.rules, plan.trump],
      ["B", versus, plan.versus, plan.versusRules, plan.versusTrump],
    ])) {
      for (const [seat, { mean, ci95, histogram }] of reports.entries()) {
        const difference = side === "A" ? differences?.[seat] : undefined;
        const who = [plan.game, seed, deals, side, seat, engineNames([lineup[seat]])];
        const figures = [
          mean,
          ci95,
          difference?.mean,
          difference?.ci95,
          ...scores.map((score) => histogram[score] ?? 0),
        ];
        rows.push([...who, ...figures, rules, trump, plan.where, plan.by, value].map(cell).join());
      }
    }
  }
  return `${rows.join("\r\n")}\r\n`;
}
