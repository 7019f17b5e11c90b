// What the middle of the table shows in each phase of a game.

import { LAYER } from "./around.js";
import { auction, result } from "./board.js";
import { fan } from "./geometry.js";
import { SUITS } from "./outlines.js";
import { CARD_HEIGHT, cardFace } from "./pack.js";
import { badge, box, ems, path, placed, tag, text } from "./shapes.js";

/** @import { CardView } from "../engine/types.js" */
/** @import { Spot } from "./geometry.js" */
/** @import { Sheet } from "./layout.js" */

/** The deck in its order, in four rows. A dealt card leaves its print on the cloth.
 * @param {Sheet} sheet */
function deck({ step, staging, at, unplaced, draw, card }) {
  const columns = Math.ceil(step.middle.length / 4);
  const [scale, drop] = at.isRound ? [0.76, 55] : [0.5, 24.5];
  for (const [index, name] of step.middle.entries()) {
    const x = at.middle.x + fan(index % columns, columns, at.middle.width - 50, 36);
    const y = at.middle.y + (Math.floor(index / columns) - 1.5) * drop + (at.isRound ? -9 : 3);
    const view = /** @type {CardView} */ (unplaced.get(name));
    const isCovered = (!at.isRound || (index + 1) % columns > 0) && index + 1 < step.middle.length;
    const face = isCovered ? "boldCovered" : "bold";
    if (index >= step.dealt)
      card(name, { x, y, scale, face, key: `back ${index}`, layer: LAYER.deck + index });
    else if (!staging.hide)
      draw(
        `print ${name}`,
        { x, y, scale, from: { opacity: 1 } },
        "print",
        cardFace(view, "print"),
      );
  }
}

/**
 * A word on the edge of a card: its foot on the round table, and its head in a row.
 * @param {Sheet} sheet
 * @param {string} code
 * @param {Spot} spot The card's.
 * @param {string} look
 */
function label({ at, words, draw }, code, { x, y, scale }, look) {
  const edge = y + ((at.isRound ? 1 : -1) * CARD_HEIGHT * scale) / 2;
  const place = { x, y: edge + (at.isRound ? 3 : -4), wait: 0.4, layer: LAYER.label };
  draw(code, place, look, tag(words.text(code), at.isRound && at.zoom === 1 ? 13 : 10.5));
}

/** The cards left over, compared if they decide the trump.
 * @param {Sheet} sheet */
function leftover(sheet) {
  const { show, step, at, draw, card } = sheet;
  const [{ x, y }, { trump }, count] = [at.middle, show.replay, step.middle.length];
  const scale = at.middle.scale * 1.3;
  for (const [index, name] of step.middle.entries()) {
    const spot = { x: x + fan(index, count, 102 * scale, 200), y: y + 4, scale };
    card(name, { ...spot, layer: LAYER.middle + index });
    if (name !== step.best) continue;
    label(sheet, "title.trump", spot, "title trump");
    if (count === 2)
      draw("sign", { x, y, wait: 0.5 }, "title", [text(index ? "<" : ">", 0, 0, 36)]);
  }
  if (!trump || step.best || step.phase === "hands") return;
  const size = count ? 0.6 : scale;
  draw("sign", { x: count === 1 ? x + 80 * scale : x, y, wait: 0.3 }, `trump ${trump}`, [
    box("paper", 70 * size, 70 * size, 35 * size),
    path("ink", placed(SUITS[trump], 0, 0, size)),
  ]);
}

/** A trick, being played or just won. Gold is for the card that wins, and for nothing else.
 * @param {Sheet} sheet */
function trick(sheet) {
  const { show, step, staging, at, words, draw, card } = sheet;
  const isTaken = step.phase === "taken";
  const isGathered = isTaken && at.isRound;
  const count = step.middle.length;
  for (const [turn, name] of step.middle.entries()) {
    const seat = (step.leader + turn) % show.seats.length;
    const isBest = name === step.best;
    let spot = at.seats[seat].inTrick(turn);
    // Gathered, the others fan out in order, and the winner lies on top.
    const rank = isBest ? count - 1 : turn - +(step.middle.indexOf(step.best ?? "") < turn);
    const offset = isGathered ? fan(rank, count, 200, 36 * at.zoom) : spot.x - at.middle.x;
    if (isGathered)
      spot = { ...at.middle, x: at.middle.x + offset, y: at.middle.y - 14 + offset ** 2 / 500 };
    card(name, {
      ...spot,
      turn: at.isRound ? offset / at.zoom / (isGathered ? 7 : 20) : 0,
      // The card waits while its legal fellows rise.
      wait: name === step.card && !isTaken ? 0.25 : 0,
      look: isBest ? "winning" : "",
      layer: LAYER.middle + (isGathered ? rank : turn),
      from: { ...at.seats[seat].inHand(0, 1), opacity: staging.view === "trick" ? 0 : 1 },
    });
    if (isBest && !isTaken) label(sheet, "winning", spot, "winning");
    else if (!turn && at.isRound && !isTaken) label(sheet, "led", spot, "plate");
    if (isBest && step.gain) {
      const place = at.isRound
        ? { x: at.middle.x, y: at.middle.y + 72 * at.zoom }
        : { x: spot.x, y: spot.y - 42 };
      const shapes = tag(`+${step.gain}`, at.isRound ? 19 : 13);
      draw(
        "gain",
        { ...place, wait: 0.3, layer: LAYER.label, from: { scale: 0.4 } },
        "winning",
        shapes,
      );
    }
    if (at.isRound || spot.scale < 0.8) continue;
    const room = Math.min(104, (at.width - 70) / (show.seats.length - 1)) - 8;
    const caption = [
      ...badge(`${show.seats[seat].number}`),
      text(words.word(show.seats[seat]), 0, 18, 11, room),
    ];
    draw(
      `by ${name}`,
      { x: spot.x, y: spot.y + 41, wait: 0.3, layer: LAYER.label },
      "title",
      caption,
    );
  }
}

/** The cards that each seat has put out to pass.
 * @param {Sheet} sheet */
function gifts({ show, step, at, draw, card }) {
  for (const [seat, gift] of (show.replay.pass?.cards ?? []).entries()) {
    const { y, scale, ...played } = at.seats[seat].inTrick(seat);
    // Three cards are wider than the one that is played there.
    const x = at.isRound ? played.x : at.middle.x + (played.x - at.middle.x) * 0.9;
    const out = gift.filter((name) => step.middle.includes(name));
    for (const [index, name] of out.entries())
      card(name, {
        x: x + fan(index, out.length, 200, 17 * scale),
        y,
        scale: scale * 0.66,
        face: index + 1 < out.length ? "boldCovered" : "bold",
        key: `back gift ${seat} ${index}`,
        layer: LAYER.middle + index,
        from: { ...at.seats[seat].inHand(0, 1), opacity: 1 },
      });
    if (out.length && !at.isRound) draw(`by ${seat}`, { x, y: y + 41 }, "title", badge(seat));
  }
}

/** @param {Sheet} sheet */
function totals(sheet) {
  const { show, step, at, words, draw } = sheet;
  if (show.board) return result(sheet);
  const [top, count] = [Math.max(1, ...step.scores), step.scores.length];
  const names = show.seats.map(words.word);
  const nameWidth = Math.min(102, Math.max(...names.map(ems)) * 14 + 6);
  const left = nameWidth - 102;
  for (const [seat, score] of step.scores.entries()) {
    const y = at.middle.y + fan(seat, count, 200, at.isRound ? 36 : 23) + 4;
    const length = 6 + (score / top) * (93 - left);
    const place = { x: at.middle.x, y, wait: seat / 10, from: { x: at.middle.x - 20 } };
    draw(`total ${seat}`, place, "title", [
      ...badge(seat, -130),
      text(names[seat], -115, 0, 14, 102, "start"),
      box(step.winners.includes(seat) ? "bar best" : "bar", length, 16, 3, left + length / 2 - 4),
      text(score, left + length + 4, 0, 15, Infinity, "start"),
    ]);
  }
}

/** @type {Record<string, ((sheet: Sheet) => void) | undefined>} */
export const MIDDLES = {
  deck,
  hands: leftover,
  leftover,
  pass: gifts,
  auction,
  trick,
  taken: trick,
  end: totals,
};
