// Unpacks what a strategy function is shown. `src/wasm/custom.rs` packs it, in the same order.

/** @import { Game, Suit, View } from "./types.js" */

/** @type {string[]} */
let words;
/** @type {Uint16Array} */
let packed;
let at = 0;

/** The line-up's number and the count of legal cards come before the first of those. */
const LEGAL = 2;

function cards() {
  const list = new Array(packed[at++]);
  for (let place = 0; place < list.length; place++) list[place] = words[packed[at++]];
  return list;
}

function scores() {
  const list = new Array(packed[at++]);
  for (let seat = 0; seat < list.length; seat++) list[seat] = packed[at++];
  return list;
}

function history() {
  const list = new Array(packed[at++]);
  for (let trick = 0; trick < list.length; trick++)
    list[trick] = { leader: packed[at++], cards: cards() };
  return list;
}

/**
 * Every part is new, so a function may change it.
 * @param {{ words(): string[] }} engine
 * @param {Uint16Array} numbers
 * @returns {View}
 */
export function unpackView(engine, numbers) {
  // Strings that have been keys are interned, and so compare by address.
  words ??= engine.words().map((word) => Object.keys({ [word]: 0 })[0]);
  packed = numbers;
  at = 1;
  return {
    legal: cards(),
    game: /** @type {Game} */ (words[packed[at++]]),
    seat: packed[at++],
    hand: cards(),
    winning: cards(),
    trick: cards(),
    tricks: packed[at++],
    leader: packed[at++],
    trump: packed[at++] ? /** @type {Suit} */ (words[packed[at - 1]]) : null,
    seen: cards(),
    scores: scores(),
    history: history(),
  };
}

/**
 * A function's answer in the engine's form: its place among the legal cards, or any other text.
 * @param {Uint16Array} numbers
 * @param {unknown} answer
 */
export function packAnswer(numbers, answer) {
  for (let place = 0; place < numbers[LEGAL - 1]; place++)
    if (words[numbers[LEGAL + place]] === answer) return place;
  return typeof answer === "string" ? answer : undefined;
}
