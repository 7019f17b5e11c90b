// The API's public types. `docs/api.md` explains them. Those of results are generated from Rust.

/** @typedef {import("#build/full/engine.js").Diagnosis} Diagnosis */
/** @typedef {import("#build/full/engine.js").Finding} Finding */
/** @typedef {import("#build/full/engine.js").Finds} Finds */
/** @typedef {import("#build/full/engine.js").Ranking} Ranking */
/** @typedef {import("#build/full/engine.js").Message} Sentence */
/** @typedef {import("#build/full/engine.js").ReplayView} Replay */
/** @typedef {import("#build/full/engine.js").Report} Report */
/** @typedef {import("#build/full/engine.js").SeatReport} SeatReport */
/** @typedef {import("#build/full/engine.js").Solution} Solution */
/** @typedef {import("#build/full/engine.js").Suit} Suit */

/** @typedef {Replay["game"]} Game */
/** @typedef {Exclude<import("#build/full/engine.js").Strategy, "custom">} StrategyName */
/** @typedef {StrategyName | ((view: View) => string)} Strategy */

/**
 * What a strategy function is shown: only what its seat could know. Sets come highest first.
 * @typedef {object} View
 * @property {Game} game
 * @property {number} seat
 * @property {string[]} hand
 * @property {string[]} legal
 * @property {string[]} winning The legal cards that would be winning the trick.
 * @property {string[]} trick The cards of this trick, in the order played.
 * @property {number} tricks How many tricks are finished.
 * @property {number} leader
 * @property {Suit | null} trump
 * @property {string[]} seen Every card played or turned up so far.
 * @property {boolean} [passing] In a game with a pass, whether it is asked for a card to pass.
 * @property {string[]} [passed] In such a game, the cards that it has passed.
 * @property {number[]} scores
 * @property {{ leader: number, cards: string[] }[]} history The finished tricks, as played.
 */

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
 * @property {string[]} [passes] Cards to pass: three for a seat, or none to leave it to its strategy.
 */

/** @typedef {GameOptions & { as?: "deck" | "hands" | "play" }} TextOptions `as` answers the reader's question. */
/** @typedef {TextOptions & PlayOptions} ReplayOptions */

/**
 * @template [Result=any]
 * @typedef {object} RunOptions
 * @property {number} [deals] From 1 to 10^9.
 * @property {number} [seed]
 * @property {Strategy[]} [strategies]
 * @property {number} [workers] One for each core by default.
 * @property {(soFar: Result) => void} [onProgress]
 * @property {AbortSignal} [signal]
 */

/**
 * @typedef {object} Question
 * @property {number} deals How many to try.
 * @property {Strategy[]} [versus] A second line-up, to play the same deals.
 * @property {string} [versusRules] The second side's house rules.
 * @property {Suit | "none" | ""} [versusTrump] Its trump. An empty one is the suit turned up.
 * @property {string} [where] Conditions that a deal must meet, such as `trumps.0>=6,score.0=0`.
 * @property {string} [by] A measure to group the deals by, such as `trumps.0`.
 */

/**
 * @typedef {object} Contest
 * @property {number} deals
 * @property {"most" | "fewest"} aim
 * @property {number} [seat] Where each strategy plays in turn.
 * @property {((view: View) => string)[]} [functions] Ranked beside the built-in strategies.
 */

/** @typedef {GameOptions & RunOptions<Report> & Question} SimulateOptions */
/** @typedef {GameOptions & RunOptions<Finds> & { where: string, count?: number }} FindOptions */
/** @typedef {GameOptions & RunOptions<Ranking> & Contest} LadderOptions */

/** @typedef {Error & { code: string, line?: number, column?: number, output?: string }} InputError */

export {};
