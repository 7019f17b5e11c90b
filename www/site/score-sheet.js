// A row for each trick and a column for each seat, filled in as the game goes.

import { effect } from "@preact/signals-core";
import { pip } from "../scene/art.js";
import { byId, fill, h } from "./dom.js";
import { askNow } from "./engine.js";
import { isCurrent, played } from "./game.js";
import { goTo, presentStep, table } from "./table.js";
import { copyButton } from "./widgets.js";
import { languageTag, speak, t, words } from "./words.js";

/** @import { Card, Show } from "../engine/types.js" */

const sheet = byId("sheet", HTMLTableElement);

/**
 * @param {Card} card
 * @param {string} step
 */
function cardButton({ index, suit, label }, step) {
  /** @param {MouseEvent} event */
  const go = ({ detail: clicks }) => {
    goTo(step);
    // After a click the arrow keys should step. A keyboard's user keeps their place in the sheet.
    if (clicks) table.shadowRoot?.querySelector("div")?.focus();
  };
  const control = h("button", {
    type: "button",
    class: suit,
    "data-step": step,
    "aria-label": words.word(label),
    onclick: go,
  });
  control.innerHTML = `${index || 20}<svg viewBox="-12 -12 24 24" aria-hidden="true">${pip(suit, 0, 0, 1)}</svg>`;
  return control;
}

/** @param {Show} show */
function build({ seats, cards, steps, replay }) {
  const rows = Array.from(replay.hands[0], (_, trick) => {
    const cells = seats.map(() => h("td"));
    for (const step of steps.filter(({ id }) => id.startsWith(`${trick + 1}.`))) {
      const card = /** @type {Card} */ (cards.find(({ name }) => name === step.middle.at(-1)));
      cells[step.seat ?? 0].append(cardButton(card, step.id));
    }
    const taken = replay.tricks[trick];
    if (taken) {
      cells[taken.winner].append(
        h("small", { "data-step": trick + 1 }, taken.points ? `+${taken.points}` : "✓"),
      );
    }
    return h("tr", {}, h("th", { scope: "row" }, trick + 1), ...cells);
  });
  const corner = h("th", { scope: "col" }, h("span", { class: "unseen" }, t("sheet.trick")));
  fill(
    sheet,
    h(
      "thead",
      {},
      h("tr", {}, corner, ...seats.map((seat) => speak(h("th", { scope: "col" }), [seat]))),
    ),
    h("tbody", {}, ...rows),
    h(
      "tfoot",
      {},
      h(
        "tr",
        {},
        h("th", { scope: "row", "aria-label": words.text("sheet.total") }, "Σ"),
        ...seats.map(() => h("td")),
      ),
    ),
  );
}

/** Shows what has happened up to the present step. */
function reveal() {
  const [steps, step] = [played.value?.show.steps ?? [], presentStep.value];
  if (!step) return;
  const past = new Set(steps.slice(0, steps.indexOf(step) + 1).map(({ id }) => id));
  for (const entry of sheet.querySelectorAll("[data-step]")) {
    const id = entry.getAttribute("data-step") ?? "";
    entry.toggleAttribute("hidden", !past.has(id));
    entry.ariaCurrent = id === step.id ? "step" : null;
  }
  for (const [seat, total] of sheet.querySelectorAll("tfoot td").entries()) {
    total.textContent = `${step.scores[seat]}`;
  }
}

/** @param {import("./game.js").Played} game */
function showResult({ show: { line, replay }, portable }) {
  const { seed, trump, strategies, plays, seat } = portable;
  const isRandom = replay.tricks[0]?.plays[0].reason === "random";
  const isJudged = !(trump || strategies || plays || seat || (isRandom && Number(seed)));
  const record = () => askNow(portable, (options) => options.record() ?? "");
  const isFinished = replay.tricks.length === replay.hands[0].length;
  byId("result").hidden = !isFinished || !isCurrent.value;
  fill(
    byId("result"),
    h("h3", {}, t(isJudged ? "sheet.judge" : "sheet.line")),
    h(
      "div",
      { class: "row" },
      h("output", { id: "judge-line", "aria-live": "off" }, line),
      copyButton("site.copy", () => line),
    ),
    !isJudged &&
      h("p", { class: "hint" }, t(isRandom && !strategies ? "sheet.other-seed" : "sheet.altered")),
    replay.names && !replay.trump && copyButton("sheet.record", record),
  );
}

export function startScoreSheet() {
  effect(() => {
    if (!played.value || !languageTag.value) return;
    build(played.value.show);
    return effect(reveal);
  });
  effect(() => played.value && showResult(played.value));
}
