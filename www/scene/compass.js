// Where things go at bridge: a cross at any width, with a row for each suit in the side hands.

import { fan, NARROWEST_ROUND, WIDEST } from "./geometry.js";
import { CARD_WIDTH } from "./pack.js";

/** @import { Geometry, Place, Request } from "./geometry.js" */

/** The suits' rows, in the order in which a hand is sorted. */
const ROWS = "SHCD";

/** The sizes of a wide table and of a narrow one. `ys` are the top plate, the top hand, the side
 * plates, the middle, the bottom plate and the bottom hand. */
const SIZES = {
  wide: { height: 616, ys: [28, 98, 182, 310, 462, 532], card: 1, side: 0.8, row: 50, zoom: 1 },
  narrow: {
    height: 500,
    ys: [52, 100, 160, 262, 378, 426],
    card: 0.62,
    side: 0.54,
    row: 40,
    zoom: 0.64,
  },
};

/** @param {Request} request
 * @returns {Geometry} */
export function compass({ width: room, suits, bottom = 0 }) {
  const isWide = room >= NARROWEST_ROUND;
  const width = isWide ? WIDEST : Math.max(300, room);
  const { height, ys, card, side, row, zoom } = SIZES[isWide ? "wide" : "narrow"];
  const [centre, edge] = [width / 2, isWide ? 36 : 6];
  const column = isWide ? 196 : Math.min(150, centre - 82);
  const reach = isWide ? 78 : 70;
  const middle = { x: centre, y: ys[3], width: isWide ? 264 : 144, scale: 1.1 * zoom };

  /** @type {(plateY: number, y: number) => Pick<Place, "plate" | "inHand">} */
  const across = (plateY, y) => ({
    plate: { x: centre, y: plateY, width: isWide ? 196 : 150, height: isWide ? 30 : 26 },
    inHand: (index, count) => ({
      x:
        centre +
        fan(index, count, Math.min(288, width - 64), count > 3 ? 24 : (CARD_WIDTH + 4) * card),
      y,
      scale: card,
    }),
  });

  /** @type {(left: number, hand: string[]) => Pick<Place, "plate" | "inHand">} */
  const beside = (left, hand) => ({
    plate: { x: left + column / 2, y: ys[2], width: column, height: isWide ? 30 : 26 },
    inHand(index) {
      // Cards that lie face down have no suit, and fill the rows evenly.
      const rows = hand.map((suit, at) =>
        suit ? ROWS.indexOf(suit) : Math.floor((4 * at) / hand.length),
      );
      const line = rows[index] ?? 1;
      const [first, count] = [rows.indexOf(line), rows.filter((other) => other === line).length];
      const pitch = Math.min(30 * side, (column - CARD_WIDTH * side) / (count - 1 || 1));
      return {
        x: left + (CARD_WIDTH * side) / 2 + Math.max(0, index - first) * pitch,
        y: ys[2] + 20 + 45 * side + line * row,
        scale: side,
      };
    },
  });

  return {
    width,
    height,
    isRound: true,
    zoom,
    nameWidth: 0,
    middle,
    title: isWide ? { x: 106, y: 548 } : { x: 12, y: 18 },
    aside: isWide ? { x: 684, y: 532, scale: 1 } : { x: width - 12, y: 18, scale: 0.6 },
    seats: suits.map((hand, seat) => {
      const quarter = (seat + 4 - bottom) % 4;
      const [dx, dy] = [
        [0, 62],
        [-reach, 0],
        [0, -62],
        [reach, 0],
      ][quarter];
      const inTrick = () => ({
        x: centre + dx * zoom,
        y: middle.y + dy * zoom,
        scale: middle.scale,
      });
      const place =
        quarter % 2
          ? beside(dx < 0 ? edge : width - edge - column, hand)
          : across(
              ...(dy < 0
                ? /** @type {const} */ ([ys[0], ys[1]])
                : /** @type {const} */ ([ys[4], ys[5]])),
            );
      return { ...place, inTrick, inPile: inTrick };
    }),
  };
}
