// What a table needs to know of the page around it, watched only while it is in that page.

import { NARROWEST_ROUND } from "../scene/geometry.js";

/** An element's language, also from outside any shadow root that it is in.
 * @param {Element} [element]
 * @returns {string | null | undefined} */
const languageOf = (element) =>
  element &&
  (element.closest("[lang]")?.getAttribute("lang") ??
    languageOf(/** @type {ShadowRoot} */ (element.getRootNode()).host));

export class Surroundings {
  isInView = false;
  #width = 0;
  #textWhenRemoved = "";
  #host;
  #frame;
  #resizes;
  #sightings;
  #edits;
  #on;

  /**
   * @param {HTMLElement} host
   * @param {HTMLElement} frame The box inside it, which is larger than it in full screen.
   * @param {{ resize(): void, sight(): void, text(): void, language(): void }} on
   */
  constructor(host, frame, on) {
    this.#host = host;
    this.#frame = frame;
    this.#on = on;
    this.#resizes = new ResizeObserver(() => {
      const before = this.#width;
      this.#measure();
      // Drawing changes the height, which an observer may not do in its own turn.
      if (this.#width !== before) requestAnimationFrame(on.resize);
    });
    this.#sightings = new IntersectionObserver((entries) => {
      this.isInView = entries[entries.length - 1].isIntersecting;
      on.sight();
    });
    this.#edits = new MutationObserver((records) => {
      for (const { type } of records) (type === "attributes" ? on.language : on.text)();
    });
  }

  /** The width to lay out for. A round table scales, so all widths that allow one are the same. */
  get width() {
    if (!this.#width) this.#measure();
    return this.#width || NARROWEST_ROUND;
  }

  #measure() {
    this.#width = Math.min(NARROWEST_ROUND, this.#frame.clientWidth) || this.#width;
  }

  /** The languages that the page and then the browser ask for. */
  get languages() {
    return [languageOf(this.#host), ...navigator.languages];
  }

  watch() {
    this.#resizes.observe(this.#frame);
    this.#sightings.observe(this.#host);
    this.#edits.observe(this.#host, { childList: true, characterData: true, subtree: true });
    this.#edits.observe(document.documentElement, { attributeFilter: ["lang"], subtree: true });
    if (this.#host.textContent !== this.#textWhenRemoved) this.#on.text();
    this.#on.language();
  }

  stop() {
    for (const observer of [this.#resizes, this.#sightings, this.#edits]) observer.disconnect();
    this.#textWhenRemoved = this.#host.textContent ?? "";
  }
}
