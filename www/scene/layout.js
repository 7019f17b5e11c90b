// A pure function from a step and a width to a scene.

import { box, cardFace, corner, pip, tag, text } from "./art.js";
import { FAN_STEP, geometry } from "./geometry.js";

/** @import { Card, Show, Step } from "../engine/types.js" */
/** @import { Language } from "../words/language.js" */
/** @import { Geometry, Point } from "./geometry.js" */
/** @import { Scene, Sprite } from "./scene.js" */

/**
 * What a tool adds to the cards of a step.
 * @typedef {object} Overlay
 * @property {string[]} [pickable] The cards that act as buttons.
 * @property {string} [picked]
 * @property {Record<string, number[]>} [notes] Numbers to print on cards.
 */

/**
 * @typedef {object} Sheet What the parts of a layout draw on.
 * @property {Show} show
 * @property {Step} step
 * @property {Geometry} at
 * @property {Language} words
 * @property {(key: string, place: Point & Partial<Sprite>, look: string, svg: string) => void} draw
 * @property {(name: string, place: Point & Partial<Sprite>) => void} card
 */

/**
 * @param {Show} show
 * @param {Step} step
 * @param {number} width
 * @param {Language} words
 * @param {Overlay} [overlay]
 * @returns {Scene}
 */
export function layout(show, step, width, words, { pickable = [], picked, notes } = {}) {
  const at = geometry(show.seats.length, width);
  const unplaced = new Map(show.cards.map((card) => [card.name, card]));
  /** @type {Sprite[]} */
  const sprites = [];
  /** @type {Sheet["draw"]} */
  const draw = (key, place, look, svg) => {
    sprites.push({ key, svg, look, scale: 1, turn: 0, opacity: 1, ...place });
  };
  /** @type {Sheet["card"]} */
  const card = (name, { look = "", ...place }) => {
    const face = /** @type {Card} */ (unplaced.get(name));
    const isButton = pickable.includes(name);
    // Voice control needs a button's name to hold the words printed on it.
    const print = isButton && !face.index ? `20 ${words.text("joker")},` : "";
    const label = [print, words.word(face.label), notes?.[name]?.join("–")].join(" ").trim();
    const attributes = {
      part: "card",
      "data-card": name,
      role: isButton ? "button" : "img",
      "aria-label": label,
    };
    const svg = cardFace(face, words.text("joker"), notes?.[name]);
    unplaced.delete(name);
    draw(
      name,
      { scale: at.scale, attributes, ...place },
      `card ${name === picked ? "picked" : look}`,
      svg,
    );
  };
  const sheet = { show, step, at, words, draw, card };

  cloth(sheet);
  plates(sheet);
  if (step.phase === "deck") deck(sheet);
  hands(sheet);
  if (step.phase === "leftover") turnedUp(sheet);
  else if (step.phase !== "deck") aside(sheet);
  if (step.phase === "trick") trick(sheet);
  if (step.phase === "taken") taken(sheet);
  if (step.phase === "end") totals(sheet);
  for (const { name, taker } of unplaced.values()) {
    card(name, { ...at.plateOf(taker ?? 0), scale: 0.2, opacity: 0 });
  }
  return { width: at.width, height: at.height, sprites };
}

/** @param {Sheet} sheet */
function cloth({ at, step, words, draw }) {
  const { width, height, middle } = at;
  const felt = `<radialGradient id="felt" r=".75"><stop class="glow"/><stop offset="1"/></radialGradient>`;
  const rim = at.isRound ? box("rim", width - 20, height - 20, 12) : "";
  draw(
    "cloth",
    { x: width / 2, y: height / 2 },
    "cloth",
    felt + box("felt", width, height, 0) + rim,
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
function plates({ show, step, at, words, draw }) {
  const { width, height } = at.plate;
  for (const [seat, label] of show.seats.entries()) {
    const isWinner = step.winners.includes(seat);
    const name = step.unseated ? "?" : (isWinner ? "★ " : "") + words.word(label);
    const score = step.scores[seat];
    const lines = at.isRound
      ? text(name, -22, 0, 15, 120) + box("well", 44, 24, 12, 65) + text(score, 65, 0, 16)
      : text(name, 0, -11, 13, width - 8) + text(score, 0, 11, 18);
    const look = step.seat === seat || isWinner ? "plate active" : "plate";
    const place = { ...at.plateOf(seat), from: at.middle, attributes: { part: "seat" } };
    draw(
      `seat ${seat} ${step.unseated}`,
      place,
      look,
      box("pill", width, height, at.isRound ? 15 : 9) + lines,
    );
  }
}

/** The deck in its order, in four rows. A dealt card leaves its outline.
 * @param {Sheet} sheet */
function deck({ show, step, at, draw, card }) {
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

/** @param {Sheet} sheet */
function hands({ step, at, card }) {
  for (const [seat, hand] of step.hands.entries()) {
    const isChoosing = step.phase === "trick" && step.seat === seat;
    for (const [index, name] of hand.entries()) {
      const { x, y } = at.inHand(seat, index, hand.length);
      const isLit = step.lit.includes(name);
      const look = isLit ? "lit" : isChoosing ? "dim" : "";
      card(name, { x, y: y - (isLit && isChoosing ? 7 * at.scale : 0), look });
    }
  }
}

/** The two cards left over, compared if they decide the trump.
 * @param {Sheet} sheet */
function turnedUp({ step, at, words, draw, card }) {
  const { x, y } = at.middle;
  const scale = at.scale * 1.6;
  for (const [index, name] of step.middle.entries()) {
    const place = { x: x + (index - 0.5) * 84 * scale, y };
    const isBest = name === step.best;
    card(name, { ...place, scale, look: isBest ? "lit" : "" });
    if (!isBest) continue;
    draw("sign", { x, y, wait: 0.5 }, "title", text(index ? "<" : ">", 0, 0, 36));
    draw(
      "best",
      { ...place, y: y + 34 * scale + 6, wait: 0.6 },
      "active",
      tag(words.text("title.trump"), 14),
    );
  }
}

/** @param {Sheet} sheet */
function aside({ show, at, words, draw, card }) {
  const { trump, leftover } = show.replay;
  const { x, y } = at.aside;
  const scale = at.isRound ? 0.9 : 0.64;
  for (const [index, name] of leftover.entries())
    card(name, { x: x + (index - 0.5) * 52 * scale, y, scale });
  const label = words.text(trump ? "title.trump" : "title.leftover");
  const sign = trump
    ? `${box("paper", 22, 22, 11, 32)}<g class="${trump}">${pip(trump, 32, 0, 0.7)}</g>`
    : "";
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

/** @param {Sheet} sheet */
function trick({ show, step, at, words, draw, card }) {
  const scale = at.isRound ? 1.2 : 1;
  /** @type {Point | undefined} */
  let best;
  for (const [turn, name] of step.middle.entries()) {
    const seat = (step.leader + turn) % show.seats.length;
    const place = at.inTrick(seat, turn);
    const tilt = at.isRound ? (place.x - at.middle.x) / 16 : 0;
    // The card waits while its legal fellows light up.
    const wait = seat === step.seat ? 0.4 : 0;
    card(name, { ...place, scale, turn: tilt, wait, look: name === step.best ? "lit" : "" });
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
    const y = best.y + (at.isRound ? 48 : -42);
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
function taken({ step, at, draw, card }) {
  const seat = step.seat ?? 0;
  const towards = at.isRound ? at.inTrick(seat, 0) : at.middle;
  const centre = { x: (at.middle.x * 2 + towards.x) / 3, y: (at.middle.y + towards.y) / 2 + 12 };
  for (const [index, name] of step.middle.entries()) {
    const offset = index - (step.middle.length - 1) / 2;
    const scores = step.lit.includes(name);
    const y = centre.y + offset * offset * 2 - (name === step.best ? 14 : 0);
    const look = name === step.best ? "lit" : scores ? "" : "dim";
    card(name, { x: centre.x + offset * (FAN_STEP + 12), y, scale: 1.1, turn: offset * 6, look });
  }
  if (!step.gain) return;
  const plate = at.plateOf(seat);
  const place = at.isRound
    ? { x: plate.x + 118, y: plate.y }
    : { x: plate.x + at.plate.width / 2 - 6, y: plate.y + 14 };
  draw(
    "gain",
    { ...place, from: centre, wait: 0.35 },
    "gain",
    tag(`+${step.gain}`, at.isRound ? 16 : 13),
  );
}

/** @param {Sheet} sheet */
function totals({ show, step, at, words, draw }) {
  const top = Math.max(1, ...step.scores);
  for (const [seat, score] of step.scores.entries()) {
    const y =
      at.middle.y +
      (seat - (step.scores.length - 1) / 2) * (at.isRound ? 34 : 25) +
      (at.isRound ? 0 : 14);
    const length = 3 + (score / top) * 110;
    const svg =
      text(words.word(show.seats[seat]), -80, 0, 14, 92) +
      box("bar", length, 16, 3, length / 2 - 26) +
      text(score, length - 8, 0, 15);
    draw(`total ${seat}`, { x: at.middle.x, y, wait: seat / 10 }, "title", svg);
  }
}
