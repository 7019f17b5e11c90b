// The game on the site's table. Every tool reads it here and changes it here.

import { GAME_ATTRIBUTES } from "../element/attributes.js";
import { byId } from "./dom.js";
import { ask } from "./engine.js";

/** @import { TrickTable } from "../element/trick-table.js" */
/** @import { Attributes, Show } from "../engine/types.js" */

/** Why the game changed: the box was read, a deal came from elsewhere, or a tool altered it.
 * @typedef {"read" | "opened" | "altered" | "restored"} Cause */

const PASSAGE_ATTRIBUTES = ["step", "from", "to", "autoplay", "loop"];

export const table = /** @type {TrickTable} */ (byId("table"));

export const game = {
  /** What was asked for.
   * @type {Attributes} */
  asked: {},
  /** The same, with the cards that the solver or a function chose, since the table has neither.
   * @type {Attributes} */
  shown: {},
  /** The game before any "what if".
   * @type {Attributes} */
  original: {},
  /** @type {Attributes} */
  originalShown: {},
};

/** @type {((show: Show, cause: Cause) => void)[]} */
const listeners = [];
let latest = 0;

/** Calls `listener` after each change of game.
 * @param {(show: Show, cause: Cause) => void} listener */
export function onGame(listener) {
  listeners.push(listener);
}

/** On a phone the table is a screen away from the box. This waits for the caret's own scroll. */
export const revealTable = () =>
  requestAnimationFrame(() => table.scrollIntoView({ block: "nearest" }));

/** The step on the table, in full. */
export const presentStep = () => table.show?.steps.find((step) => step.id === table.step);

/** Whether a game has a seat that the table cannot play by itself.
 * @param {Attributes} asked */
export const needsHelp = ({ strategies }) => /most|fewest|custom/.test(strategies ?? "");

/** @param {Attributes} asked */
async function withChosenCards(asked) {
  if (!needsHelp(asked)) return asked;
  const plays = asked.strategies?.includes("custom")
    ? await (await import("./strategy/sandbox.js")).playWithDraft(asked)
    : await ask(asked, (options) => options.plays(() => {}));
  return { ...asked, plays: plays.join() };
}

/**
 * Puts a game on the table, and tells whether it did: a later call overtakes it. If the solver or
 * the user's strategy fails, this throws and the table stays as it was.
 * @param {Attributes} attributes The game's and, unless it is only altered, the view's.
 * @param {Cause} cause
 */
export async function setGame(attributes, cause) {
  const request = ++latest;
  const asked = Object.fromEntries(GAME_ATTRIBUTES.map((name) => [name, attributes[name] || null]));
  // What comes from a link is shown as it is, so that a link never runs code.
  const shown = cause === "restored" ? asked : await withChosenCards(asked);
  if (request !== latest) return false;
  const step = cause === "altered" ? presentStep() : undefined;
  const position = step ? (table.show?.steps.indexOf(step) ?? 0) : 0;
  Object.assign(
    game,
    { asked, shown },
    cause !== "altered" && { original: asked, originalShown: shown },
  );

  const passage = cause === "altered" && {
    from: table.getAttribute("from"),
    to: table.getAttribute("to"),
  };
  const view = {
    ...passage,
    ...attributes,
    step: attributes.step || (asked.seat ? "turn" : "start"),
  };
  for (const name of [...GAME_ATTRIBUTES, ...PASSAGE_ATTRIBUTES]) {
    const value = (name in shown ? shown : /** @type {Attributes} */ (view))[name];
    if (value == null) table.removeAttribute(name);
    else table.setAttribute(name, value);
  }
  await table.ready;
  const { show } = table;
  if (!show) return false;
  if (step && !attributes.step)
    table.step = show.steps[Math.min(position, show.steps.length - 1)].id;
  for (const listener of listeners) listener(show, cause);
  return true;
}
