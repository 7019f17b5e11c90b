// The settings of an experiment.

import { h } from "../dom.js";
import { changedRules } from "../rules.js";
import { library } from "../strategy/library.js";
import { strategyChoices } from "../strategy/names.js";
import { button, choicesOf, field } from "../widgets.js";
import { speak, t } from "../words.js";
import { aboutTable, BLANK } from "./plan.js";
import { menu, question } from "./sentence.js";

/** @import { Arg } from "../../words/language.js" */
/** @import { Plan } from "./plan.js" */
/** @import { Choices, Editing } from "./sentence.js" */

/** The fields of a plan that make up each side. */
const SIDES = /** @type {const} */ ([
  { name: "A", lineup: "strategies", rules: "rules", trump: "trump" },
  { name: "B", lineup: "versus", rules: "versusRules", trump: "versusTrump" },
]);

/** @typedef {(typeof SIDES)[number]} Side */

/** @param {Plan} plan */
const sidesOf = (plan) => SIDES.slice(0, plan.mode === "scores" && plan.versus ? 2 : 1);

/** Whether the settings that few need are unfolded. */
let isUnfolded = false;

/**
 * A column of drop-downs for each side.
 * @param {Plan} plan
 * @param {string} id
 * @param {[Arg, (side: Side, attributes: Record<string, string>) => Node | string][]} rows
 */
function grid(plan, id, rows) {
  const sides = sidesOf(plan);
  const heads = sides.map(({ name }) =>
    h("th", { id: `${id}-${name}`, scope: "col" }, t(`lab.${name}`)),
  );
  const lines = rows.map(([label, control], row) => {
    const cells = sides.map((side) => {
      const labels = `${id}-${row}${sides.length > 1 ? ` ${id}-${side.name}` : ""}`;
      return h(
        "td",
        {},
        control(side, { id: `${id}-${side.name}${row}`, "aria-labelledby": labels }),
      );
    });
    return h("tr", {}, speak(h("th", { id: `${id}-${row}`, scope: "row" }), [label]), ...cells);
  });
  return h(
    "table",
    { class: "sides" },
    sides.length > 1 && h("tr", {}, h("td"), ...heads),
    ...lines,
  );
}

/** @param {Editing} editing */
function lineups({ plan, change }) {
  const choices = /** @type {Choices} */ ([
    ...strategyChoices().filter(([name]) => name !== "custom"),
    ...library.value.map(({ key, name }) => [key, name]),
  ]);
  const tables = sidesOf(plan).map(
    (side) => aboutTable({ ...plan, rules: plan[side.rules] }).roles,
  );
  const rows = Array.from(
    { length: Math.max(...tables.map(({ length }) => length)) },
    (_, seat) => {
      const [one, other] = tables.flatMap((roles) => roles[seat] ?? []);
      const label = other && other.code !== one.code ? { code: "lab.either", one, other } : one;
      /** @type {Parameters<typeof grid>[2][number]} */
      const row = [
        label,
        (side, attributes) => {
          const names = plan[side.lineup] ?? [];
          if (plan.mode === "ladder" && seat === plan.seat) return t("ladder.each");
          if (!names[seat]) return "";
          return menu(attributes, choices, names[seat], (name) =>
            change({ [side.lineup]: names.with(seat, name) }),
          );
        },
      ];
      return row;
    },
  );
  return grid(plan, "lab", rows);
}

/** @param {Editing} editing */
function houseRules({ plan, change }) {
  const { rules, trumpChoices } = aboutTable(plan);
  /** @type {Parameters<typeof grid>[2]} */
  const rows = rules.map(({ name, values }, place) => [
    { code: `what-if.rule.${name}` },
    (side, attributes) => {
      const own = aboutTable({ ...plan, rules: plan[side.rules] }).rules;
      return menu(attributes, choicesOf(`house.${name}`, [...values]), own[place].value, (value) =>
        change({ [side.rules]: changedRules(own.with(place, { ...own[place], value })) }),
      );
    },
  ]);
  /** @type {Choices} */
  const trumps = [["", { code: "lab.turned-up" }], ...choicesOf("suit", trumpChoices)];
  if (trumpChoices.length)
    rows.push([
      { code: "title.trump" },
      (side, attributes) =>
        menu(attributes, trumps, plan[side.trump], (trump) => change({ [side.trump]: trump })),
    ]);
  if (!rules.length) return undefined;
  const isChanged = sidesOf(plan).some((side) => plan[side.rules] || plan[side.trump]);
  const open = isUnfolded || isChanged || sidesOf(plan).length > 1;
  const details = h(
    "details",
    { open },
    h("summary", {}, t("lab.rules")),
    grid(plan, "rule", rows),
  );
  details.onchange = () => {
    isUnfolded = true;
  };
  return details;
}

/** @param {Editing} editing */
function extras({ plan, change }) {
  /** @param {string} id
   * @param {string} code
   * @param {boolean} checked
   * @param {Partial<Plan>} toggled */
  const tick = (id, code, checked, toggled) =>
    h(
      "label",
      { class: "row" },
      h("input", { type: "checkbox", id, checked, onchange: () => change(toggled) }),
      t(code),
    );
  if (plan.mode === "find") return undefined;
  if (plan.mode === "ladder")
    return tick("lab-own", "ladder.own", plan.ranksOwn, { ranksOwn: !plan.ranksOwn });
  const second = {
    versus: plan.versus ? undefined : [],
    versusRules: plan.rules,
    versusTrump: plan.trump,
  };
  return tick("lab-compare", "lab.compare", !!plan.versus, second);
}

/** The form's parts, for a plan as it stands.
 * @param {Editing} editing */
export function formParts(editing) {
  const { plan, change, type } = editing;
  const modes = /** @type {const} */ (["scores", "find", "ladder"]).map((mode) => {
    const onclick = () => {
      const where = mode === "find" ? `${aboutTable(plan).measures[0].name}.any>=6` : "";
      if (mode !== plan.mode) change({ mode, where: plan.where || where });
    };
    return button(`mode.${mode}`, onclick, {
      id: `mode-${mode}`,
      "aria-pressed": `${mode === plan.mode}`,
    });
  });
  const game = menu(
    { id: "lab-game" },
    choicesOf("game", ["hearts", "high-card", "ordinary-hearts"]),
    plan.game,
    (game) => {
      const { rules, trump, strategies, versusRules, versusTrump } = BLANK;
      change({
        game,
        rules,
        trump,
        strategies,
        versus: plan.versus && [],
        versusRules,
        versusTrump,
      });
    },
  );
  /** @param {"deals" | "seed"} name */
  const number = (name) => {
    const input = h("input", {
      id: `lab-${name}`,
      value: plan[name],
      inputmode: "numeric",
      autocomplete: "off",
    });
    input.oninput = () => type(() => ({ [name]: input.value }));
    return input;
  };
  return [
    h("div", { class: "modes-of-lab" }, ...modes),
    h("div", { class: "stack asking" }, ...question(editing)),
    lineups(editing),
    extras(editing),
    houseRules(editing),
    h(
      "div",
      { class: "numbers" },
      field({ code: "site.game" }, game),
      field({ code: plan.mode === "find" ? "find.deals" : "lab.deals" }, number("deals")),
      field({ code: "site.seed" }, number("seed")),
    ),
    h("button", { id: "lab-run", class: "primary" }, t("lab.run")),
  ];
}
