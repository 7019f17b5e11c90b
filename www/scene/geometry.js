// Where things go: a round table where there is room, else a row for each seat.

import { CARD_WIDTH } from "./art.js";

/** @typedef {{ x: number, y: number }} Point */

/**
 * @typedef {object} Geometry
 * @property {number} width
 * @property {number} height
 * @property {boolean} isRound
 * @property {number} scale The size of a card in a hand.
 * @property {Point & { width: number }} middle
 * @property {Point} title
 * @property {Point} aside Where the two cards left over rest.
 * @property {{ width: number, height: number }} plate
 * @property {(seat: number) => Point} plateOf
 * @property {(seat: number, index: number, count: number) => Point} inHand
 * @property {(seat: number, turn: number) => Point} inTrick
 */

/** Below this many pixels, the round table's cards would be too small to read. */
export const NARROWEST_ROUND = 590;
/** How much of a card shows in a fan. */
export const FAN_STEP = 22;

/** For each size of table and each seat: the hand's x and y, then the played card's offset.
 * @type {Record<number, number[][]>} */
const SEATS = {
  4: [
    [215, 100, -42, -52],
    [625, 100, 42, -52],
    [625, 430, 42, 52],
    [215, 430, -42, 52],
  ],
  5: [
    [420, 436, 0, 68],
    [143, 284, -92, 16],
    [255, 100, -54, -70],
    [585, 100, 54, -70],
    [697, 284, 92, 16],
  ],
};

/**
 * @param {number} seats
 * @returns {Geometry}
 */
function round(seats) {
  const places = SEATS[seats];
  const middle = { x: 420, y: 266, width: 310 };
  const spareY = seats % 2 ? 446 : middle.y;
  return {
    width: 840,
    height: 530,
    isRound: true,
    scale: 1,
    middle,
    title: { x: 130, y: spareY },
    aside: { x: 710, y: spareY - 10 },
    plate: { width: 180, height: 30 },
    plateOf(seat) {
      const [x, y] = places[seat];
      return { x, y: y + (y > 400 ? 58 : -62) };
    },
    inHand: (seat, index, count) => ({
      x:
        places[seat][0] +
        (index - (count - 1) / 2) * Math.min(FAN_STEP, (seats % 2 ? 198 : 300) / (count - 1)),
      y: places[seat][1],
    }),
    inTrick: (seat) => ({ x: middle.x + places[seat][2], y: middle.y + places[seat][3] }),
  };
}

/**
 * @param {number} seats
 * @param {number} width
 * @returns {Geometry}
 */
function rows(seats, width) {
  const [scale, top, pitch, margin] = [0.8, 208, 65, 8];
  const plate = { width: seats % 2 ? 96 : 56, height: 52 };
  const left = margin + plate.width + 6 + (CARD_WIDTH * scale) / 2;
  const room = width - margin - (CARD_WIDTH * scale) / 2 - left;
  /** @param {number} seat */
  const rowY = (seat) => top + pitch * seat + 28;
  return {
    width,
    height: top + pitch * seats + 2,
    isRound: false,
    scale,
    middle: { x: width / 2, y: 114, width: Math.min(width - 24, 400) },
    title: { x: 56, y: 20 },
    aside: { x: width - 44, y: 32 },
    plate,
    plateOf: (seat) => ({ x: margin + plate.width / 2, y: rowY(seat) }),
    inHand: (seat, index, count) => ({
      x: left + index * Math.min(32, room / (count - 1)),
      y: rowY(seat),
    }),
    inTrick: (_, turn) => ({
      x: width / 2 + (turn - (seats - 1) / 2) * Math.min(80, (width - 8) / seats),
      y: 122,
    }),
  };
}

/**
 * @param {number} seats
 * @param {number} width In pixels.
 */
export const geometry = (seats, width) =>
  width < NARROWEST_ROUND ? rows(seats, Math.max(width, 320)) : round(seats);
