/** @import { Report } from "../../api/types.js" */
/** @import { Plan } from "./questions.js" */

/**
 * A row for each seat of each line-up, with its histogram across the columns. No cell holds
 * anything that the user typed except numbers, so none can be a formula.
 * @param {Report} report
 * @param {Plan} plan
 */
export function csv({ deals, seats, versus, differences }, plan) {
  const heads = [
    "game",
    "seed",
    "deals",
    "lineup",
    "seat",
    "strategy",
    "mean",
    "ci95",
    "a_minus_b",
    "a_minus_b_ci95",
  ];
  const rows = [[...heads, ...seats[0].histogram.map((_, score) => `scored_${score}`)].join()];
  for (const [side, reports, names] of /** @type {const} */ ([
    ["A", seats, plan.strategies],
    ["B", versus, plan.versus],
  ])) {
    for (const [seat, { mean, ci95, histogram }] of reports?.entries() ?? []) {
      const difference = side === "A" ? differences?.[seat] : undefined;
      rows.push(
        [
          plan.game,
          plan.seed,
          deals,
          side,
          seat,
          names?.[seat],
          mean,
          ci95,
          difference?.mean,
          difference?.ci95,
          ...histogram,
        ].join(),
      );
    }
  }
  return `${rows.join("\r\n")}\r\n`;
}
