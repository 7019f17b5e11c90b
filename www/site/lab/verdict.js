// A report in plain sentences. Every "better" and "worst" follows the user's aim.

/** @import { Report } from "../../api/types.js" */
/** @import { Arg, Message } from "../../words/language.js" */
/** @import { Plan } from "./questions.js" */

/** @param {{ mean: number, ci95: number }} estimate */
export const interval = ({ mean, ci95 }) => {
  const digits = ci95 > 0 && ci95 < 0.01 ? 3 : 2;
  return `${mean.toFixed(digits)} ± ${ci95.toFixed(digits)}`;
};

/**
 * @param {Report} report
 * @param {Plan} plan
 * @param {Arg[]} roles
 * @returns {Message[]}
 */
export function verdict(
  { seats, highest, lowest, differences },
  { aim, strategies, versus },
  roles,
) {
  const direction = aim === "more" ? 1 : -1;
  if (differences && versus) {
    const changed = [...seats.keys()].filter((seat) => strategies[seat] !== versus[seat]);
    if (!changed.length) return [{ code: "verdict.identical" }];
    return changed.map((seat) => {
      const { mean, ci95, real } = differences[seat];
      const outcome = !real ? "chance" : mean * direction > 0 ? "better" : "worse";
      return {
        code: `verdict.${outcome}`,
        seat: roles[seat],
        one: { code: `strategy.${strategies[seat]}` },
        other: { code: `strategy.${versus[seat]}` },
        gap: {
          code: mean < 0 ? "verdict.fewer" : "verdict.more",
          points: interval({ mean: Math.abs(mean), ci95 }),
        },
      };
    });
  }
  const [best, worst] = aim === "more" ? [highest, lowest] : [lowest, highest];
  const findings = Object.entries({ best, worst }).flatMap(([place, seat]) =>
    seat === null
      ? []
      : { code: `verdict.${place}`, seat: roles[seat], points: interval(seats[seat]) },
  );
  return findings.length ? findings : [{ code: "verdict.level" }];
}
