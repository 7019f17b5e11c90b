// The user's open strategy. It stays in this browser: no link, embed or export carries it.

import { signal } from "@preact/signals-core";
import { remember } from "../kept.js";

/** What a newcomer finds in the editor. */
export const DUCK = `function choose({ legal, winning }) {
  const losing = legal.filter((c) => !winning.includes(c));
  return losing[0] ?? legal.at(-1);
}
`;

const key = remember("open-strategy") ?? "strategy";

/** The setting that holds it, and its code. `library.js` keeps this up to date in the lab. */
export const opened = signal({ key, code: remember(key) ?? DUCK });

/** The code that plays `custom` seats. The table follows it, so it must read a signal. */
export const draft = () => opened.value.code;

addEventListener("storage", () => {
  const { key, code } = opened.value;
  const stored = remember(key) ?? code;
  if (stored !== code) opened.value = { key, code: stored };
});
