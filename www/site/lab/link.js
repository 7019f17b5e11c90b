// An experiment as a link. It names no strategy of the user's, so it can run no code.

import { openLab } from "../../api/study-job.js";
import { fault } from "../../engine/options.js";
import { orFault } from "../faults.js";
import { isOwn } from "../strategy/library.js";
import { jobOf } from "./job.js";
import { BLANK, fitted, inForce, typedNumber } from "./plan.js";

/** @import { Plan } from "./plan.js" */

const TEXTS = /** @type {const} */ ([
  ...["game", "rules", "trump", "versusRules", "versusTrump"],
  ...["where", "by", "aim", "deals", "count", "seed"],
]);

/** @param {Plan} plan */
export const canLink = ({ strategies, versus = [] }) => ![...strategies, ...versus].some(isOwn);

/** The format comes last, so that a link that was cut short lacks it.
 * @param {Plan} plan */
export function linkTo(plan) {
  const fields = new URLSearchParams({ lab: plan.mode, seat: `${plan.seat}` });
  const [deals, count, seed] = [plan.deals, plan.count, plan.seed || "0"].map(typedNumber);
  const plain = { ...plan, deals, count, seed };
  for (const name of TEXTS) if (plan[name] !== BLANK[name]) fields.set(name, `${plain[name]}`);
  fields.set("strategies", plan.strategies.join());
  if (plan.versus) fields.set("versus", plan.versus.join());
  const page = location.href.replace(/[?#].*/, "");
  return `${page}#${`${fields}`.replaceAll("%2C", ",").replaceAll("%3A", ":")}&v=1`;
}

/**
 * The plan in a link. Throws if it is damaged.
 * @param {string} hash
 * @param {import("../../engine/full.js").Engine} engine
 */
export function planIn(hash, engine) {
  const fields = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const format = Number.parseInt(fields.v, 10);
  if (format > 1) throw fault("newer-link");
  const plan = /** @type {Plan} */ ({
    ...BLANK,
    ...Object.fromEntries(TEXTS.map((name) => [name, fields[name] ?? BLANK[name]])),
    mode: fields.lab,
    seat: Number(fields.seat),
    strategies: fields.strategies?.split(",") ?? [],
    versus: fields.versus?.split(","),
    ranksOwn: false,
  });
  const isWhole =
    format === 1 &&
    /^(scores|find|ladder) (more|fewer) \d$/.test(`${plan.mode} ${plan.aim} ${plan.seat}`) &&
    canLink(plan) &&
    !/custom|recorded/.test(`${plan.strategies},${plan.versus}`) &&
    !orFault(() => openLab(engine, jobOf(inForce(plan), []).job).free()).fault;
  // A question that the menus cannot show must not turn into another.
  const shown = isWhole && fitted(plan);
  if (!shown || shown.where !== plan.where || shown.by !== plan.by) throw fault("damaged-link");
  return shown;
}
