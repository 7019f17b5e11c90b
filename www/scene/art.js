// The drawings. Each is SVG markup centred on 0,0; suits are paths because fonts differ.

/** @import { Card } from "../engine/types.js" */

export const CARD_WIDTH = 48;
export const CARD_HEIGHT = 68;

const STEM = "Q1.3 9 4 10.5H-4Q-1.3 9-1 ";
const HAT = "M-7 6Q-7-1-11 0-7-7-3 0-4-7 1-10 2-4 3 0 7-7 11 0 7-1 7 6ZM-7 7.5H7V10H-7Z";
const BELLS = "M-11 2.5h0M2-10h0M11 2.5h0";
/** A shield, a pearled coronet and a crown.
 * @type {Record<string, string>} */
const COURT_SIGNS = {
  J: "M-6.5-7 0-9 6.5-7V-2Q6.5 3 0 6-6.5 3-6.5-2Z",
  Q: "M-7 5-9-3a2 2 0 1 1 1 0L-3.5 1-.5-5a2 2 0 1 1 1 0L3.5 1 8-3a2 2 0 1 1 1 0L7 5Z",
  K: "M-8 2-10-8-4-3 0-10 4-3 10-8 8 2ZM-8 3.5H8V6H-8Z",
};

/** @type {Record<string, string>} */
const SUITS = {
  C: `M-3.3-2.2a4.8 4.8 0 1 1 6.6 0A4.8 4.8 0 1 1 1 4.3${STEM}4.3A4.8 4.8 0 1 1-3.3-2.2Z`,
  D: "M0-11Q3.5-5 8.5 0 3.5 5 0 11-3.5 5-8.5 0-3.5-5 0-11Z",
  H: "M0 10C-3 6-10 1.5-10-4a5.1 5.3 0 0 1 10-1.6A5.1 5.3 0 0 1 10-4C10 1.5 3 6 0 10Z",
  S: `M0-11C3-6.5 10-2.5 10 2.5a4.8 4.8 0 0 1-9 2.3${STEM}4.8a4.8 4.8 0 0 1-9-2.3C-10-2.5-3-6.5 0-11Z`,
};

/** Makes any text safe inside markup.
 * @param {string} text */
export const escapeMarkup = (text) =>
  text.replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** About how wide a text is, in ems. A layout must not wait for fonts.
 * @param {string} text */
export const ems = (text) =>
  [...text].reduce(
    (sum, letter) => sum + (letter > "\u25ff" ? 1 : /[ fijlrt’.,:]/.test(letter) ? 0.34 : 0.6),
    0,
  );

/**
 * A line of text, centred on x,y and squeezed into `room`.
 * @param {string | number} content
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {number} [room]
 */
export function text(content, x, y, size, room = Infinity) {
  const letters = [...`${content}`];
  const fits = () => ems(letters.join("")) * size < room * 1.4;
  while (letters.length > 2 && !fits()) letters.splice(-2, 2, "…");
  const line = letters.join("");
  const squeeze =
    ems(line) * size > room ? ` textLength="${room}" lengthAdjust="spacingAndGlyphs"` : "";
  return `<text x="${x}" y="${y + size * 0.36}" font-size="${size}"${squeeze}>${escapeMarkup(line)}</text>`;
}

/**
 * A rounded box, centred on x,y.
 * @param {string} look
 * @param {number} width
 * @param {number} height
 * @param {number} radius
 */
export const box = (look, width, height, radius, x = 0, y = 0) =>
  `<rect class="${look}" x="${x - width / 2}" y="${y - height / 2}" width="${width}" height="${height}" rx="${radius}"/>`;

/**
 * A suit's sign, or a jester's hat for a joker.
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
export function pip(suit, x, y, scale) {
  const place = `transform="translate(${x} ${y})scale(${scale})"`;
  return suit in SUITS
    ? `<path ${place} d="${SUITS[suit]}"/>`
    : `<path class="hat" ${place} d="${HAT}"/><path class="bells" ${place} d="${BELLS}"/>`;
}

/**
 * A suit's sign on a white disc.
 * @param {string} suit
 * @param {number} radius
 */
export const token = (suit, radius, x = 0) =>
  `${box("paper", radius * 2, radius * 2, radius, x)}<g class="${suit}">${pip(suit, x, 0, radius / 15)}</g>`;

/** The corner of a card: all that shows of it in a hand.
 * @param {Card} card */
export const corner = ({ index, suit }) =>
  text(index || 20, -13, -21, 18, 18) + pip(suit, -13, -3, 0.66);

/**
 * @param {Card} card
 * @param {string} jokerWord
 * @param {number[]} [note] Numbers to print under the corner.
 */
export function cardFace(card, jokerWord, note = []) {
  /** @param {string} look */
  const sheet = (look, y = 0) => box(look, CARD_WIDTH, CARD_HEIGHT, 5, 0, y);
  const picture = card.index
    ? pip(card.suit, 10, 19, 1.08) +
      (card.index in COURT_SIGNS
        ? `<path class="crown" transform="translate(10 0)scale(.8)" d="${COURT_SIGNS[card.index]}"/>`
        : "")
    : `${pip(card.suit, 10, -6, 0.95)}<path class="smile" d="M4 5a6 7 0 0 0 12 0M7 8q3 3 6 0"/>${text(jokerWord, 10, 24, 9, 24)}`;
  const numbers = note.length ? box("note", 20, 26, 4, -13, 19.5) : "";
  return (
    `${sheet("shadow", 1.5)}${sheet("paper")}<g class="${card.suit}">${corner(card)}${picture}</g>` +
    `${numbers}${note.map((number, line) => text(number, -13, 13.5 + line * 12, 11, 18)).join("")}${sheet("veil")}`
  );
}

/**
 * A short label on a gold pill.
 * @param {string} label
 * @param {number} size
 */
export const tag = (label, size) =>
  box("pill", (ems(label) + 1.2) * size, size * 1.6, size * 0.8) + text(label, 0, 0, size);
