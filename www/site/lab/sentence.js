// The question itself, as menus that read as a sentence.

import { h } from "../dom.js";
import { button, choicesOf, offer } from "../widgets.js";
import { labelled, locales, t, words } from "../words.js";
import { aboutTable, conditionsOf, whereOf } from "./plan.js";

/** @import { Arg } from "../../words/language.js" */
/** @import { Condition, Plan } from "./plan.js" */
/** @typedef {[string, Arg][]} Choices */
/** @typedef {{ plan: Plan, change(changes: Partial<Plan>): void, type(changes: () => Partial<Plan>): void }} Editing */

const SIGNS = [">=", "=", "<=", ">", "<", "!="];

/**
 * A drop-down that tells of each choice.
 * @param {Record<string, unknown>} attributes
 * @param {Choices} choices
 * @param {string} value
 * @param {(value: string) => void} onChoose
 */
export function menu(attributes, choices, value, onChoose) {
  const select = offer(h("select", attributes), choices, value);
  select.onchange = () => onChoose(select.value);
  return select;
}

/** A template with controls in its slots, which each language puts in its own order.
 * @param {string} code
 * @param {Record<string, Node | string>} slots */
function sentence(code, slots) {
  const pieces = locales[words.tag][code].split(/{(\w+)}/);
  const parts = pieces.map((piece, at) => (at % 2 ? slots[piece] : piece.trim()));
  return h("div", { class: "sentence" }, ...parts.filter(Boolean));
}

/** @param {Plan} plan
 * @returns {Choices} */
const seatsOf = (plan) => aboutTable(plan).roles.map((role, seat) => [`${seat}`, role]);

/** @param {Editing} editing
 * @param {Condition} condition
 * @param {number} place */
function conditionRow({ plan, change, type }, condition, place) {
  const { measures, trumpChoices } = aboutTable(plan);
  const { name, seat, value } = condition;
  /** @param {string} part */
  const named = (part) => ({ id: `where-${part}-${place}`, ...labelled(`where.${part}`) });
  /** @param {Partial<Condition>} changes */
  const edited = (changes) => {
    const all = conditionsOf(plan.where);
    return { where: whereOf(all.with(place, { ...all[place], ...changes })) };
  };
  /** @param {string} subject */
  const measuresOf = (subject) =>
    measures.flatMap(({ name, hasSeat }) => {
      const owner = name === "trump" ? name : hasSeat ? "seat" : "game";
      return owner === (/^(trump|game)$/.test(subject) ? subject : "seat") ? name : [];
    });
  const subject = seat ?? (name === "trump" ? name : "game");
  const followsAny = conditionsOf(plan.where).some((it, at) => at < place && it.seat === "any");
  const others = ["any", ...(followsAny ? ["same"] : []), "game", "trump"];
  const subjects = choicesOf(
    "subject",
    others.filter((other) => measuresOf(other).length),
  );
  /** @param {string} chosen */
  const setSubject = (chosen) => {
    const names = measuresOf(chosen);
    const seat = /^(trump|game)$/.test(chosen) ? undefined : chosen;
    if (names.includes(name)) return change(edited({ seat }));
    const start =
      chosen === "trump" ? { sign: "=", value: trumpChoices[0] } : { sign: ">=", value: "1" };
    change(edited({ seat, name: names[0], ...start }));
  };
  /** @param {"sign" | "name" | "value"} part
   * @param {Choices} choices */
  const part = (part, choices) =>
    menu(named(part), choices, condition[part], (chosen) => change(edited({ [part]: chosen })));
  const number = h("input", { ...named("value"), value, inputmode: "numeric", maxlength: 3 });
  number.oninput = () =>
    type(() => edited({ value: number.value.normalize("NFKC").replace(/[,\s]/g, "") }));
  const rest =
    name === "trump"
      ? [part("sign", choicesOf("is", ["=", "!="])), part("value", choicesOf("suit", trumpChoices))]
      : [
          part("sign", choicesOf("has", SIGNS)),
          number,
          part("name", choicesOf("measure", measuresOf(subject))),
        ];
  const remove = () => change({ where: whereOf(conditionsOf(plan.where).toSpliced(place, 1)) });
  return h(
    "div",
    { class: "sentence condition" },
    t(place ? "where.and" : "where.first"),
    menu(named("subject"), [...seatsOf(plan), ...subjects], subject, setSubject),
    ...rest,
    h("button", { type: "button", class: "remove", onclick: remove, ...named("remove") }, "×"),
  );
}

/** @param {Editing} editing */
function conditionRows(editing) {
  const { plan, change } = editing;
  const add = () => {
    const { name } = aboutTable(plan).measures[0];
    const first = { name, seat: `${plan.seat}`, sign: ">=", value: "1" };
    change({ where: whereOf([...conditionsOf(plan.where), first]) });
  };
  return [
    ...conditionsOf(plan.where).map((condition, place) => conditionRow(editing, condition, place)),
    h("div", {}, button("where.add", add, { id: "where-add", class: "link" })),
  ];
}

/** @param {Editing} editing */
export function question(editing) {
  const { plan, change, type } = editing;
  const [by, bySeat] = plan.by.split(".");
  const seat = menu(
    { id: "lab-seat", ...labelled("lab.seat") },
    seatsOf(plan),
    `${plan.seat}`,
    (seat) => change({ seat: +seat, ...(bySeat === `${plan.seat}` && { by: `${by}.${seat}` }) }),
  );
  const aims = choicesOf("lab.aim", ["more", "fewer"]);
  const aim = menu({ id: "lab-aim", ...labelled("lab.aim") }, aims, plan.aim, (aim) =>
    change({ aim: aim === "more" ? aim : "fewer" }),
  );
  if (plan.mode === "ladder")
    return [sentence("ask.ladder", { seat }), sentence("ask.aim", { aim })];
  if (plan.mode === "find") {
    const count = h("input", {
      id: "lab-wanted",
      value: plan.count,
      inputmode: "numeric",
      ...labelled("lab.count"),
    });
    count.oninput = () => type(() => ({ count: count.value }));
    return [sentence("ask.find", { count }), ...conditionRows(editing)];
  }
  const { measures } = aboutTable(plan);
  const groupings = choicesOf("by", ["", ...measures.map(({ name }) => name)]);
  const measure = menu({ id: "lab-by", ...labelled("lab.by") }, groupings, by, (name) => {
    const hasSeat = measures.find((measure) => measure.name === name)?.hasSeat;
    change({ by: hasSeat ? `${name}.${bySeat ?? plan.seat}` : name });
  });
  const whose = menu(
    { id: "lab-whose", ...labelled("where.subject") },
    seatsOf(plan),
    bySeat,
    (seat) => change({ by: `${by}.${seat}` }),
  );
  return [
    sentence("ask.scores", { seat }),
    bySeat ? sentence("ask.by-seat", { measure, whose }) : sentence("ask.by", { measure }),
    ...conditionRows(editing),
  ].concat(plan.by && !plan.versus ? [] : sentence("ask.aim", { aim }));
}
