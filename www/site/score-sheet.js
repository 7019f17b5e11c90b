// A row for each trick and a column for each seat, filled in as the game goes.

import { effect } from "@preact/signals-core";
import { svg } from "../element/dom.js";
import { STAR, SUITS } from "../scene/outlines.js";
import { path } from "../scene/shapes.js";
import { byId, fill, h } from "./dom.js";
import { askNow } from "./engine.js";
import { isCurrent, played } from "./game.js";
import { goTo, presentStep, table } from "./table.js";
import { copyButton } from "./widgets.js";
import { languageTag, speak, t, words } from "./words.js";

/** @import { CardView, Show, Step } from "../engine/types.js" */
/** @import { Played } from "./game.js" */

/** @param {CardView} card
 * @param {Step} step */
function cardButton({ index, suit, label }, { id, middle }) {
  /** @param {MouseEvent} event */
  const onclick = ({ detail: clicks }) => {
    goTo(id);
    // After a click the arrow keys should step. A keyboard's user keeps their place in the sheet.
    if (clicks) table.focus();
  };
  const isLead = middle.length === 1;
  const name = isLead ? words.text("sheet.led", { card: label }) : words.word(label);
  const attributes = { class: isLead ? `${suit} led` : suit, "data-step": id, "aria-label": name };
  const sign = svg({ tag: "svg", traits: { viewBox: "-24 -24 48 48", "aria-hidden": "true" } });
  sign.append(svg(path("", SUITS[suit] ?? STAR)));
  return h("button", { type: "button", ...attributes, onclick }, index, sign);
}

/** Draws the sheet, and returns what each step adds to it, and the totals.
 * @param {Show} show */
function build({ seats, cards, steps, replay }) {
  const rows = replay.hands[0].map(() => seats.map(() => h("td")));
  const entries = steps.map((step) => {
    const cell = step.trick !== null && step.seat !== null && rows[step.trick][step.seat];
    const card = cards.find(({ name }) => name === step.card);
    if (!cell || !card) return undefined;
    if (step.kind !== "taken") return cell.appendChild(cardButton(card, step));
    return cell.appendChild(
      h("small", { "data-step": step.id }, step.gain ? `+${step.gain}` : "✓"),
    );
  });
  const heads = seats.map((seat) =>
    h("th", { scope: "col" }, h("b", {}, `${seat.number}`), speak(h("span"), [seat])),
  );
  const totals = seats.map(() => h("div"));
  const corner = h("th", { scope: "col" }, h("span", { class: "unseen" }, t("sheet.trick")));
  const sum = h("th", { scope: "row", "aria-label": words.text("sheet.total") }, "Σ");
  const tricks = rows.map((cells, trick) =>
    h("tr", {}, h("th", { scope: "row" }, trick + 1), ...cells),
  );
  fill(
    byId("sheet"),
    h("thead", {}, h("tr", {}, corner, ...heads)),
    h("tbody", {}, ...tricks),
    h("tfoot", {}, h("tr", {}, sum, ...totals.map((total) => h("td", {}, total)))),
  ).style.setProperty("--tricks", `${rows.length}`);
  return { entries, totals };
}

/** Shows what has happened up to the present step. It touches only what changes.
 * @param {Show} show
 * @param {ReturnType<typeof build>} sheet */
function reveal({ steps }, { entries, totals }) {
  const step = presentStep.value ?? steps[0];
  const present = steps.indexOf(step);
  for (const [index, entry] of entries.entries()) {
    entry?.classList.toggle("past", index <= present);
    const current = index === present ? "step" : null;
    if (entry && entry.ariaCurrent !== current) entry.ariaCurrent = current;
  }
  for (const [seat, total] of totals.entries()) {
    if (total.textContent !== `${step.scores[seat]}`) total.textContent = `${step.scores[seat]}`;
  }
}

/** @param {Played} game */
function showResult({ show: { line, seats }, portable, about }) {
  const heading = about.isJudged ? "sheet.judge" : "sheet.line";
  const meaning = {
    code: about.isJudged ? "sheet.judge.is" : "sheet.line.is",
    last: seats.length - 1,
  };
  const record = () => askNow(portable, (options) => options.record()) ?? "";
  fill(
    byId("result"),
    h("h3", {}, t(heading)),
    h(
      "div",
      { class: "row" },
      h("output", { id: "judge-line", "aria-live": "off" }, line),
      copyButton("site.copy", () => line),
    ),
    speak(h("p", { class: "hint" }), [about.lineNote ?? meaning]),
    about.canCopyRecord && copyButton("sheet.record", record),
  );
}

export function startScoreSheet() {
  effect(() => {
    if (!played.value || !languageTag.value) return;
    const { show } = played.value;
    const sheet = build(show);
    return effect(() => reveal(show, sheet));
  });
  effect(() => {
    if (!played.value) return;
    showResult(played.value);
    const { about, show } = played.value;
    for (const id of ["scoring", "quick-scoring"]) speak(byId(id), [about.scoring]);
    byId("result").hidden = !show.isFinished || !isCurrent.value;
    byId("quick-line").hidden = byId("result").hidden || !about.isJudged;
    fill(byId("quick-line"), t("sheet.judge.short"), h("code", {}, show.line));
  });
}
