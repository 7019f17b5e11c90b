import { badOption, isFault } from "../engine/options.js";
import { describe } from "./arguments.js";

/** @import { Strategy, View } from "./types.js" */

/** The engine's names for a line-up.
 * @param {Strategy[]} [strategies] */
export const strategyNames = (strategies) =>
  strategies?.map((strategy) => (typeof strategy === "function" ? "custom" : strategy)).join();

/** The engine asks for a card by seat alone, so two line-ups must share a seat's function.
 * @param {(Strategy[] | undefined)[]} lineups */
function functionsBySeat(lineups) {
  /** @type {Strategy[]} */
  const functions = [];
  for (const [seat, strategy] of lineups.flatMap((lineup) => [...(lineup ?? []).entries()])) {
    if (typeof strategy !== "function") continue;
    functions[seat] ??= strategy;
    if (functions[seat] !== strategy) throw badOption("versus", "function", "same-function");
  }
  return functions;
}

/**
 * Lends `play` one function that asks each seat's own, and adds what went wrong in them to the
 * engine's fault. An exception must not unwind through wasm, which would leak its memory.
 * @template Result
 * @param {(Strategy[] | undefined)[]} lineups
 * @param {(choose: (view: View) => unknown) => Result} play
 */
export function withFunctions(lineups, play) {
  const functions = functionsBySeat(lineups);
  /** @type {{ card: unknown } | { error: unknown } | undefined} */
  let last;
  try {
    return play((view) => {
      try {
        const card = /** @type {(view: View) => unknown} */ (functions[view.seat])(view);
        last = { card };
        return card;
      } catch (error) {
        last = { error };
        return undefined;
      }
    });
  } catch (thrown) {
    if (!last || !isFault(thrown) || thrown.say[0].code !== "strategy-failed") throw thrown;
    if ("card" in last) {
      thrown.say.splice(1, 0, { code: "strategy-returned", value: describe(last.card) });
      throw thrown;
    }
    const error = last.error instanceof Error ? `${last.error}` : describe(last.error);
    thrown.say.splice(1, 0, { code: "strategy-threw", error });
    throw { ...thrown, cause: last.error };
  }
}
