// A pure function from a step and a width to a scene.

import { aside, cloth, hands, plates } from "./around.js";
import { cardFace } from "./art.js";
import { geometry } from "./geometry.js";
import { deck, taken, totals, trick, turnedUp } from "./middle.js";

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
