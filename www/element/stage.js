// Shows a scene as one element for each sprite. Script runs once a step; the compositor does the rest.

import { CARD_HEIGHT, CARD_WIDTH } from "../scene/pack.js";
import { EASING, entrance, POSE, poseAt } from "../scene/scene.js";
import { assign, html, svg } from "./dom.js";

/** @import { Pose, Scene, Sprite } from "../scene/scene.js" */
/** @typedef {{ node: SVGElement, sprite?: Sprite, shapes: Sprite["shapes"], start?: Pose, flight?: Animation, lasts?: number }} Actor */

/** @param {unknown} one
 * @param {unknown} other */
const differs = (one, other) => one !== other && JSON.stringify(one) !== JSON.stringify(other);

/** @param {Sprite} sprite */
const sizeOf = ({ size }) => size ?? [CARD_WIDTH, CARD_HEIGHT];

/**
 * A pose as styles. They are in shares of the sprite's own size, so they hold at any zoom.
 * @param {Pose} pose
 * @param {number[]} size
 */
const stylesOf = ({ x, y, turn, scale, opacity }, [width, height]) => ({
  transform: `translate(${(100 * x) / width - 50}%,${(100 * y) / height - 50}%) rotate(${turn}deg) scale(${scale})`,
  opacity,
});

export class Stage {
  #floor = html("div", { class: "floor" });
  node = html("div", { class: "scene", part: "table" }, html("div", { class: "fit" }, this.#floor));
  /** @type {Map<string, Actor>} */
  #actors = new Map();
  /** @type {Scene | undefined} */
  #scene;

  /**
   * Goes to a scene from whatever is showing, even in mid-flight.
   * @param {Scene} scene
   * @param {number} milliseconds
   */
  show(scene, milliseconds) {
    const isResized = scene.width !== this.#scene?.width || scene.height !== this.#scene.height;
    const isStill = isResized || matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#scene = scene;
    if (isResized) {
      this.node.style.setProperty("--ratio", `${scene.width / scene.height}`);
      this.node.style.setProperty("--height", `${scene.height}px`);
    }
    const leaving = this.#actors;
    this.#actors = new Map();
    for (const sprite of scene.sprites) {
      const actor = leaving.get(sprite.key) ?? {
        node: this.#floor.appendChild(svg({ tag: "svg", traits: {} })),
        shapes: [],
      };
      if (isResized || !actor.sprite) this.#fit(actor.node, sizeOf(sprite), scene);
      this.#dress(actor, sprite, isStill ? 0 : milliseconds);
      this.#move(actor, sprite, isStill ? 0 : milliseconds, isResized);
      actor.sprite = sprite;
      leaving.delete(sprite.key);
      this.#actors.set(sprite.key, actor);
    }
    for (const { node } of leaving.values()) node.remove();
  }

  /** The cards that act as buttons, in the order in which they lie. */
  buttons() {
    return [...this.#actors.values()].flatMap(({ node, sprite }) =>
      sprite?.traits?.role === "button" ? node : [],
    );
  }

  /** @param {SVGElement} node
   * @param {number[]} size
   * @param {Scene} scene */
  #fit(node, [width, height], scene) {
    node.setAttribute("viewBox", `${-width / 2} ${-height / 2} ${width} ${height}`);
    node.style.width = `${(100 * width) / scene.width}%`;
    node.style.height = `${(100 * height) / scene.height}%`;
  }

  /** @param {Actor} actor
   * @param {Sprite} sprite
   * @param {number} lasts */
  #dress(actor, { shapes, opacity, look, layer, traits }, lasts) {
    const { node, sprite: before } = actor;
    // What has faded keeps its drawing for its return, and costs nothing until then.
    const isSeen = opacity || (lasts && before?.opacity);
    node.style.display = isSeen ? "" : "none";
    if (isSeen && shapes !== actor.shapes) {
      const kept = actor.shapes.findIndex((shape, at) => differs(shape, shapes[at]));
      while (kept >= 0 && node.children[kept]) node.children[kept].remove();
      node.append(...shapes.slice(node.children.length).map(svg));
      actor.shapes = shapes;
    }
    if (before?.layer !== layer) node.style.zIndex = `${layer}`;
    if (before?.look !== look || differs(before.traits, traits))
      assign(node, { class: look, ...traits });
  }

  /** @param {Actor} actor
   * @param {Sprite} end
   * @param {number} lasts
   * @param {boolean} isResized */
  #move(actor, end, lasts, isResized) {
    const { node, sprite, start, flight } = actor;
    if (sprite && !isResized && POSE.every((name) => sprite[name] === end[name])) return;
    const progress = Number(flight?.currentTime) / Number(actor.lasts);
    const now = sprite && start ? poseAt(start, sprite, progress) : (sprite ?? entrance(end));
    const [from, to] = [now, end].map((pose) => stylesOf(pose, sizeOf(end)));
    flight?.cancel();
    Object.assign(node.style, to);
    Object.assign(actor, { start: undefined, flight: undefined, lasts });
    if (!lasts || POSE.every((name) => now[name] === end[name])) return;
    actor.start = now;
    // The wait is a keyframe, because the end of a delay would wake the main thread.
    actor.flight = node.animate(
      [from, { ...from, offset: end.wait ?? 0, easing: EASING }, to],
      lasts,
    );
  }
}
