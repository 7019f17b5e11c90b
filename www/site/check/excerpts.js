// The user's lines beside the judge's, with the difference marked.

import { h } from "../dom.js";
import { changedStretch } from "../text-area.js";
import { t } from "../words.js";

/** @import { Diagnosis, Excerpt } from "#build/full/engine.js" */

/**
 * A line with its blanks made visible, and marked from where it leaves the other to where they meet again.
 * @param {string} line
 * @param {string} other
 */
function spacing(line, other) {
  const { start, end } = changedStretch(other, line);
  const visible = line.replaceAll("\t", "→").replaceAll("\n", "↵").replace(/\s/g, "·");

  const difference = end > start && h("mark", {}, visible.slice(start, end));
  return h("code", {}, visible.slice(0, start), difference, visible.slice(end));
}

/** @param {Excerpt} excerpt */
function layoutRows({ expected, found }) {
  const lines = {
    right: spacing(expected, found || expected),
    yours: spacing(found || "\n", expected),
  };
  return Object.entries(lines).map(([side, line]) =>
    h("tr", {}, h("th", { scope: "row" }, t(`check.${side}`)), h("td", {}, line)),
  );
}

/** @param {Excerpt} excerpt */
function scoreRow({ deck, expected, pieces }) {
  const marked = pieces.map((piece, at) => (at % 2 ? h("mark", {}, piece) : piece));
  const cells = [[expected], marked].map((line) => h("td", {}, h("code", {}, ...line)));
  return h("tr", {}, h("th", { scope: "row" }, deck + 1), ...cells);
}

/** @param {Diagnosis} diagnosis */
export function excerpts({ verdict, excerpts, wrong }) {
  const isLayout = verdict === "format";
  const headings = ["deck", "right", "yours"].map((name) =>
    h("th", { scope: "col" }, t(`check.${name}`)),
  );
  const rows = isLayout
    ? layoutRows(excerpts[0])
    : [h("tr", {}, ...headings), ...excerpts.map(scoreRow)];
  const count = wrong.length - excerpts.length;
  const note = isLayout ? t("check.blanks") : count > 0 && t("check.more-wrong", { count });
  return h(
    "div",
    { class: "excerpts" },
    h("table", {}, ...rows),
    note && h("p", { class: "hint" }, note),
  );
}
