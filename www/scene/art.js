// Drawings as SVG markup, for exported pictures and the site. The table itself parses none.

import { STAR, SUITS } from "./outlines.js";
import { path, placed } from "./shapes.js";

/** @import { Scene } from "./scene.js" */
/** @import { Shape } from "./shapes.js" */

/** Makes any text safe inside markup.
 * @param {string} text */
export const escapeMarkup = (text) =>
  text.replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** @param {Shape} shape */
export function shapeMarkup({ tag, traits, text = "" }) {
  const pairs = Object.entries(traits)
    .filter(([, value]) => value !== undefined && value !== "")
    .map(([name, value]) => ` ${name}="${escapeMarkup(`${value}`)}"`);
  return `<${tag}${pairs.join("")}>${escapeMarkup(text)}</${tag}>`;
}

/**
 * A suit's sign, about 20 across at scale 1, or a star for a card that has no suit.
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
export const pip = (suit, x, y, scale) =>
  shapeMarkup(path("", placed(SUITS[suit] ?? STAR, x, y, scale / 2)));

/** A scene as the contents of an `<svg>`.
 * @param {Scene} scene */
export const markup = ({ sprites }) =>
  sprites
    .filter(({ opacity }) => opacity > 0)
    .sort((one, other) => one.layer - other.layer)
    .map(
      ({ look, x, y, turn, scale, opacity, shapes }) =>
        `<g class="${look}" transform="translate(${x} ${y})rotate(${turn})scale(${scale})" opacity="${opacity}">${shapes.map(shapeMarkup).join("")}</g>`,
    )
    .join("");
