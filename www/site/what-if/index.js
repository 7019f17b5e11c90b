// The "What if" tab: change the game on the table, or play one of its seats.

import tools from "#build/locales/tools.js";
import { isFault, withOptions } from "../../engine/options.js";
import { addStyles, byId, fill, h } from "../dom.js";
import { fullEngine } from "../engine.js";
import { game, onGame, table } from "../game.js";
import { strategyChoices } from "../strategy/names.js";
import { openTab } from "../tabs.js";
import { button, choicesOf, field, offer } from "../widgets.js";
import { addLocales, problem, speak, t } from "../words.js";
import { alter, isAltered, retrace, trail } from "./changes.js";
import { changeInScores, reachOfCards, readersResult } from "./outcome.js";
import { startPicking } from "./picking.js";
import styles from "./what-if.css";

/** @import { Arg } from "../../words/language.js" */

/** Lets the other seats answer the reader's card, unless it was the game's last. */
const playOn = () => table.step !== "end" && table.play();

/** @param {HTMLElement} panel */
export async function mount(panel) {
  addLocales(tools);
  addStyles(styles);
  const engine = await fullEngine();
  const trouble = h("div", { role: "alert" });
  const outcome = h("div", { id: "outcome", class: "card stack", role: "status" });

  /** @param {() => unknown} change */
  async function attempt(change) {
    fill(trouble);
    try {
      await change();
    } catch (thrown) {
      const rule = isFault(thrown) && thrown.say[0].code === "illegal-play" && thrown.say[0].rule;
      fill(trouble, problem(rule ? { say: [rule] } : thrown));
    }
    render();
  }
  const setPicking = startPicking(engine, attempt);

  const advice = h("p", { class: "hint" }, t("what-if.swap.hint"));
  const modes = /** @type {const} */ (["swap", "play"]).map((mode) => {
    const onchange = () => {
      setPicking({ mode });
      fill(advice, t(`what-if.${mode}.hint`));
      if (mode === "play" && !/^\d+\./.test(table.step))
        table.step = /^\d/.test(table.step) ? `${table.step}.1` : "1.1";
      table.pause();
    };
    return h(
      "label",
      {},
      h("input", { type: "radio", name: "mode", checked: mode === "swap", onchange }),
      t(`what-if.${mode}`),
    );
  });
  const picking = h("div", { class: "stack" }, h("div", { class: "modes" }, ...modes), advice);

  const trump = h("select", {
    id: "trump",
    onchange: () => attempt(() => alter({ trump: trump.value, plays: null })),
  });
  const trumpField = field({ code: "title.trump" }, trump);
  const seat = h("select", {
    id: "seat",
    onchange: () =>
      attempt(() => alter({ seat: seat.value, plays: null, step: seat.value && "turn" })),
  });
  const lineup = h("div", { class: "lineup" });
  const selects = Array.from({ length: 5 }, (_, index) =>
    h("select", { id: `strategy-${index}`, onchange: changeLineup }),
  );
  function changeLineup() {
    const strategies = selects
      .slice(0, table.show?.seats.length)
      .map(({ value }) => value)
      .join();
    attempt(() => alter({ strategies, plays: null }));
  }

  /** @type {import("../../api/types.js").Solution | undefined} */
  let hints;
  const hintNote = h("p", { class: "hint" });
  const hint = button("seat.hint", () =>
    attempt(() => {
      hints = withOptions(engine, game.shown, (options) => options.solve());
      setPicking({ hints });
      table.pause();
      table.step = "turn";
    }),
  );
  const undo = button("what-if.undo", () => attempt(() => retrace("undo")));
  const redo = button("what-if.redo", () => attempt(() => retrace("redo")));
  const reset = button("what-if.reset", () => attempt(() => alter(game.original)));

  function render() {
    const { show } = table;
    if (!show) return;
    const { asked } = game;
    const isWaiting = show.steps.at(-1)?.id === "turn";
    const own = withOptions(engine, { deal: asked.deal }, (options) => options.defaultStrategy());
    const strategies = show.seats.map((_, index) => asked.strategies?.split(",")[index] ?? own);

    /** @type {(value: string, label: Arg) => [string, Arg]} */
    const choice = (value, label) => [value, label];
    offer(
      trump,
      [choice("", { code: "what-if.turned-up" }), ...choicesOf("suit", [..."CDHS"])],
      asked.trump,
    );
    offer(
      seat,
      [
        choice("", { code: "seat.none" }),
        ...show.seats.map((label, index) => choice(`${index}`, label)),
      ],
      asked.seat,
    );
    const focused = document.activeElement;
    fill(
      lineup,
      ...show.seats.map((label, index) => {
        selects[index].disabled = asked.seat === `${index}`;
        return h(
          "label",
          {},
          speak(h("span"), [label]),
          offer(selects[index], strategyChoices([own]), strategies[index]),
        );
      }),
    );
    if (lineup.contains(focused)) /** @type {HTMLElement} */ (focused).focus();

    trumpField.hidden = !show.replay.trump;
    picking.hidden = !!asked.seat;
    hint.hidden = hintNote.hidden = !isWaiting;
    const facesRandom = strategies.some(
      (name, index) => name === "random" && `${index}` !== asked.seat,
    );
    speak(hintNote, [
      { code: "seat.hint.note" },
      ...(facesRandom ? [{ code: "seat.hint.random" }] : []),
    ]);
    undo.disabled = !trail.undo.length;
    redo.disabled = !trail.redo.length;
    reset.disabled = !isAltered();
    const isComparable = isAltered() && !asked.seat && !game.original.seat;
    fill(
      outcome,
      ...(asked.seat && !isWaiting
        ? readersResult(engine, show)
        : isComparable
          ? changeInScores(engine, show)
          : []),
    );
    if (hints) fill(outcome, ...reachOfCards(hints, show));
    edit.hidden = !strategies.includes("custom");
  }
  const edit = button("what-if.edit", () => openTab("lab").then(() => byId("code").focus()), {
    class: "link",
  });

  fill(
    panel,
    h(
      "section",
      { class: "card stack" },
      h("h2", {}, t("tab.what-if")),
      picking,
      h("div", { class: "row even" }, trumpField, field({ code: "seat.label" }, seat)),
      hint,
      hintNote,
      trouble,
      h("h3", {}, t("what-if.strategies")),
      lineup,
      edit,
      h("div", { class: "row even" }, undo, redo, reset),
    ),
  );
  byId("under-table").append(outcome);
  table.addEventListener("cardpick", (event) => {
    if (table.step !== "turn") return;
    event.preventDefault();
    const plays = [...(table.show?.plays ?? []), /** @type {CustomEvent} */ (event).detail.card];
    attempt(() => alter({ plays: plays.join() }).then(playOn));
  });
  addEventListener("keydown", (event) => {
    const isUndoKey = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    if (!isUndoKey || panel.hidden || document.activeElement?.matches("textarea, #seed")) return;
    (event.shiftKey ? redo : undo).click();
  });
  onGame((_, cause) => {
    hints = undefined;
    // Every alteration comes through `attempt`, which renders once Undo knows of it.
    if (cause !== "altered") render();
  });
  render();
  if (!game.asked.seat) table.pause();
}
