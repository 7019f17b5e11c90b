// What a table needs to know of the page around it, watched only while it is in that page.

import { WIDEST } from "../scene/geometry.js";

/** An element's language, also from outside any shadow root that it is in.
 * @param {Element} [element]
 * @returns {string | null | undefined} */
const languageOf = (element) =>
  element &&
  (element.closest("[lang]")?.getAttribute("lang") ??
    languageOf(/** @type {ShadowRoot} */ (element.getRootNode()).host));

/** The languages that the page and then the browser ask for.
 * @param {Element} element */
export const languagesOf = (element) => [languageOf(element), ...navigator.languages];

/** @param {Node | null} node
 * @returns {boolean} */
const isFollowed = (node) => !!node && (!!node.nextSibling || isFollowed(node.parentNode));

/** Waits until all of an element's text and notes are there, and a script just after it has had its
 * chance to listen. The rest of the page may take much longer.
 * @param {Element} element */
export async function parsed(element) {
  const page = element.ownerDocument;
  while (page.readyState === "loading") {
    await new Promise((resolve) => {
      page.addEventListener("readystatechange", resolve);
      setTimeout(resolve, 20);
    });
    if (isFollowed(element)) return;
  }
}

export class Surroundings {
  isInView = false;
  #width = 0;
  #host;
  #frame;
  #on;
  /** @type {{ disconnect(): void }[]} */
  #observers = [];

  /**
   * @param {HTMLElement} host
   * @param {HTMLElement} frame The box inside it, which is larger than it in full screen.
   * @param {{ resize(): void, sight(): void, edit(): void }} on An edit is to its text, its notes
   *   or the page's language.
   */
  constructor(host, frame, on) {
    this.#host = host;
    this.#frame = frame;
    this.#on = on;
  }

  /** The width to lay out for. */
  get width() {
    if (!this.#width) this.#measure();
    return this.#width || WIDEST;
  }

  #measure() {
    this.#width = Math.min(WIDEST, this.#frame.clientWidth) || this.#width;
  }

  watch() {
    const [host, on] = [this.#host, this.#on];
    // An observer serves its own window, and the table may have been moved into another.
    const window = host.ownerDocument.defaultView ?? globalThis;
    const resizes = new window.ResizeObserver(() => {
      const before = this.#width;
      this.#measure();
      // Drawing changes the height, which an observer may not do in its own turn.
      if (this.#width !== before) window.requestAnimationFrame(on.resize);
    });
    const sightings = new window.IntersectionObserver((entries) => {
      this.isInView = entries[entries.length - 1].isIntersecting;
      on.sight();
    });
    const edits = new MutationObserver(on.edit);
    resizes.observe(this.#frame);
    sightings.observe(host);
    const attributeFilter = ["data-step", "data-mark"];
    edits.observe(host, { childList: true, characterData: true, subtree: true, attributeFilter });
    edits.observe(host.ownerDocument, { attributeFilter: ["lang"], subtree: true });
    this.#observers = [resizes, sightings, edits];
  }

  stop() {
    for (const observer of this.#observers) observer.disconnect();
  }
}
