// What lies around the table at every step.

import { box, text, token } from "./art.js";

/** @import { Sheet } from "./layout.js" */

/** @param {Sheet} sheet */
export function cloth({ at, step, words, draw }) {
  const { width, height, middle } = at;
  const felt = `<radialGradient id="felt" r=".15"><stop class="glow"/><stop offset="1"/></radialGradient>`;

  draw(
    "cloth",
    { x: width / 2, y: height / 2 },
    "cloth",
    // It runs past the edges, to fill a box of another shape.
    felt + box("felt", width * 5, height * 5, 0),
  );
  draw(
    "title",
    at.title,
    "title",
    text(words.word(step.title), 0, 0, at.isRound ? 22 : 15, at.isRound ? 190 : 96),
  );
  if (at.isRound && step.phase !== "deck" && step.phase !== "end") {
    draw("ring", middle, "", box("rim", 250, 250, 125));
  }
}

/** @param {Sheet} sheet */
export function plates({ show, step, at, words, draw }) {
  const { width, height } = at.plate;
  for (const [seat, label] of show.seats.entries()) {
    const isWinner = step.winners.includes(seat);
    const name = step.unseated ? "?" : (isWinner ? "★ " : "") + words.word(label);
    const score = step.scores[seat];
    const lines = at.isRound
      ? text(name, -22, 0, 15, 120) + box("well", 44, 24, 12, 65) + text(score, 65, 0, 16)
      : text(name, 0, -11, 13, width - 8) + text(score, 0, 11, 18);
    const look = step.seat === seat || isWinner ? "plate active" : "plate";
    // The score changes when the points land on it.
    const redraws = step.gain ? 0.75 : 0;
    const place = { ...at.plateOf(seat), from: at.middle, redraws, attributes: { part: "seat" } };
    draw(
      `seat ${seat} ${step.unseated}`,
      place,
      look,
      box("pill", width, height, at.isRound ? 15 : 9) + lines,
    );
  }
}

/** @param {Sheet} sheet */
export function hands({ step, at, card }) {
  for (const [seat, hand] of step.hands.entries()) {
    const isChoosing = step.phase === "trick" && step.seat === seat;
    for (const [index, name] of hand.entries()) {
      const { x, y } = at.inHand(seat, index, hand.length);
      const isLit = step.lit.includes(name);
      // Gold marks the card that the caption names, or those that the reader may press.
      const litLook = isChoosing && step.id !== "turn" ? "legal" : "lit";
      const look = isLit ? litLook : isChoosing ? "dim" : "";
      card(name, { x, y: y - (isLit && isChoosing ? 7 * at.scale : 0), look });
    }
  }
}

/** @param {Sheet} sheet */
export function aside({ show, at, words, draw, card }) {
  const { trump, leftover } = show.replay;
  const { x, y } = at.aside;
  const scale = at.isRound ? 0.9 : 0.64;
  for (const [index, name] of leftover.entries())
    card(name, { x: x + (index - 0.5) * 52 * scale, y, scale });
  const label = words.text(trump ? "title.trump" : "title.leftover");
  const sign = trump ? token(trump, 11, 32) : "";
  const place = at.isRound ? { x, y: y + 52 } : { x: x - 86, y: at.title.y };
  const attributes = {
    role: "img",
    "aria-label": trump ? `${label}: ${words.text(`suit.${trump}`)}` : label,
  };
  draw(
    "trump",
    { ...place, attributes },
    "title",
    text(label, trump ? -10 : 0, 0, 15, trump ? 54 : 80) + sign,
  );
}
