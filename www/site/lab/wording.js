// A plan and its figures, in words.

import { words } from "../words.js";
import { aboutTable, conditionsOf } from "./plan.js";

/** @import { Arg, Message } from "../../words/language.js" */
/** @import { Own } from "../strategy/library.js" */
/** @import { Plan } from "./plan.js" */

/** @param {number} count */
export const counted = (count) => count.toLocaleString(words.tag);

/** A mean with its interval, if it has one.
 * @param {{ mean: number, ci95: number }} estimate */
export function interval({ mean, ci95 }) {
  const digits = ci95 > 0 && ci95 < 0.01 ? 3 : 2;
  return mean.toFixed(digits) + (Number.isFinite(ci95) ? ` ± ${ci95.toFixed(digits)}` : "");
}

/** @param {string} name
 * @param {Own[]} owns
 * @returns {Arg} */
export const strategyLabel = (name, owns) =>
  owns.find(({ key }) => key === name)?.name ?? { code: `strategy.${name}` };

/** @param {Plan} plan
 * @returns {Arg} */
export function byLabel(plan) {
  const [name, seat] = plan.by.split(".");
  const measure = { code: `by.${name}` };
  return seat ? { code: "by.of-seat", measure, seat: aboutTable(plan).roles[+seat] } : measure;
}

/**
 * @param {Plan} plan
 * @param {import("./plan.js").Condition} condition Without a `sign`, it only states its value.
 * @returns {Message}
 */
export function clause(plan, { name, seat = "game", sign, value }) {
  if (name === "trump")
    return {
      code: "clause.trump",
      is: { code: `is.${sign || "="}` },
      suit: { code: `suit.${value}` },
    };
  const subject = aboutTable(plan).roles[+seat] ?? { code: `subject.${seat}` };
  const things = { code: `measure.${name}${value === "1" ? ".one" : ""}` };
  return { code: "clause.count", subject, has: { code: `has.${sign}` }, value, things };
}

/** A sentence of a plan's conditions, if it has any.
 * @param {Plan} plan
 * @returns {Message[]} */
export function onlyWhere(plan, code = "about.where") {
  const clauses = conditionsOf(plan.where).map((condition) => clause(plan, condition));
  return clauses.length ? [{ code, clauses }] : [];
}

/**
 * Who plays how on each side, and under which rules.
 * @param {Plan} plan
 * @param {Own[]} owns
 */
export function sideClauses(plan, owns) {
  /** @param {string[]} names
   * @param {string} rules
   * @param {string} trump */
  const side = (names, rules, trump) => {
    const table = aboutTable({ ...plan, rules });
    const usual = names.every((name) => name === names[0]) ? names[0] : table.defaultStrategy;
    /** @type {Message[]} */
    const parts = names.flatMap((name, seat) =>
      name === usual
        ? []
        : { code: "about.seat", seat: table.roles[seat], strategy: strategyLabel(name, owns) },
    );
    const rest = parts.length || plan.mode === "ladder" ? "about.others" : "about.all";
    if (names.includes(usual)) parts.push({ code: rest, strategy: strategyLabel(usual, owns) });
    for (const { name, value } of table.rules)
      if (`${plan.rules},${plan.versusRules}`.includes(`${name}:`))
        parts.push({
          code: name === "players" ? "about.players" : `house.${name}.${value}`,
          value,
        });
    if (plan.trump || plan.versusTrump)
      parts.push({
        code: trump ? "about.trump" : "about.turned-up",
        suit: { code: `suit.${trump}` },
      });
    return parts;
  };
  const others = plan.versus && side(plan.versus, plan.versusRules, plan.versusTrump);
  return { parts: side(plan.strategies, plan.rules, plan.trump), others };
}

/**
 * The whole setting of an experiment.
 * @param {Plan} plan
 * @param {Own[]} owns
 * @returns {Message[]}
 */
export function setting(plan, owns) {
  const [game, { parts, others }] = [{ code: `game.${plan.game}` }, sideClauses(plan, owns)];
  return [
    { code: others ? "about.two" : "about.one", game, parts, others: others ?? [] },
    ...onlyWhere(plan),
  ];
}
