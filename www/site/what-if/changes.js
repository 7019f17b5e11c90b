// Altering the game on the table. Undo is a list of earlier games.

import { game, onGame, setGame } from "../game.js";

/** @import { Attributes } from "../../engine/types.js" */

/** @type {{ undo: Attributes[], redo: Attributes[] }} */
export const trail = { undo: [], redo: [] };

onGame((_, cause) => {
  if (cause !== "altered") Object.assign(trail, { undo: [], redo: [] });
});

/** Changes some attributes of the game. If it then cannot be played, this throws.
 * @param {Attributes} changes */
export async function alter(changes) {
  const before = game.asked;
  await setGame({ ...before, ...changes }, "altered");
  trail.undo.push(before);
  trail.redo = [];
}

/** @param {"undo" | "redo"} direction */
export async function retrace(direction) {
  const [before, next] = [game.asked, trail[direction].at(-1)];
  if (!next) return;
  await setGame(next, "altered");
  trail[direction].pop();
  trail[direction === "undo" ? "redo" : "undo"].push(before);
}

export const isAltered = () => JSON.stringify(game.asked) !== JSON.stringify(game.original);
