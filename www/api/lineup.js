import { isFault } from "../engine/options.js";
import { describe } from "./arguments.js";
import { placeOf, sideAt, unpackView } from "./view.js";

/** @import { Strategy, View } from "./types.js" */

/** The engine's names for a line-up.
 * @param {Strategy[]} [strategies] */
export const strategyNames = (strategies) =>
  strategies?.map((strategy) => (typeof strategy === "function" ? "custom" : strategy)).join();

/**
 * Lends `play` one function that asks each seat's own, and adds what went wrong in them to the
 * engine's fault. An exception must not unwind through wasm, which would leak its memory.
 * @template Result
 * @param {import("../engine/full.js").Engine} engine
 * @param {(unknown[] | undefined)[]} lineups What each seat has, side by side. The last serves any more.
 * @param {(choose: (address?: number) => unknown) => Result} play
 */
export function withFunctions(engine, lineups, play) {
  /** @type {unknown} */
  let card;
  /** @type {{ error: unknown } | undefined} */
  let failure;
  try {
    return play((address) => {
      // The engine asks again, with no view, for an answer that was not spelt as in `legal`.
      if (address === undefined) return !failure && typeof card === "string" ? card : undefined;
      const view = unpackView(engine, address);
      const side = sideAt(address);
      try {
        const choose = /** @type {(view: View) => unknown} */ (
          lineups[Math.min(side, lineups.length - 1)]?.[view.seat]
        );
        card = choose(view);
        return placeOf(address, card);
      } catch (error) {
        failure = { error };
        return -1;
      }
    });
  } catch (thrown) {
    if (!isFault(thrown) || thrown.say[0].code !== "strategy-failed") throw thrown;
    if (!failure) {
      thrown.say.splice(1, 0, { code: "strategy-returned", value: describe(card) });
      throw thrown;
    }
    const error = failure.error instanceof Error ? `${failure.error}` : describe(failure.error);
    thrown.say.splice(1, 0, { code: "strategy-threw", error });
    throw { ...thrown, cause: failure.error };
  }
}
