// One experiment, as the form holds it.

import { askNow } from "../engine.js";
import { current, isOwn, ownAt } from "../strategy/library.js";

/**
 * @typedef {object} Plan Options have the API's names, and are empty when they are not asked for.
 * @property {"scores" | "find" | "ladder"} mode
 * @property {string} game
 * @property {string} rules
 * @property {string} trump
 * @property {string[]} strategies Names, or the keys of the user's own.
 * @property {string[]} [versus]
 * @property {string} versusRules
 * @property {string} versusTrump
 * @property {string} where
 * @property {string} by
 * @property {number} seat The one that the question is about.
 * @property {import("../strategy/examples.js").Aim} aim
 * @property {boolean} ranksOwn Whether the user's strategies join a ladder.
 * @property {string} deals As typed, like `count` and `seed`.
 * @property {string} count
 * @property {string} seed
 */

/** @typedef {{ name: string, seat?: string, sign: string, value: string }} Condition */

/** Enough deals for a clear answer in a second or two. */
export const USUAL_DEALS = {
  scores: "1,000,000",
  find: "100,000,000",
  ladder: "2,000",
  own: "100,000",
  slow: "5,000",
};

/** @type {Plan} */
export const BLANK = {
  mode: "scores",
  game: "hearts",
  rules: "",
  trump: "",
  strategies: [],
  versusRules: "",
  versusTrump: "",
  where: "",
  by: "",
  seat: 0,
  aim: "more",
  ranksOwn: true,
  deals: USUAL_DEALS.scores,
  count: "12",
  seed: "0",
};

/** @param {{ game: string, rules: string }} table */
export const aboutTable = ({ game, rules }) =>
  askNow({ game, rules }, (options) => ({ ...options.describe(), measures: options.measures() }));

/** A number as people type it: "100,000", "1 000 000", "100.000", "1e6", "10k" or "10万".
 * @param {string} text */
export function typedNumber(text) {
  const plain = text.normalize("NFKC").trim();
  const groupMarks = /^\d{1,3}(\.\d{3})+$/.test(plain) ? /\./g : /(?<=\d)[\s,_'’](?=\d{3})/g;
  const digits = plain.replace(groupMarks, "").replace(/\s+(?=\D$)/, "");
  const scaled = digits.replace(/k/i, "e3").replace(/m/i, "e6").replace("万", "e4");
  return Number(scaled.replace("亿", "e8") || NaN);
}

/** @param {string} where
 * @returns {Condition[]} */
export const conditionsOf = (where) =>
  [...where.matchAll(/([a-z-]+)(?:\.(\w+))?([<>!]?=|[<>])([^,]*)/g)].map(
    ([, name, seat, sign, value]) => ({ name, seat, sign, value }),
  );

/** @param {Condition[]} conditions */
export const whereOf = (conditions) =>
  conditions
    .map(({ name, seat, sign, value }) => `${name}${seat ? `.${seat}` : ""}${sign}${value}`)
    .join();

/**
 * A whole plan that fits its game: what a change of game or rules has made senseless is put right.
 * @param {Partial<Plan>} partial
 * @returns {Plan}
 */
export function fitted(partial) {
  const plan = { ...BLANK, ...partial };
  const { roles, measures } = aboutTable(plan);
  /** @param {string[]} names
   * @param {string} rules */
  const seated = (names, rules) => {
    const table = aboutTable({ game: plan.game, rules });
    return table.roles.map((_, seat) => {
      const name = names[seat] ?? table.defaultStrategy;
      return name === "custom" || (isOwn(name) && !ownAt(name)) ? current.value.key : name;
    });
  };
  /** @param {string | undefined} seat */
  const present = (seat) => (Number(seat) >= roles.length ? "0" : seat);
  /** @param {string} name */
  const isOffered = (name) => measures.some((measure) => measure.name === name);
  let hasAny = false;
  const conditions = conditionsOf(plan.where)
    .filter(({ name }) => isOffered(name))
    .map((condition) => {
      const seat = condition.seat === "same" && !hasAny ? "any" : present(condition.seat);
      hasAny ||= seat === "any";
      return { ...condition, seat };
    });
  const [by, bySeat] = plan.by.split(".");
  return {
    ...plan,
    strategies: seated(plan.strategies, plan.rules),
    versus: plan.versus && seated(plan.versus, plan.versusRules),
    where: whereOf(conditions),
    by: isOffered(by) ? [by, present(bySeat)].filter(Boolean).join(".") : "",
    seat: plan.seat < roles.length ? plan.seat : 0,
    // A plan that was saved as numbers.
    deals: typeof plan.deals === "string" ? plan.deals : Number(plan.deals).toLocaleString("en"),
    seed: `${plan.seed}`,
  };
}

/** A plan without the parts that its mode leaves unused.
 * @param {Plan} plan
 * @returns {Plan} */
export function inForce(plan) {
  const { mode } = plan;
  const versus = mode === "scores" ? plan.versus : undefined;
  return {
    ...plan,
    versus,
    ...(!versus && { versusRules: "", versusTrump: "" }),
    ...(mode !== "scores" && { by: "" }),
    ...(mode !== "find" && { count: BLANK.count }),
    ...(mode === "ladder" && {
      where: "",
      strategies: plan.strategies.with(plan.seat, aboutTable(plan).defaultStrategy),
    }),
    ranksOwn: mode === "ladder" && plan.ranksOwn,
  };
}

/** How many deals suit a plan.
 * @param {Plan} plan */
export function usualDeals(plan) {
  const { mode, strategies, versus = [] } = inForce(plan);
  const names = [...strategies, ...versus];
  if (mode !== "scores") return USUAL_DEALS[mode];
  if (names.some((name) => /most|fewest/.test(name))) return USUAL_DEALS.slow;
  return names.some(isOwn) ? USUAL_DEALS.own : USUAL_DEALS.scores;
}
