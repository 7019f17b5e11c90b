// What the middle of the table shows in each phase of a game.

import { box, corner, tag, text, token } from "./art.js";
import { FAN_STEP } from "./geometry.js";

/** @import { Card } from "../engine/types.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Sheet } from "./layout.js" */

/** The deck in its order, in four rows. A dealt card leaves its outline.
 * @param {Sheet} sheet */
export function deck({ show, step, at, draw, card }) {
  const columns = Math.ceil(step.middle.length / 4);
  const scale = at.scale * (at.middle.width < 270 ? 0.84 : 1);
  const pitch = FAN_STEP * scale;
  for (const [index, name] of step.middle.entries()) {
    const x = at.middle.x + ((index % columns) - (columns - 1) / 2) * pitch;
    const y = at.middle.y + (Math.floor(index / columns) - 1.5) * (at.isRound ? 74 : 44) * scale;
    if (index >= step.dealt) {
      card(name, { x, y, scale });
      continue;
    }
    const face = /** @type {Card} */ (show.cards.find((card) => card.name === name));
    const look = index === step.dealt - 1 ? "ghost active" : "ghost";
    const place = { x, y, scale, attributes: { "aria-hidden": "true" } };
    draw(`ghost ${name}`, place, look, box("pill", 21, 42, 4, -13, -12) + corner(face));
  }
}

/** The two cards left over, compared if they decide the trump.
 * @param {Sheet} sheet */
export function turnedUp({ show, step, at, words, draw, card }) {
  const { x, y } = at.middle;
  const scale = at.scale * 1.6;
  for (const [index, name] of step.middle.entries()) {
    const place = { x: x + (index - 0.5) * 84 * scale, y };
    const isBest = name === step.best;
    card(name, { ...place, scale, look: isBest ? "lit" : "" });
    if (!isBest) continue;
    draw("sign", { x, y, wait: 0.5 }, "title", text(index ? "<" : ">", 0, 0, 36));
    draw(
      "higher",
      { ...place, y: y + 34 * scale + 16, wait: 0.6 },
      "active",
      tag(words.text("title.trump"), 14),
    );
  }
  if (show.replay.trump && !step.best)
    draw("sign", { x, y, wait: 0.5 }, "", token(show.replay.trump, 22));
}

/** @param {Sheet} sheet */
export function trick({ show, step, at, words, draw, card }) {
  const scale = at.isRound ? 1.2 : 1;
  /** @type {Point | undefined} */
  let best;
  for (const [turn, name] of step.middle.entries()) {
    const seat = (step.leader + turn) % show.seats.length;
    const place = at.inTrick(seat, turn);
    const tilt = at.isRound ? (place.x - at.middle.x) / 16 : 0;
    // The card waits while its legal fellows light up.
    const wait = seat === step.seat ? 0.4 : 0;
    card(name, { ...place, scale, turn: tilt, wait, look: seat === step.seat ? "lit" : "" });
    if (name === step.best) best = place;
    if (at.isRound) continue;
    draw(
      `by ${name}`,
      { x: place.x, y: place.y + 50, wait },
      "title",
      text(words.word(show.seats[seat]), 0, 0, 11, 62),
    );
  }
  if (best) {
    const y = best.y + (at.isRound ? 52 : -46);
    draw(
      "best",
      { x: best.x, y, wait: 0.6 },
      "active",
      tag(words.text("winning"), at.isRound ? 13 : 11),
    );
  }
}

/** The trick, gathered towards its winner, whose points fly to the score.
 * @param {Sheet} sheet */
export function taken({ show, step, at, draw, card }) {
  const seat = step.seat ?? 0;
  const towards = at.isRound ? at.inTrick(seat, 0) : at.middle;
  const centre = { x: (at.middle.x * 2 + towards.x) / 3, y: (at.middle.y + towards.y) / 2 + 12 };
  const plate = at.plateOf(seat);
  const score = {
    x: plate.x + (at.isRound ? 65 : 0),
    y: plate.y + (at.isRound ? 0 : 11),
  };
  const places = step.middle.map((name, index) => {
    const offset = index - (step.middle.length - 1) / 2;
    const isBest = name === step.best;
    const place = {
      x: centre.x + offset * (FAN_STEP + 12),
      y: centre.y + offset * offset * 2 - (isBest ? 14 : 0),
    };
    card(name, {
      ...place,
      scale: 1.1,
      turn: offset * 6,
      look: isBest ? "lit" : step.lit.includes(name) ? "" : "dim",
    });
    return place;
  });
  // Each scoring card sends its suit to the score. Over 1, its opacity fades only at the last.
  for (const { name, suit } of show.cards.filter(({ name }) => step.lit.includes(name))) {
    const turn = step.middle.indexOf(name);
    const from = { ...places[turn], scale: 1.2, opacity: 20 };
    draw(
      `token ${name}`,
      { ...score, scale: 0.8, opacity: 0, from, wait: 0.3 + turn * 0.05 },
      "",
      token(suit, 15),
    );
  }
  if (!step.gain) return;
  draw("gain", { x: centre.x, y: centre.y + 56, wait: 0.2 }, "gain", tag(`+${step.gain}`, 16));
}

/** @param {Sheet} sheet */
export function totals({ show, step, at, words, draw }) {
  const top = Math.max(1, ...step.scores);
  for (const [seat, score] of step.scores.entries()) {
    const y =
      at.middle.y +
      (seat - (step.scores.length - 1) / 2) * (at.isRound ? 34 : 25) +
      (at.isRound ? 0 : 14);
    const length = 3 + (score / top) * 110;
    const svg =
      `<g text-anchor="end">${text(words.word(show.seats[seat]), -36, 0, 14, 92)}</g>` +
      box("bar", length, 16, 3, length / 2 - 26) +
      text(score, length - 8, 0, 15);
    draw(`total ${seat}`, { x: at.middle.x, y, wait: seat / 10 }, "title", svg);
  }
}
