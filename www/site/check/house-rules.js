// The rules that an answer is checked by.

import { effect } from "@preact/signals-core";
import { fill, h } from "../dom.js";
import { askNow } from "../engine.js";
import { changedRules } from "../rules.js";
import { button, choicesOf, field, offer } from "../widgets.js";
import { t } from "../words.js";
import { rules, setRules, tableRules } from "./texts.js";

/** @param {string} rules */
const choicesUnder = (rules) => askNow({ rules }, (options) => options.describe()).rules;

export function houseRules() {
  const rows = choicesUnder("").map(({ name, values }) => {
    const select = offer(h("select", { id: `check-${name}` }), choicesOf(`house.${name}`, values));
    select.onchange = () => setRules(changedRules(chosen()));
    return { name, values, select };
  });
  const chosen = () => rows.map(({ select, ...rule }) => ({ ...rule, value: select.value }));
  const summary = h("summary");
  const adopt = button("check.rules.table", () => setRules(tableRules.value), { class: "link" });
  effect(() => {
    const inForce = choicesUnder(rules.value);
    for (const [at, { value }] of inForce.entries()) rows[at].select.value = value;
    const changes = inForce
      .filter(({ value, values }) => value !== values[0])
      .map(({ name, value }) => ({ code: `house.${name}.${value}` }));
    fill(summary, t(changes.length ? "check.rules.house" : "check.rules.usual", { changes }));
    adopt.hidden = !tableRules.value || tableRules.value === rules.value;
  });
  const fields = rows.map(({ name, select }) => field({ code: `check.rules.${name}` }, select));
  const fold = h(
    "details",
    { id: "check-rules" },
    summary,
    h("div", { class: "stack" }, ...fields),
  );
  return [fold, adopt];
}
