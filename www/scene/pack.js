// The cards: a full face where there is room, a bold one where there is not, a chip, and a back.

import { COURTS, LETTERS, STAR, SUITS } from "./outlines.js";
import { box, path, placed } from "./shapes.js";

/** @import { CardView } from "../engine/types.js" */
/** @import { Shape } from "./shapes.js" */

export const CARD_WIDTH = 64;
export const CARD_HEIGHT = 90;

/** For each number, the heights of its pairs of pips, then of its single ones. Each has a twin
 * below the middle, unless it is negative or on the middle.
 * @type {Record<string, number[][]>} */
const PIPS = {
  2: [[], [27]],
  3: [[], [27, 0]],
  4: [[27], []],
  5: [[27], [0]],
  6: [[27, 0], []],
  7: [[27, 0], [-13.5]],
  8: [[27, 0], [13.5]],
  9: [[29, 10], [0]],
  10: [[29, 10], [19.5]],
};

/** @type {Record<string, string>} */
const NUMBERED_COURTS = { 11: "J", 12: "Q", 13: "K" };

/** @param {CardView} card */
const signOf = ({ suit }) => SUITS[suit] ?? STAR;

/** @param {CardView} card */
const courtOf = ({ suit, index }) =>
  suit in SUITS ? COURTS[NUMBERED_COURTS[index] ?? index] : COURTS.joker;

/**
 * A card's index. Two figures are narrowed to the width of one.
 * @param {CardView} card
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
function indexAt({ index }, x, y, scale) {
  if (!index[1]) return placed(LETTERS[index], x, y, scale);
  return [-7.5, 5.5]
    .map((offset, at) => placed(LETTERS[index[at]], x + offset * scale, y, scale, scale * 0.62))
    .join("");
}

/** @param {CardView} card */
function pips(card) {
  const sign = signOf(card);
  if (!PIPS[card.index]) return placed(sign, 0, 0, 0.8);
  const [pairs, singles] = PIPS[card.index];
  const size = pairs[1] ? 0.26 : pairs[0] ? 0.3 : 0.38;
  /** @type {(x: number) => (y: number) => string} */
  const column = (x) => (y) =>
    placed(sign, x, -Math.abs(y), size) + (y > 0 ? placed(sign, x, y, -size) : "");
  return [pairs.map(column(-8.6)), pairs.map(column(8.6)), singles.map(column(0))].flat().join("");
}

/** @param {(side: number) => string} half */
const twice = (half) => half(1) + half(-1);

/**
 * The index and the suit, and the program's spelling if there is one: all that shows in a fan.
 * @param {CardView} card
 * @param {boolean} isBold
 */
function corner(card, isBold, side = 1) {
  const [x, y, size, signSize] = isBold ? [-20, -30, 0.68, 0.36] : [-23.6, -33, 0.55, 0.26];
  const letters = [...(side > 0 ? (card.spelling ?? "") : "")].map((letter, at, all) =>
    placed(
      LETTERS[letter],
      x + (at - (all.length - 1) / 2) * 8.6 * size,
      y + 54 * size,
      size * 0.5,
      size * 0.35,
    ),
  );
  return [
    path("ink", placed(signOf(card), x * side, (y + 30 * size) * side, signSize * side)),
    path(isBold ? "index bold" : "index", indexAt(card, x * side, y * side, size * side)),
    ...(letters.length ? [path("spelling", letters.join(""))] : []),
  ];
}

/** A court's figure, in the colours of its outlines.
 * @param {CardView} card
 * @param {(half: string) => string} place */
const figure = (card, place) =>
  courtOf(card) &&
  Object.entries(courtOf(card)).map(([colour, half]) => path(`court ${colour}`, place(half)));

const SHEET = [
  box("shadow", CARD_WIDTH + 2, CARD_HEIGHT + 2, 7, 0, 1.2),
  box("paper", CARD_WIDTH, CARD_HEIGHT, 6),
];
const TRUMP_SHEET = [...SHEET, path("band", "M-32-39Q-32-45-26-45H26Q32-45 32-39V-43H-32Z")];

/** A card under another has only its corner, so that no slivers of pictures clutter a fan. Its
 * picture comes last, so that the page can add it and redraw nothing.
 * @satisfies {Record<string, (card: CardView, sheet: Shape[]) => Shape[]>} */
const FACES = {
  full(card, sheet) {
    const court = figure(card, (half) =>
      twice((side) => placed(half, 0, 0, side / 2, side * 0.44)),
    );
    const picture = court ? [box("court panel", 32, 79, 2), ...court] : [path("ink", pips(card))];
    return [...sheet, ...corner(card, false), ...picture, ...corner(card, false, -1)];
  },
  fullCovered: (card, sheet) => [...sheet, ...corner(card, false)],
  bold(card, sheet) {
    const court = figure(card, (half) => placed(half, 9, 40, 0.55));
    const picture = court ?? [path("ink", placed(signOf(card), 10, 21, 0.8))];
    return [...sheet, ...corner(card, true), ...picture];
  },
  boldCovered: (card, sheet) => [...sheet, ...corner(card, true)],
  print: (card) => corner(card, true),
  chip: (card) => [
    box("paper", 62, 42, 8),
    path("ink", placed(signOf(card), 14, 0, 0.58)),
    path("index bold", indexAt(card, -15, 0, 0.86)),
  ],
};

/** @typedef {keyof typeof FACES} Face */

/** Below this scale, pips and courts are too fine to read. */
const SMALLEST_FULL = 0.8;

/**
 * The face that suits a card's size, and the width of it that shows.
 * @param {number} scale
 * @param {number} showing
 * @returns {Face}
 */
export const faceFor = (scale, showing = Infinity) =>
  `${scale < SMALLEST_FULL ? "bold" : "full"}${showing < 50 * scale ? "Covered" : ""}`;

/** Every table shares them, and the page redraws a card only when it gets another.
 * @type {Map<string, Shape[]>} */
const drawn = new Map();

/**
 * @param {CardView} card
 * @param {Face} face
 */
export function cardFace(card, face, isTrump = false) {
  const key = card.index + card.suit + card.spelling + face + isTrump;
  const shapes = drawn.get(key) ?? FACES[face](card, isTrump ? TRUMP_SHEET : SHEET);
  drawn.set(key, shapes);
  return shapes;
}

const LATTICE = Array.from(
  { length: 35 },
  (_, at) => `M${(at % 5) * 10 - 20} ${Math.floor(at / 5) * 11 - 38.5}l4.6 5.5-4.6 5.5-4.6-5.5`,
);

export const CARD_BACK = [
  ...SHEET,
  box("back", 57, 83, 4),
  path("lattice", LATTICE.join("")),
  box("back seal", 24, 24, 12),
  path("white", placed(SUITS.H, 0, 0.5, 0.33)),
];
