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
    [200, 110, -46, -56],
    [580, 110, 46, -56],
    [580, 480, 46, 56],
    [200, 480, -46, 56],
  ],
  5: [
    [390, 484, 0, 80],
    [140, 318, -84, 30],
    [232, 110, -50, -70],
    [548, 110, 50, -70],
    [640, 318, 84, 30],
  ],
};

/**
 * @param {number} seats
 * @returns {Geometry}
 */
function round(seats) {
  const places = SEATS[seats];
  const middle = { x: 390, y: 294, width: seats % 2 ? 262 : 350 };
  const spareY = seats % 2 ? 500 : middle.y;
  return {
    width: 780,
    height: 590,
    isRound: true,
    scale: 1,
    middle,
    title: { x: 122, y: spareY },
    aside: { x: 658, y: spareY - 10 },
    plate: { width: 180, height: 30 },
    plateOf(seat) {
      const [x, y] = places[seat];
      return { x, y: y + (y > 400 ? 60 : -63) };
    },
    inHand: (seat, index, count) => ({
      x:
        places[seat][0] +
        (index - (count - 1) / 2) * Math.min(FAN_STEP, (seats % 2 ? 189 : 264) / (count - 1)),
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
    middle: { x: width / 2, y: 114, width: width - 24 },
    title: { x: 56, y: 20 },
    aside: { x: width - 44, y: 32 },
    plate,
    plateOf: (seat) => ({ x: margin + plate.width / 2, y: rowY(seat) }),
    inHand: (seat, index, count) => ({
      x: left + index * Math.min(room > 350 ? 42 : 18, room / (count - 1)),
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
