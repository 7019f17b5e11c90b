// The ways to put another deal on the table. Each leaves the earlier work for Undo and Back.

import { batch, effect, untracked } from "@preact/signals-core";
import { checkSize } from "../engine/options.js";
import { askNow, fullEngine } from "./engine.js";
import { orFault } from "./faults.js";
import { played, playNow } from "./game.js";
import { recall } from "./kept.js";
import { chosenDeck, isBoxOnTable } from "./reading.js";
import { changedRules, ownRules } from "./rules.js";
import { beginWork, state, untouched, update } from "./store.js";
import { isLong } from "./text-area.js";

/** @import { Attributes } from "../engine/types.js" */
/** @import { Source, Work } from "./store.js" */

/** @param {Attributes} attributes */
const given = (attributes) =>
  Object.fromEntries(Object.entries(attributes).filter(([, value]) => value));

/** A deal as the box shows it. Where cards are played at random, only the play pastes back the same.
 * @param {Attributes} game */
export function boxTextOf({ deal, game, rules, seed, names }) {
  const record = askNow(
    { deal, game, rules, seed, names },
    (options) => options.describe().canCopyRecord && options.record(),
  );
  // Its wide commas would not fit the box.
  return record ? record.replaceAll("，", " ") : (deal ?? "");
}

/**
 * The work that starts from a game. Throws if it cannot be played.
 * @param {Attributes} attributes A `deal`, or the `game`, `seed` and `index` of a shuffled one.
 */
export function workFor({ index, step = null, ...others }) {
  const options = given({ game: others.deal && others.game, rules: others.rules });
  const deal = askNow({ index, ...others, trump: null }, (options) => options.text());
  const game = given({ ...others, game: null, ...options, deal });
  playNow(game);
  const source = { text: boxTextOf({ ...game, deal: others.deal ?? deal }), deal, options };
  return { ...untouched(), source, game, step };
}

const rulesInForce = () => changedRules(played.peek()?.about.rules ?? []);

/** House rules hold from deal to deal, as a change to each, where the deal has none of its own.
 * @param {Attributes} game
 * @param {string} rules
 * @returns {Attributes} */
function carried(game, rules) {
  const fits = rules && !game.rules && ownRules(game) === "";
  return fits && orFault(() => playNow({ ...game, rules })).value ? { rules } : {};
}

/** Puts a game in the box and on the table. Without a `step`, it plays from the start.
 * @param {Attributes} attributes
 * @param {string} [tab] The tab to go to, if it is not the present one. */
export async function openDeal(attributes, tab) {
  await fullEngine();
  beginWork({ ...workFor(attributes), ...(tab && { tab }) });
}

/** Deals a game from a seed, or from a new one, under the rules in force. Where a game has
 * experts, they play it, and one who was playing against them gets another hand.
 * @param {string} game
 * @param {string} [seed] */
export async function shuffle(game, seed) {
  const { freshSeed } = await fullEngine();
  const { experts } = askNow({ game }, (options) => options.describe());
  const { show, portable } = played.peek() ?? {};
  const seat = experts && show?.replay.game === game ? portable?.seat : null;
  const lineup = { strategies: experts, seat, step: seat && "turn" };
  const work = workFor({ game, seed: seed || `${freshSeed()}`, ...lineup });
  beginWork({ ...work, changes: carried(work.game, rulesInForce()) });
}

/** Starts on the game that the box gives, if it gives one. */
function takeChosenDeck() {
  const { game, index = null, staging: staged = {} } = chosenDeck.value ?? {};
  if (!game) return;
  const { step = null, from, to, loop, view, hide, quiz, notes } = staged;
  const passage = given({ from, to, view, hide, quiz, notes });
  const shown = Object.keys(passage).length && { passage: { ...passage, loop }, isInPassage: true };
  const changes = carried(game, rulesInForce());
  update({ ...untouched(), deck: index, game, staged, step, changes, ...shown });
}

/** Keeps the state's game up with the box. */
export const followBox = () =>
  effect(() => {
    if (chosenDeck.value?.game && !isBoxOnTable.value) untracked(takeChosenDeck);
  });

/** Begins work on another text or deck. Until that gives a game, the table keeps the last one.
 * @param {Partial<Work>} work */
function beginReading(work) {
  const { rules } = state.changes.value;
  const changes = rules ? { rules } : {};
  beginWork({ ...untouched(), step: state.step.value, changes, ...work });
  takeChosenDeck();
}

/** Puts the user's text in the box, in place of what it holds. Throws if it is too large.
 * @param {string} text */
export function replaceText(text) {
  checkSize(text);
  /** A text area has only one kind of line end.
   * @type {Source} */
  const source = { text: isLong(text) ? text : text.replace(/\r\n?/g, "\n"), isOwn: true };
  const rules = rulesInForce();
  batch(() => {
    beginReading({ source });
    // Four hands need no question when the rules in force are for four.
    if (!rules || !chosenDeck.value?.fault?.offers?.some(({ option }) => option === "rules"))
      return;
    update({ source: { ...source, options: { rules } } });
    if (!chosenDeck.value?.game) update({ source });
  });
}

/**
 * Changes the text or how it is read. Work that made sense is left as it was, so that Back never
 * finds a game beside half-typed text.
 * @param {Partial<Source>} changes
 */
export function editSource(changes) {
  const madeSense = isBoxOnTable.value;
  const source = { ...state.source.value, deal: undefined, isCut: false, ...changes };
  batch(() => {
    if (state.changes.value.deal) return beginReading({ source });
    update({ source });
    if (madeSense && !isBoxOnTable.value) beginWork({});
  });
}

/** @param {number} deck */
export function chooseDeck(deck) {
  if (deck !== chosenDeck.value?.index) batch(() => beginReading({ deck }));
}

/** Kept work, if the browser still has it. A text that it lost gives way to the deck last seen.
 * @param {string | null | undefined} id
 * @returns {Work | undefined} */
export function keptWork(id) {
  const work = (id && recall(id)) || undefined;
  if (work?.source.text !== null) return work && { ...untouched(), ...work };
  const { deal, game, rules } = work.game;
  const source = { text: deal, deal, options: given({ game, rules }), isCut: true };
  return { ...work, source, deck: null, staged: {} };
}

/** Brings back the work that the present one took the place of. */
export function undoWork() {
  const work = keptWork(state.previous.value);
  if (work) beginWork(work);
}
