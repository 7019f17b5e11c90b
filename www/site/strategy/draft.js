// The user's own strategy. It stays in this browser: no link, embed or export carries it.

import { signal } from "@preact/signals-core";
import { remember } from "../kept.js";
import { words } from "../words.js";

/** Working strategies to start from. Each follows a comment in the reader's language. */
export const STARTERS = {
  duck: `function choose({ legal, winning }) {
  const losing = legal.filter((c) => !winning.includes(c));
  return losing[0] ?? legal.at(-1);
}`,
  last: `function choose({ legal, winning, trick, scores }) {
  const isLast = trick.length === scores.length - 1;
  if (isLast) return winning.at(-1) ?? legal.at(-1);
  return winning[0] ?? legal.at(-1);
}`,
  dump: `function choose({ legal, winning }) {
  const losing = legal.filter((c) => !winning.includes(c));
  const heart = losing.find((c) => c.endsWith("H"));
  return heart ?? losing[0] ?? legal.at(-1);
}`,
};

/** @param {keyof typeof STARTERS} name */
export const starter = (name) => `// ${words.text(`starter.${name}`)}\n${STARTERS[name]}\n`;

const edited = signal(/** @type {string | undefined} */ (undefined));

/** The code that plays `custom` seats. The table follows it, so it must read a signal. */
export const draft = () => edited.value ?? remember("strategy") ?? starter("duck");

/** Keeps the draft, if it is the user's own work, before an example takes its place. */
export function setDraftAside() {
  const isExample = Object.values(STARTERS).some((code) => draft().trimEnd().endsWith(code));
  if (!isExample) setAside = remember("strategy-aside", draft());
}

/** @type {string | undefined} */
export let setAside = remember("strategy-aside");

/** @param {string} code */
export function saveDraft(code) {
  edited.value = code;
  remember("strategy", code);
}
