// Where things go: a round table where there is room, else a row for each seat, or the trick alone.

import { CARD_WIDTH } from "./pack.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { scale: number }} Spot */
/** @typedef {"table" | "rows" | "trick"} ViewName */

/**
 * @typedef {object} Place What belongs to one seat.
 * @property {Point & { width: number, height: number }} plate
 * @property {(index: number, count: number) => Spot} inHand
 * @property {(index: number, count: number) => Spot} inPile Of the cards that it has won.
 * @property {(turn: number) => Spot} inTrick
 */

/**
 * @typedef {object} Geometry
 * @property {number} width
 * @property {number} height
 * @property {boolean} isRound Whether the seats lie around the middle.
 * @property {number} zoom How large what lies in that middle is.
 * @property {Spot & { width: number }} middle
 * @property {Point} title
 * @property {Spot} aside Where the cards left over rest.
 * @property {number} nameWidth
 * @property {Place[]} seats
 */

/** Below this many pixels, the round table's cards would be too small to read. */
export const NARROWEST_ROUND = 590;
/** Nothing is laid out wider than this. The round table grows past it by scaling. */
export const WIDEST = 800;

/** For each size of table, clockwise from the bottom: the hand's x and y and the room that it has,
 * then the played card's offset from the middle.
 * @type {Record<number, number[][]>} */
const PLACES = {
  3: [
    [400, 532, 384, 0, 66],
    [204, 98, 370, -62, -44],
    [596, 98, 370, 62, -44],
  ],
  4: [
    [400, 532, 320, 0, 62],
    [134, 310, 256, -85, 0],
    [400, 98, 320, 0, -62],
    [666, 310, 256, 85, 0],
  ],
  5: [
    [400, 532, 320, 0, 66],
    [128, 330, 232, -100, 44],
    [196, 98, 320, -50, -84],
    [604, 98, 320, 50, -84],
    [672, 330, 232, 100, 44],
  ],
};

/**
 * How far the card at `index` lies from the middle of a fan.
 * @param {number} index
 * @param {number} count
 * @param {number} room Between the middles of the first and last cards.
 * @param {number} pitch The most that two neighbours may be apart.
 */
export const fan = (index, count, room, pitch) =>
  (index - (count - 1) / 2) * Math.min(pitch, room / (count - 1 || 1));

/** A few cards lie side by side. More show their corners, as in a held hand.
 * @param {number} handSize */
const pitchOf = (handSize) => (handSize > 3 ? 22 : CARD_WIDTH + 4);

/**
 * @typedef {object} Request
 * @property {number} width
 * @property {number} seats
 * @property {number} handSize As dealt.
 * @property {number} nameWidth The room that the seats' names need.
 * @property {number[]} won How many cards each seat has in its pile.
 * @property {string[][]} suits The suit of each card in each hand, or "" if it is hidden.
 * @property {boolean} isChoosing
 * @property {number} [bottom] The seat to put there.
 */

/** @param {Request} request
 * @returns {Geometry} */
function round({ seats, handSize, bottom = 0 }) {
  // Four seats have long hands on both sides of the middle.
  const [width, scale] = seats === 4 ? [264, 1.1] : [290, 1.2];
  const middle = { x: 400, y: 310, width, scale };
  return {
    width: WIDEST,
    height: 616,
    isRound: true,
    zoom: 1,
    nameWidth: 120,
    middle,
    title: { x: 106, y: 548 },
    aside: { x: 700, y: 528, scale: 0.8 },
    seats: PLACES[seats].map((_, seat, places) => {
      const [x, y, room, dx, dy] = places[(seat + seats - bottom) % seats];
      return {
        plate: { x, y: y - 70, width: 196, height: 30 },
        inHand: (index, count) => ({
          x: x + fan(index, count, room - CARD_WIDTH, pitchOf(handSize)),
          y,
          scale: 1,
        }),
        inPile: (index, count) => ({ x: x + fan(index, count, 200, 34), y: y + 63, scale: 0.5 }),
        inTrick: () => ({ x: middle.x + dx, y: middle.y + dy, scale: middle.scale }),
      };
    }),
  };
}

/** Each row has a seat's name and score, then its hand, then the cards that it has won.
 * @param {Request} request
 * @returns {Geometry} */
function rows({ seats, handSize, width, nameWidth, won, bottom = seats - 1 }) {
  const scale = width < NARROWEST_ROUND ? 0.6 : 0.8;
  const [top, card] = [152, CARD_WIDTH * scale];
  const left = 20 + nameWidth + card / 2;
  const room = width - 10 - left - card / 2;
  // Where a long hand would be too tight to read, it takes two lines.
  const perLine = handSize > 10 && room < 14 * handSize + 6 ? Math.ceil(handSize / 2) : Infinity;
  const drop = perLine < handSize ? 32 : 0;
  const pitch = 90 * scale + drop + 9;
  const middle = { x: width / 2, y: 88, width: width - 24, scale: 0.84 };
  return {
    width,
    height: Math.round(top + pitch * seats + 4),
    isRound: false,
    zoom: 1,
    nameWidth,
    middle,
    title: { x: 12, y: 18 },
    aside: { x: width - 38, y: 18, scale: 0.42 },
    seats: PLACES[seats].map((_, seat) => {
      const y = top + pitch * (((seat + seats - bottom - 1) % seats) + 0.5);
      const columns = Math.ceil(won[seat] / 3);
      const column = Math.min(27, 76 / columns);
      const free = room - (columns && columns * column + 4);
      return {
        plate: { x: width / 2, y, width: width - 12, height: pitch - 3 },
        inHand: (index, count) => ({
          x:
            left +
            (index % perLine) * Math.min(card + 3, free / (Math.min(count, perLine) - 1 || 1)),
          y: y + (index < perLine ? -drop : drop) / 2,
          scale,
        }),
        inPile: (index) => ({
          x: width - 23 - (columns - 1 - Math.floor(index / 3)) * column,
          y: y + ((index % 3) - 1) * 18.5,
          scale: 0.4,
        }),
        inTrick: (turn) => ({ ...middle, x: middle.x + fan(turn, seats, width - 70, 104), y: 80 }),
      };
    }),
  };
}

/** The top of the rows, alone. It makes room at its foot for a hand that the reader chooses from.
 * @param {Request} request
 * @returns {Geometry} */
function trick(request) {
  const whole = rows(request);
  const { x, width } = whole.middle;
  const squeezed = request.isChoosing && { y: 62, scale: 0.52 };
  /** @type {Place[]} */
  const seats = whole.seats.map((place) => ({
    ...place,
    plate: { ...place.plate, y: 200 },
    inHand: (index, count) => ({ x: x + fan(index, count, width - 36, 41), y: 125, scale: 0.6 }),
    inTrick: (turn) => ({
      ...place.inTrick(turn),
      ...squeezed,
    }),
  }));
  return { ...whole, height: 156, middle: { ...whole.middle, ...squeezed }, seats };
}

/**
 * @param {ViewName} view
 * @param {Request} request
 */
export function geometry(view, request) {
  if (view === "table" && request.width >= NARROWEST_ROUND) return round(request);
  const width = Math.min(WIDEST, Math.max(300, request.width));
  return (view === "trick" ? trick : rows)({ ...request, width });
}
