// Keeps an <svg> showing a scene, and moves it to the next.

import { attributesOf, between } from "../scene/scene.js";

/** @import { Scene } from "../scene/scene.js" */

export class Canvas {
  #svg;
  /** Each sprite's element, and what was last written to it.
   * @type {Map<string, { node: SVGGElement, written: Record<string, unknown> }>} */
  #drawn = new Map();
  /** @type {Scene | undefined} */
  #shown;
  #frame = 0;

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.#svg = svg;
  }

  /**
   * Goes to a scene from whatever is showing, even in mid-flight.
   * @param {Scene} scene
   * @param {number} milliseconds
   */
  show(scene, milliseconds) {
    cancelAnimationFrame(this.#frame);
    const before = this.#shown;
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#arrange(scene);
    if (!milliseconds || isStill || before?.width !== scene.width) return this.#paint(scene);
    const start = performance.now();
    const tick = () => {
      const progress = (performance.now() - start) / milliseconds;
      this.#paint(between(before, scene, progress));
      if (progress < 1) this.#frame = requestAnimationFrame(tick);
    };
    tick();
  }

  /** Adds, removes and stacks the elements.
   * @param {Scene} scene */
  #arrange({ width, height, sprites }) {
    const svg = this.#svg;
    const focused = /** @type {ShadowRoot} */ (svg.getRootNode()).activeElement;
    const stale = this.#drawn;
    // Writing even the same value would lay out every card again.
    if (this.#shown?.width !== width || this.#shown.height !== height)
      svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.#drawn = new Map();
    for (const { key } of sprites) {
      const fresh = () => ({
        node: /** @type {SVGGElement} */ (document.createElementNS(svg.namespaceURI, "g")),
        written: {},
      });
      this.#drawn.set(key, stale.get(key) ?? fresh());
      stale.delete(key);
    }
    for (const { node } of stale.values()) node.remove();
    let next = svg.firstChild;
    for (const { node } of this.#drawn.values()) {
      // Step over a card that is going further up, or everything above it would be moved instead.
      if (node === next?.nextSibling) next = node;
      if (node === next) next = node.nextSibling;
      else svg.insertBefore(node, next);
    }
    // Moving an element takes its focus.
    if (svg.contains(focused)) /** @type {SVGGElement} */ (focused).focus({ preventScroll: true });
  }

  /** @param {Scene} scene */
  #paint(scene) {
    this.#shown = scene;
    for (const sprite of scene.sprites) {
      const drawn = this.#drawn.get(sprite.key);
      if (!drawn) continue;
      for (const [name, value] of Object.entries({ ...attributesOf(sprite), svg: sprite.svg })) {
        if (drawn.written[name] === value) continue;
        drawn.written[name] = value;
        if (name === "svg") drawn.node.innerHTML = sprite.svg;
        else drawn.node.setAttribute(name, `${value}`);
      }
    }
  }
}
