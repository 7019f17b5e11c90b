// A program, or some parts of it, in the reader's programming language. Its lines and values follow
// a table by `data-when` and `data-show`, as those of any writer's page can.

import { effect, signal } from "@preact/signals-core";
import listings from "#build/listings.js";
import locales from "#build/locales/code.js";
import { addStyles, fill, h } from "../dom.js";
import { remember } from "../kept.js";
import { copyButton } from "../widgets.js";
import { addLocales, labelled, translateAll } from "../words.js";
import styles from "./listing.css";

/** @import { Line } from "./types.js" */

/**
 * @typedef {object} Excerpt
 * @property {string} game
 * @property {string[]} [parts] Without them, it is the whole program.
 * @property {string} [table] The id of the table to follow.
 * @property {string[]} [fields] The values to show, if not all.
 */

addLocales(locales);
addStyles(styles);

const LANGUAGES = { cpp: "C++", py: "Python" };
const language = signal(remember("listing") === "py" ? "py" : "cpp");

/** @param {string} game */
export const listingOf = (game) => listings[game][language.value];

/** The lines of one part, moved to the margin.
 * @param {Line[]} lines
 * @param {string} name */
function partOf(lines, name) {
  const own = lines.filter(({ part }) => part === name);
  while (own.at(-1)?.html === "") own.pop();
  return own.map((line) => ({ ...line, indent: Math.max(0, line.indent - own[0].indent) }));
}

/** @param {Excerpt} excerpt */
function linesOf({ game, parts }) {
  const { lines } = listingOf(game);
  const gap = { part: "", indent: 0, html: "" };
  // One language may have no need of a part.
  const found = parts?.map((name) => partOf(lines, name)).filter(({ length }) => length);
  return found?.flatMap((part) => [gap, ...part]).slice(1) ?? lines;
}

/** @param {Line} line
 * @param {string} [table] */
function row({ indent, html, when }, table) {
  const follows = table && when ? { "data-table": table, "data-when": when } : {};
  const element = h("span", { class: "line", style: `--indent:${indent}ch`, ...follows });
  element.innerHTML = `${" ".repeat(indent)}${html}\n`;
  return element;
}

/** @param {Excerpt} excerpt */
function valuesOf({ game, table, fields = listingOf(game).fields }) {
  /** @param {string} field */
  const pair = (field) =>
    h("div", {}, h("dt", {}, field), h("dd", { "data-table": table, "data-show": field }));
  return table ? fields.map(pair) : [];
}

/**
 * @param {() => Excerpt} excerpt It may read signals.
 * @param {(Node | string)[]} controls More buttons, after Copy.
 */
export function listing(excerpt, ...controls) {
  const [code, values] = [h("code"), h("dl", { class: "values" })];
  const choices = Object.entries(LANGUAGES).map(([name, label]) => {
    /** @param {{ currentTarget: HTMLElement }} event */
    const onclick = ({ currentTarget: pressed }) => {
      // Every listing on the page changes its height, and this one must stay under the pointer.
      const { top } = pressed.getBoundingClientRect();
      language.value = remember("listing", name) ?? name;
      scrollBy(0, pressed.getBoundingClientRect().top - top);
    };
    return h("button", { type: "button", value: name, onclick }, label);
  });
  const copy = copyButton("site.copy", () => code.textContent ?? "");
  effect(() => {
    const shown = excerpt();
    for (const choice of choices) choice.ariaPressed = `${choice.value === language.value}`;
    translateAll(fill(code, ...linesOf(shown).map((line) => row(line, shown.table))));
    fill(values, ...valuesOf(shown));
    copy.hidden = Boolean(shown.parts);
  });
  const group = h("div", { role: "group", ...labelled("code.language") }, ...choices);
  return h(
    "div",
    { class: "listing" },
    h("div", { class: "row bar" }, group, copy, ...controls),
    h("pre", { translate: "no" }, code),
    values,
  );
}
