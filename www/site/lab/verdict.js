// A report in plain sentences. Every "better" and "worst" follows the user's aim.

import { aboutTable, conditionsOf } from "./plan.js";
import { byLabel, clause, counted, interval, sideClauses, strategyLabel } from "./wording.js";

/** @import { Report } from "../../api/types.js" */
/** @import { Message } from "../../words/language.js" */
/** @import { Own } from "../strategy/library.js" */
/** @import { Plan } from "./plan.js" */

/** Scores are skewed, so a smaller sample's interval is only a rough guide. */
export const FEWEST_TO_TRUST = 30;

/** @param {{ mean: number, ci95: number }} difference */
const gapOf = ({ mean, ci95 }) => ({
  code: mean < 0 ? "verdict.fewer" : "verdict.more",
  points: interval({ mean: Math.abs(mean), ci95 }),
});

/** @param {Message | undefined} one
 * @param {Message | undefined} other */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Whether a seat is the same on both sides, which can differ in their number of players.
 * @param {Plan} plan
 * @param {number} seat */
export function isComparable(plan, seat) {
  const [own, other] = [plan.rules, plan.versusRules].map(
    (rules) => aboutTable({ ...plan, rules }).roles[seat],
  );
  return !!plan.versus && isSame(own, other);
}

/** @param {{ mean: number }[]} seats
 * @param {number} seat */
function edge(seats, seat) {
  const others =
    seats.reduce((sum, { mean }) => sum + mean, -seats[seat].mean) / (seats.length - 1);
  const lead = seats[seat].mean - others;
  return `${lead < 0 ? "−" : "+"}${Math.abs(lead).toFixed(2)}`;
}

/** A strategy is judged only when it is all that differs. Otherwise the sides are.
 * @param {Report} report
 * @param {Plan} plan
 * @param {Own[]} owns
 * @returns {Message[]} */
function comparison({ seats, versus: rivals = [], differences = [] }, plan, owns) {
  const { strategies, versus = [], aim } = plan;
  const { roles } = aboutTable(plan);
  const changed = [...seats.keys()].filter((seat) => strategies[seat] !== versus[seat]);
  const isSameGame = plan.rules === plan.versusRules && plan.trump === plan.versusTrump;
  if (isSameGame && !changed.length) return [{ code: "verdict.identical" }];
  if (isSameGame && changed.length === 1) {
    const [seat, difference] = [changed[0], differences[changed[0]]];
    const isBetter = difference.mean > 0 === (aim === "more");
    const outcome = !difference.real ? "chance" : isBetter ? "better" : "worse";
    const [one, other] = [strategies, versus].map((names) => strategyLabel(names[seat], owns));
    return [{ code: `verdict.${outcome}`, seat: roles[seat], one, other, gap: gapOf(difference) }];
  }
  const seat = isComparable(plan, plan.seat) ? plan.seat : 0;
  const { parts, others = [] } = sideClauses(plan, owns);
  // One short difference is worth naming. A longer one is spelt out under the verdict.
  const isOneRule =
    !changed.length && parts.filter((part, at) => !isSame(part, others[at])).length === 1;
  const at = parts.findIndex((part, at) => !isSame(part, others[at]));
  const [one, other] = [parts, others].map(
    /** @returns {Message} */ (clauses, side) =>
      isOneRule
        ? { code: "verdict.when", clause: clauses[at] }
        : { code: "verdict.on", side: "AB"[side] },
  );
  const code = differences[seat].real ? "verdict.sides" : "verdict.sides-chance";
  return [
    { code, seat: roles[seat], gap: gapOf(differences[seat]), one, other },
    { code: "verdict.edge", one: edge(seats, seat), other: edge(rivals, seat) },
  ];
}

/** @param {NonNullable<Report["groups"]>} groups
 * @param {Plan} plan
 * @returns {Message[]} */
function spread(groups, plan) {
  const trusted = groups.filter(({ deals }) => deals >= FEWEST_TO_TRUST);
  const sorted = trusted.toSorted((a, b) => a.seats[plan.seat].mean - b.seats[plan.seat].mean);
  if (sorted.length < 2) return [{ code: "verdict.one-group" }];
  const ends = [sorted[0], sorted[sorted.length - 1]];
  const [low, high] = ends.map(({ seats }) => seats[plan.seat]);
  const [name, whose] = plan.by.split(".");
  const seat = whose === `${plan.seat}` ? "it" : whose;
  const [at, upTo] = ends.map(({ value }) =>
    clause(plan, { name, seat, sign: "", value: `${value}` }),
  );
  const slots = { seat: aboutTable(plan).roles[plan.seat], by: byLabel(plan) };
  if (high.mean - low.mean <= high.ci95 + low.ci95) return [{ code: "verdict.flat", ...slots }];
  return [
    {
      code: "verdict.spread",
      ...slots,
      low: low.mean.toFixed(1),
      high: high.mean.toFixed(1),
      at,
      upTo,
    },
  ];
}

/** @param {Report} report
 * @param {Plan} plan
 * @returns {Message[]} */
function standouts({ seats, highest, lowest }, plan) {
  const [best, worst] = plan.aim === "more" ? [highest, lowest] : [lowest, highest];
  const { roles } = aboutTable(plan);
  const findings = Object.entries({ best, worst }).flatMap(([place, seat]) =>
    seat === null
      ? []
      : { code: `verdict.${place}`, seat: roles[seat], points: interval(seats[seat]) },
  );
  return findings.length ? findings : [{ code: "verdict.level" }];
}

/**
 * @param {Report} report
 * @param {Plan} plan
 * @param {Own[]} owns
 * @returns {Message[]}
 */
export function verdict(report, plan, owns) {
  if (!report.deals) return [{ code: "find.none", searched: counted(report.tried) }];
  if (report.deals < FEWEST_TO_TRUST) return [{ code: "verdict.too-few" }];
  const grouped = report.groups ? spread(report.groups, plan) : [];
  if (!plan.versus) return report.groups ? grouped : standouts(report, plan);
  // Deals picked for how they went on one side are bound to go less extremely on the other.
  const ofPlay = aboutTable(plan).measures.flatMap(({ name, isOfPlay }) => (isOfPlay ? name : []));
  const isPicked = conditionsOf(plan.where).some(({ name }) => ofPlay.includes(name));
  return [
    ...(isPicked ? [{ code: "verdict.picked" }] : comparison(report, plan, owns)),
    ...grouped,
  ];
}
