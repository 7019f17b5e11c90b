// A plan in the engine's form.

import { badOption, fault } from "../../engine/options.js";
import { isOwn, library } from "../strategy/library.js";
import { typedNumber } from "./plan.js";

/** @import { Own } from "../strategy/library.js" */
/** @import { Plan } from "./plan.js" */

const MOST_DEALS = 1e9;
const MOST_FINDS = 10_000;

/** The user's strategies that take part in a plan.
 * @param {Plan} plan */
export const ownsIn = ({ strategies, versus = [], ranksOwn }) =>
  library.value.filter(({ key }) => ranksOwn || [...strategies, ...versus].includes(key));

/** @param {string[]} strategies */
export const engineNames = (strategies) =>
  strategies.map((name) => (isOwn(name) ? "custom" : name)).join();

/** The options of any one deal of a plan. Throws if its seed is none.
 * @param {Plan} plan */
export function attributesOf({ game, rules, trump, seed, strategies }) {
  const number = typedNumber(seed || "0");
  if (!Number.isSafeInteger(number)) throw badOption("seed", seed);
  return {
    game,
    rules,
    trump: trump || null,
    seed: `${number}`,
    strategies: engineNames(strategies),
  };
}

/** @param {string} text
 * @param {string} field
 * @param {number} most */
function whole(text, field, most) {
  const number = typedNumber(text);
  if (Number.isInteger(number) && number >= 1 && number <= most) return number;
  const slots = {
    field: { code: field },
    most: most.toLocaleString("en"),
    text: text.slice(0, 40),
  };
  throw fault("lab.not-a-count", slots);
}

/**
 * Throws if a number is mistyped.
 * @param {Plan} plan
 * @param {Own[]} owns
 * @returns {{ job: import("../../api/study-job.js").Job, deals: number, lineups: string[][] }}
 */
export function jobOf(plan, owns) {
  const { mode, strategies, versus, versusRules, versusTrump, where, by, seat } = plan;
  const [attributes, deals] = [attributesOf(plan), whole(plan.deals, "lab.deals", MOST_DEALS)];
  if (mode === "find") {
    const find = { where, count: whole(plan.count, "lab.count", MOST_FINDS) };
    return { job: { attributes, find }, deals, lineups: [strategies] };
  }
  if (mode === "ladder") {
    const rivals = plan.ranksOwn ? owns.map(({ key }) => strategies.with(seat, key)) : [];
    const ladder = { aim: plan.aim === "more" ? "most" : "fewest", functions: rivals.length };
    const job = { attributes: { ...attributes, seat: `${seat}` }, ladder };
    return { job, deals, lineups: [...rivals, strategies] };
  }
  const second = versus && { versus: engineNames(versus), versusRules, versusTrump };
  const simulate = { where, by: by || null, ...second };
  return { job: { attributes, simulate }, deals, lineups: [strategies, versus ?? []] };
}
