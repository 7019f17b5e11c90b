// The user's lines beside the judge's, with the difference marked.

import { h } from "../dom.js";
import { t } from "../words.js";

/** @import { Diagnosis } from "../../api/types.js" */

/**
 * A line with the pieces marked that the other line does not have in the same columns.
 * @param {string} line
 * @param {string} other
 * @param {RegExp} pieces
 * @param {(piece: string) => string} spell
 */
function marked(line, other, pieces, spell) {
  const parts = [...line.matchAll(pieces)].map(({ 0: piece, index }) =>
    other.startsWith(piece, index) ? spell(piece) : h("mark", {}, spell(piece)),
  );
  return h("code", {}, ...parts);
}

/** @param {string} piece */
const showBlanks = (piece) => piece.replace(/\t/, "→").replace(/\n/, "↵").replace(/\s/, "·");

/** @param {Diagnosis["excerpts"][number]} excerpt */
function layoutRows({ expected, found }) {
  return /** @type {const} */ ([
    ["check.right", marked(expected, expected, /[^]/gu, showBlanks)],
    ["check.yours", marked(found || "\n", expected, /[^]/gu, showBlanks)],
  ]).map(([label, line]) => h("tr", {}, h("th", { scope: "row" }, t(label)), h("td", {}, line)));
}

/** @param {Diagnosis["excerpts"][number]} excerpt */
function scoreRow({ deck, expected, found }) {
  // In another layout the columns do not line up, and marks would only mislead.
  const yardstick = found.length === expected.length ? expected : found;
  const yours = marked(found, yardstick, /\d{1,3}(?=(\d{3})*(\D|$))|\D+/g, String);
  const cells = [h("code", {}, expected), yours].map((line) => h("td", {}, line));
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
