// The shapes that the engine returns. `src/text/show` defines and explains each field.

/** @import { Arg } from "../words/language.js" */
/** @typedef {import("../words/language.js").Message} Message */
/** @import { Replay } from "../api/types.js" */

/**
 * @typedef {object} Step
 * @property {string} id
 * @property {"deck" | "hands" | "leftover" | "trick" | "taken" | "end"} phase
 * @property {Message} title
 * @property {Arg | null} mark
 * @property {Message[]} say
 * @property {string[]} middle
 * @property {number} dealt
 * @property {number} leader
 * @property {string[][]} hands
 * @property {string[]} lit
 * @property {string | null} best
 * @property {number | null} seat
 * @property {number} gain
 * @property {number[]} scores
 * @property {number[]} winners
 * @property {boolean} unseated
 * @property {number} played
 * @property {Message | null} refusal
 * @property {string} kind
 * @property {number | null} trick
 * @property {string | null} card
 * @property {string | null} reason
 * @property {number} opens
 * @property {string[][]} won
 */

/** @typedef {{ name: string, index: string, suit: string, label: Message, taker: number | null, isTrump: boolean, playedAt: string | null, spelling: string | null }} CardView */

/**
 * @typedef {object} Show
 * @property {Replay} replay
 * @property {Arg[]} seats
 * @property {string[]} later
 * @property {Message | null} houseRules
 * @property {boolean} isFinished
 * @property {CardView[]} cards
 * @property {string[]} plays
 * @property {string} line
 * @property {Step[]} steps
 */

/** @typedef {{ line: number, column: number, length: number }} Span */
/** @typedef {{ say: Message[], span?: Span | null }} Fault What the engine throws. */
/** @typedef {Record<string, string | null | undefined>} Attributes Options as text, by name. */

/** @typedef {CardView} Card */

export {};
