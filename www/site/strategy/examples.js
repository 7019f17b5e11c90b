import { DUCK } from "./draft.js";

/** @typedef {"more" | "fewer"} Aim */

/** Working strategies to start from, each with the aim that it plays for.
 * @type {Record<string, { aim: Aim, code: string }>} */
export const EXAMPLES = {
  duck: { aim: "fewer", code: DUCK },
  dump: {
    aim: "fewer",
    code: `function choose({ legal, winning }) {
  const losing = legal.filter((c) => !winning.includes(c));
  const heart = losing.find((c) => c.endsWith("H"));
  return heart ?? losing[0] ?? legal.at(-1);
}
`,
  },
  last: {
    aim: "more",
    code: `function choose({ legal, winning, trick, scores }) {
  const isLast = trick.length === scores.length - 1;
  if (isLast) return winning.at(-1) ?? legal.at(-1);
  return winning[0] ?? legal.at(-1);
}
`,
  },
};

/** The name of the example that some code is, below any comment.
 * @param {string} code */
export const exampleIn = (code) =>
  Object.keys(EXAMPLES).find((name) => code.trimEnd().endsWith(EXAMPLES[name].code.trimEnd()));
