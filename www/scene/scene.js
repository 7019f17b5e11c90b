// A scene is a list of sprites. The table, its animation and every picture are made of scenes.

/** @import { Shape, Traits } from "./shapes.js" */

/** @typedef {{ x: number, y: number, scale: number, turn: number, opacity: number }} Pose `turn` is in degrees. */

/**
 * @typedef {object} Figure
 * @property {string} key What makes it the same thing in another scene.
 * @property {Shape[]} shapes Its drawing, centred on 0,0.
 * @property {string} look Its classes.
 * @property {number} layer A higher one lies on top.
 * @property {number[]} [size] Its width and height, if a page may want its box.
 * @property {number} [wait] How much of a transition passes before it moves.
 * @property {Partial<Pose>} [from] How it enters. By default it fades in.
 * @property {Traits} [traits]
 */

/** @typedef {Pose & Figure} Sprite */
/** @typedef {{ width: number, height: number, isRound: boolean, sprites: Sprite[] }} Scene */

export const POSE = /** @type {const} */ (["x", "y", "scale", "turn", "opacity"]);

/** The curve that `poseAt` follows, as CSS writes it. */
export const EASING = "cubic-bezier(.333,1,.667,1)";

/** Where a sprite that is new to a scene comes from.
 * @param {Sprite} sprite
 * @returns {Pose} */
export const entrance = (sprite) => ({ ...sprite, opacity: 0, ...sprite.from });

/**
 * A sprite part of the way from `start` to its place.
 * @param {Pose} start
 * @param {Sprite} end
 * @param {number} progress From 0 to 1.
 */
export function poseAt(start, end, progress) {
  if (progress >= 1) return end;
  const { wait = 0 } = end;
  const eased = 1 - (1 - Math.max(0, progress - wait) / (1 - wait)) ** 3;
  const sprite = { ...end };
  for (const name of POSE) sprite[name] = start[name] + (end[name] - start[name]) * eased;
  return sprite;
}

/**
 * The scene part of the way from one to another. What is gone is gone at once.
 * @param {Scene} before
 * @param {Scene} after
 * @param {number} progress From 0 to 1.
 * @returns {Scene}
 */
export function between(before, after, progress) {
  const earlier = new Map(before.sprites.map((sprite) => [sprite.key, sprite]));
  const sprites = after.sprites.map((end) =>
    poseAt(earlier.get(end.key) ?? entrance(end), end, progress),
  );
  return { ...after, sprites };
}
