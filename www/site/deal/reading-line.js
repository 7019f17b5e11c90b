// Says how the text was read, and offers what follows from that.

import { effect } from "@preact/signals-core";
import { editSource, keptWork } from "../actions.js";
import { byId, fill, h } from "../dom.js";
import { askNow } from "../engine.js";
import { asked, isCurrent, played } from "../game.js";
import { chosenDeck, decks } from "../reading.js";
import { state } from "../store.js";
import { button, copyButton } from "../widgets.js";
import { speak, t } from "../words.js";

/** Full hands as the judge's input, if they were not given as that already. */
function judgesDeck() {
  if (!isCurrent.value || !decks.value) return undefined;
  const { source, changes } = state;
  const { game, rules, deal } = asked.value;
  // The game's own text is a deck wherever it can be, so it is the user's that is asked about.
  const isWritten = decks.value.decks === 1 && !changes.value.deal;
  const written = isWritten
    ? { ...source.value.options, deal: source.value.text }
    : { game, rules, deal };
  return askNow(written, (options) => options.describe()).canCopyDeck
    ? askNow({ game, rules, deal }, (options) => options.deck())
    : undefined;
}

/** Whether the deal before the user's text had house rules, which that text could not take. */
function hasDroppedRules() {
  const { source, previous, undo } = state;
  if (!isCurrent.value || !source.value.isOwn || undo.value.length) return false;
  const before = keptWork(previous.value);
  return !played.value?.show.houseRules && !!before?.changes.rules;
}

export function startReadingLine() {
  effect(() => {
    const reading = !state.changes.value.deal && decks.value?.reading(chosenDeck.value?.index ?? 0);
    speak(byId("reading"), reading ? [reading] : []);
  });
  effect(() => {
    const { options = {}, text } = state.source.value;
    const isSteered = Object.keys(options).length > 0 && text.trim() !== "";
    const afresh = button("deal.afresh", () => editSource({ options: {} }), { class: "link" });
    const [deck, isDoubtful] = [
      judgesDeck(),
      chosenDeck.value?.fault || options.dealer || options.as,
    ];
    fill(
      byId("deal-extras"),
      isSteered && isDoubtful && h("p", { class: "hint" }, t("deal.steered"), " ", afresh),
      hasDroppedRules() && h("p", { class: "notice" }, t("deal.rules-dropped")),
      deck && copyButton("deal.copy-deck", () => deck),
    );
  });
}
