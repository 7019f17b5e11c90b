// The API's public types. `docs/api.md` explains them. Those of results are generated from Rust.

/** @typedef {import("#build/full/engine.js").Diagnosis} Diagnosis */
/** @typedef {import("#build/full/engine.js").Finding} Finding */
/** @typedef {import("#build/full/engine.js").Message} Sentence */
/** @typedef {import("#build/full/engine.js").ReplayView} Replay */
/** @typedef {import("#build/full/engine.js").Report} Report */
/** @typedef {import("#build/full/engine.js").SeatReport} SeatReport */
/** @typedef {import("#build/full/engine.js").SeatView} View */
/** @typedef {import("#build/full/engine.js").Solution} Solution */
/** @typedef {import("#build/full/engine.js").Suit} Suit */

/** @typedef {Replay["game"]} Game */
/** @typedef {Exclude<import("#build/full/engine.js").Strategy, "custom">} StrategyName */
/** @typedef {StrategyName | ((view: View) => string)} Strategy */

/**
 * @typedef {object} GameOptions
 * @property {Game} [game] The game to shuffle for, or that of a short text that could be either.
 * @property {string} [rules] House rules, such as `players:4,points:tricks`.
 * @property {Suit | "none"} [trump] In place of the suit turned up.
 */

/**
 * @typedef {object} PlayOptions
 * @property {number} [index] Which deck of the text, from 0.
 * @property {number} [seed] From 0 to 2^53 − 1.
 * @property {Strategy[]} [strategies] One for each seat.
 * @property {string[]} [plays] Cards to play first, in order.
 */

/** @typedef {GameOptions & PlayOptions} ReplayOptions */

/**
 * @typedef {object} RunOptions
 * @property {number} deals From 1 to 10^9.
 * @property {number} [seed]
 * @property {Strategy[]} [strategies]
 * @property {Strategy[]} [versus] A second line-up, to play the same deals.
 * @property {number} [workers] One for each core by default.
 * @property {(soFar: Report) => void} [onProgress]
 * @property {AbortSignal} [signal]
 */

/** @typedef {GameOptions & RunOptions} SimulateOptions */

/** @typedef {Error & { code: string, line?: number, column?: number, output?: string }} InputError */

export {};
