import { withOptions } from "../engine/options.js";
import { checkOptions, checkText, TEXT_OPTIONS } from "./arguments.js";
import { call } from "./call.js";
import { strategyNames, withFunctions } from "./lineup.js";

/** @import { Game, Replay, ReplayOptions, Solution, Strategy } from "./types.js" */

const REPLAY_OPTIONS = [...TEXT_OPTIONS, "index", "seed", "strategies", "plays", "passes"];

/** Options in the engine's form.
 * @param {{ strategies?: Strategy[] } & Record<string, unknown>} options */
export function toAttributes({ strategies, ...others }) {
  const texts = Object.entries(others).map(([name, value]) => [name, value?.toString()]);
  return { ...Object.fromEntries(texts), strategies: strategyNames(strategies) };
}

/**
 * One deck of the text, played, with the reason for every card.
 * @param {string} text
 * @param {ReplayOptions} [options]
 * @returns {Replay}
 */
export function replay(text, options = {}) {
  return call((engine) => {
    checkText(text);
    checkOptions(options, REPLAY_OPTIONS);
    return withOptions(engine, toAttributes({ ...options, deal: text }), (scenario) =>
      withFunctions(engine, [options.strategies], (choose) => scenario.replay(choose)),
    );
  });
}

/**
 * The fewest and the most points that a seat can end with, from its next turn.
 * @param {string} text
 * @param {ReplayOptions & { seat: number }} options
 * @returns {Solution}
 */
export function solve(text, options) {
  return call((engine) => {
    checkText(text);
    checkOptions(options ?? {}, ["seat", ...REPLAY_OPTIONS], "seat");
    return withOptions(engine, toAttributes({ ...options, deal: text }), (scenario) =>
      scenario.solve(),
    );
  });
}

/**
 * The judge's input for `count` deals of a seed, from number `first` on.
 * @param {{ game?: Game, seed?: number, first?: number, count?: number }} [options]
 * @returns {string}
 */
export function shuffle(options = {}) {
  return call((engine) => {
    checkOptions(options, ["game", "seed", "first", "count"]);
    const { count = 1, first: index, ...deal } = options;
    return withOptions(engine, toAttributes({ ...deal, index }), (scenario) =>
      scenario.shuffle(count),
    );
  });
}
