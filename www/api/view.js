// Unpacks what a strategy function is shown. `src/wasm/custom.rs` packs it, in the same order.

/** @import { Engine } from "../engine/full.js" */
/** @import { Game, Suit, View } from "./types.js" */

/** @type {string[]} */
let words;
/** The engine's memory. It is empty again whenever that has grown. */
let packed = new Uint16Array();
let at = 0;
/** The latest game's tricks. Each is in many views, and checking one is quicker than making it.
 * @type {View["history"]} */
const tricks = [];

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

/** Whether the next trick is this one, which a function may since have changed.
 * @param {View["history"][number] | undefined} trick */
function isNext(trick) {
  const count = packed[at + 1];
  if (trick?.leader !== packed[at] || trick.cards?.length !== count) return false;
  for (let turn = 0; turn < count; turn++)
    if (trick.cards[turn] !== words[packed[at + 2 + turn]]) return false;
  return true;
}

function history() {
  const count = packed[at++];
  for (let number = 0; number < count; number++) {
    if (isNext(tricks[number])) at += 2 + packed[at + 1];
    else tricks[number] = { leader: packed[at++], cards: cards() };
  }
  return tricks.slice(0, count);
}

/** The number of the side that a view is for.
 * @param {number} address */
export const sideAt = (address) => packed[address >>> 1];

/**
 * A function may change any part of it, and later views are still true.
 * @param {Engine} engine
 * @param {number} address Where it lies in the engine's memory.
 * @returns {View}
 */
export function unpackView(engine, address) {
  // Strings that have been keys are interned, and so compare by address.
  words ??= engine.words().map((word) => Object.keys({ [word]: 0 })[0]);
  if (!packed.length) packed = new Uint16Array(engine.viewMemory().buffer);
  at = (address >>> 1) + 1;
  const view = {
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
  return packed[at++] ? { ...view, passing: packed[at++] > 0, passed: cards() } : view;
}

/**
 * The place of a function's answer among the legal cards of a view, or -1.
 * @param {number} address
 * @param {unknown} answer
 */
export function placeOf(address, answer) {
  const legal = (address >>> 1) + LEGAL;
  for (let place = 0; place < packed[legal - 1]; place++)
    if (words[packed[legal + place]] === answer) return place;
  return -1;
}
