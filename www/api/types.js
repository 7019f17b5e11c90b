// The API's public types. `docs/api.md` explains them.

/** @typedef {"hearts" | "high-card"} Game */
/** @typedef {"C" | "D" | "H" | "S"} Suit */
/** @typedef {"highest" | "lowest" | "random" | "cheapest-win" | "most" | "fewest" | "recorded"} StrategyName */

/**
 * What a seat knows at its turn. Sets of cards are listed highest first.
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
 * @property {number[]} scores
 */

/** @typedef {StrategyName | ((view: View) => string)} Strategy */

/**
 * @typedef {object} ReplayOptions
 * @property {number} [index] Which deck of the text, from 0.
 * @property {number} [seed] From 0 to 2^53 − 1.
 * @property {Suit} [trump]
 * @property {Strategy[]} [strategies] One for each seat.
 * @property {string[]} [plays] Cards to play first, in order.
 */

/** @typedef {{ seat: number, card: string, legal: string[], duty: string, reason: string }} Play */

/**
 * @typedef {object} Trick
 * @property {number} leader
 * @property {Play[]} plays
 * @property {number} winner
 * @property {string} reason
 * @property {string[]} scoring
 * @property {number} points
 */

/**
 * @typedef {object} Replay
 * @property {Game} game
 * @property {Suit | null} trump
 * @property {string[] | null} names
 * @property {string[][]} hands
 * @property {string[]} leftover
 * @property {number[]} scores
 * @property {Trick[]} tricks
 */

/** @typedef {{ fewest: number, most: number }} Reach */
/** @typedef {Reach & { cards: (Reach & { card: string })[] }} Solution */

/**
 * @typedef {object} SimulateOptions
 * @property {number} deals From 1 to 10^9.
 * @property {Game} [game]
 * @property {number} [seed]
 * @property {Strategy[]} [strategies]
 * @property {Strategy[]} [versus] A second line-up, to play the same deals.
 * @property {number} [workers] One for each core by default.
 * @property {(soFar: Report) => void} [onProgress]
 * @property {AbortSignal} [signal]
 */

/**
 * @typedef {object} SeatReport
 * @property {number} mean
 * @property {number} ci95 Half the width of the mean's 95% interval.
 * @property {number[]} histogram How many deals gave each score.
 * @property {(number | null)[]} examples The index of the first deal that gave each score.
 */

/**
 * @typedef {object} Report
 * @property {number} deals
 * @property {SeatReport[]} seats
 * @property {number | null} highest The seat whose interval lies above every other's.
 * @property {number | null} lowest The seat whose interval lies below every other's.
 * @property {SeatReport[]} [versus]
 * @property {{ mean: number, ci95: number, real: boolean }[]} [differences]
 */

/** @typedef {{ code: string }} Sentence The code of a template in `locales/`, and its slots. */

/**
 * @typedef {object} Finding
 * @property {string} kind
 * @property {Sentence} title
 * @property {Sentence[]} say
 * @property {Sentence[]} rules
 * @property {Sentence | null} evidence
 * @property {number | null} example
 */

/**
 * `docs/checking.md` explains each field.
 * @typedef {object} Diagnosis
 * @property {"match" | "format" | "wrong"} verdict
 * @property {number[]} wrong The indexes of the decks that lack a right line.
 * @property {string[][]} causes The smallest sets of known mistakes that reproduce every line.
 * @property {string[]} suspects With no cause, the likeliest kinds of decision.
 * @property {{ suspect: string, explained: number, searched: number }[]} evidence
 * @property {Game} game
 * @property {number} decks
 * @property {number} lines
 * @property {{ deck: number, line: number, expected: string, found: string }[]} excerpts
 * @property {{ deck: number, trick: number, turn: number, seat: number, card: string, expected: string } | null} misplay
 * @property {string | null} tellingInput
 * @property {string[]} untested
 * @property {Sentence} summary
 * @property {Finding[]} findings
 */

/** @typedef {Error & { code: string, line?: number, column?: number, output?: string }} InputError */

export {};
