// Altering the game on the table. Undo is a list of earlier games.

import { game, onGame, setGame } from "../game.js";

/** @import { Attributes } from "../../engine/types.js" */

/** @type {{ undo: Attributes[], redo: Attributes[] }} */
export const trail = { undo: [], redo: [] };

onGame((_, cause) => {
  if (cause !== "altered") Object.assign(trail, { undo: [], redo: [] });
});

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** The user's strategy takes time to play, and each change builds on the one before.
 * @param {() => Promise<void>} change */
function inTurn(change) {
  const done = queue.then(change);
  queue = done.catch(() => {});
  return done;
}

/** Changes some attributes of the game. If it then cannot be played, this throws.
 * @param {Attributes} changes */
export const alter = (changes) =>
  inTurn(async () => {
    const before = game.asked;
    if (!(await setGame({ ...before, ...changes }, "altered"))) return;
    trail.undo.push(before);
    trail.redo = [];
  });

/** @param {"undo" | "redo"} direction */
export const retrace = (direction) =>
  inTurn(async () => {
    const [before, next] = [game.asked, trail[direction].at(-1)];
    if (!next || !(await setGame(next, "altered"))) return;
    trail[direction].pop();
    trail[direction === "undo" ? "redo" : "undo"].push(before);
  });

export const isAltered = () => JSON.stringify(game.asked) !== JSON.stringify(game.original);
