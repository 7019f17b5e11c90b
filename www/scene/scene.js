// A scene is a list of sprites. The table, its animation and every picture are made of scenes.

import { escapeMarkup } from "./art.js";

/**
 * @typedef {object} Sprite
 * @property {string} key What makes it the same thing in another scene.
 * @property {string} svg
 * @property {string} look Its classes.
 * @property {number} x
 * @property {number} y
 * @property {number} scale
 * @property {number} turn In degrees.
 * @property {number} opacity
 * @property {number} [wait] How much of a transition passes before it moves.
 * @property {number} [redraws] How much of a transition passes before its picture changes.
 * @property {{ x: number, y: number, scale?: number, opacity?: number }} [from] How it enters.
 * @property {Record<string, string | number>} [attributes]
 */

/** @typedef {{ width: number, height: number, sprites: Sprite[] }} Scene Back to front. */

const MOVING = /** @type {const} */ (["x", "y", "scale", "turn", "opacity"]);

/**
 * The scene part of the way from one to another. What is new fades in; what is gone is gone.
 * @param {Scene} before
 * @param {Scene} after
 * @param {number} progress From 0 to 1.
 * @returns {Scene}
 */
export function between(before, after, progress) {
  if (progress >= 1) return after;
  const earlier = new Map(before.sprites.map((sprite) => [sprite.key, sprite]));
  const sprites = after.sprites.map((end) => {
    const start = earlier.get(end.key) ?? { ...end, opacity: 0, ...end.from };
    const wait = end.wait ?? 0;
    const eased = 1 - (1 - Math.max(0, progress - wait) / (1 - wait)) ** 3;
    const sprite = { ...end, svg: (progress < (end.redraws ?? 0) ? start : end).svg };
    for (const name of MOVING) sprite[name] = start[name] + (end[name] - start[name]) * eased;
    return sprite;
  });
  return { ...after, sprites };
}

/** The attributes of a sprite's `<g>`.
 * @param {Sprite} sprite
 * @returns {Record<string, string | number>} */
export const attributesOf = ({ look, x, y, scale, turn, opacity, attributes }) => ({
  class: look,
  transform: `translate(${x} ${y})rotate(${turn})scale(${scale})`,
  opacity,
  display: opacity ? "inline" : "none",
  ...attributes,
});

/** A scene as the contents of an `<svg>`.
 * @param {Scene} scene */
export function markup(scene) {
  const groups = scene.sprites.map((sprite) => {
    const pairs = Object.entries(attributesOf(sprite));
    return `<g ${pairs.map(([name, value]) => `${name}="${escapeMarkup(`${value}`)}"`).join(" ")}>${sprite.svg}</g>`;
  });
  return groups.join("");
}
