// The inside of the element: the scene, the caption and the controls.

import sceneStyles from "../scene/scene.css";
import { Canvas } from "./canvas.js";
import elementStyles from "./element.css";

/** @import { Language } from "../words/language.js" */
/** @import { Playback } from "./playback.js" */

const PLAY = "M8 5v14l11-7z";
const PAUSE = "M7 6h2v12H7zm8 0h2v12h-2z";
/** On the scrub bar, a play gets this many times the room of a dealt card. */
const PLAY_WIDTH = 4;
const SPEEDS = [0.5, 1, 2, 4, 8];

/** @param {string} action
 * @param {string} [icon] */
const button = (action, icon) =>
  `<button data-do="${action}" part="button"><svg viewBox="0 0 24 24" aria-hidden="true"><path d="${icon}"/></svg></button>`;

const TEMPLATE =
  `<div class="frame" part="frame" role="group" tabindex="0"><p class="problem" part="error" role="alert"></p>` +
  `<svg class="scene" part="table" hidden></svg><div class="caption" part="caption" hidden><p aria-live="polite"></p><p></p><p></p></div>` +
  `<div class="controls" part="controls" hidden>${button("back", "M7 6v12M17 6l-6 6 6 6")}${button("previous", "m15 6-6 6 6 6")}` +
  `${button("toggle", PLAY)}${button("next", "m9 6 6 6-6 6")}${button("forward", "M17 6v12M7 6l6 6-6 6")}` +
  `<div class="scrub"><div class="marks" aria-hidden="true"></div><input type="range"></div>` +
  `${button("undo", "M9 5 4 10l5 5M4 10h11a4 4 0 0 1 0 9h-3")}<select></select>${button("full", "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5")}</div></div>`;

/** One sheet serves every table, and a Content-Security-Policy does not block it.
 * @type {CSSStyleSheet | undefined} */
let styles;

export class View {
  /** Where each step of the passage is on the scrub bar.
   * @type {number[]} */
  #places = [];

  /** @param {ShadowRoot} root */
  constructor(root) {
    if (!styles) {
      styles = new CSSStyleSheet();
      styles.replaceSync(sceneStyles + elementStyles);
    }
    root.adoptedStyleSheets = [styles];
    root.innerHTML = TEMPLATE;
    /** @type {(selector: string) => any} */
    const find = (selector) => root.querySelector(selector);
    /** @type {HTMLElement} */ this.frame = find(".frame");
    /** @type {HTMLElement} */ this.problem = find(".problem");
    /** @type {SVGSVGElement} */ this.svg = find(".scene");
    /** @type {HTMLElement} */ this.caption = find("[aria-live]");
    /** @type {HTMLElement} */ this.marks = find(".marks");
    /** @type {HTMLInputElement} */ this.scrub = find("input");
    /** @type {HTMLSelectElement} */ this.speed = find("select");
    /** @type {HTMLElement} */ this.toggle = find("[data-do=toggle]");
    /** @type {HTMLElement} */ this.undo = find("[data-do=undo]");
    this.canvas = new Canvas(this.svg);
  }

  /**
   * Writes what stays the same from step to step.
   * @param {Playback} playback
   * @param {Language} words
   */
  prepare({ steps, first, last, speed }, words) {
    const { frame, scrub } = this;
    const passage = steps.slice(first, last + 1);
    for (const part of frame.children) part.removeAttribute("hidden");
    frame.ariaLabel = words.text("table");
    for (const control of frame.querySelectorAll("button")) {
      control.title = control.ariaLabel = words.text(`control.${control.dataset.do}`);
      if (control.dataset.do === "full") control.hidden = !document.fullscreenEnabled;
    }
    scrub.ariaLabel = words.text("control.scrub");
    this.speed.title = this.speed.ariaLabel = words.text("control.speed");
    const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
    this.speed.replaceChildren(
      ...speeds.map((value) => new Option(`${value}×`, `${value}`, false, value === speed)),
    );

    let place = 0;
    this.#places = passage.map(({ dealt }, index) => {
      const followsMark = passage[index - 1]?.phase === "leftover";
      if (index) place += dealt ? 1 : PLAY_WIDTH * (followsMark ? 4 : 1);
      return place;
    });
    scrub.max = `${place}`;
    this.marks.replaceChildren();
    for (const [index, { mark }] of passage.entries()) {
      if (mark === null) continue;
      const label = this.marks.appendChild(document.createElement("span"));
      label.textContent = words.word(mark);
      label.style.left = this.#along(index);
    }
    const longest = passage.map((step) => words.say(step.say)).sort((a, b) => b.length - a.length);
    for (const [index, copy] of frame.querySelectorAll(".caption p + p").entries()) {
      copy.textContent = longest[index];
    }
  }

  /**
   * Writes what changes with the step.
   * @param {Playback} playback
   * @param {Language} words
   * @param {string} caption
   */
  update({ index, first, isPlaying, steps }, words, caption) {
    const { scrub, toggle } = this;
    if (this.caption.textContent !== caption) this.caption.textContent = caption;
    scrub.value = `${this.#places[index - first]}`;
    scrub.ariaValueText = `${words.word(steps[index].title)} (${steps[index].id})`;
    this.marks.style.setProperty("--done", this.#along(index - first));
    toggle.title = toggle.ariaLabel = words.text(isPlaying ? "control.pause" : "control.play");
    toggle.querySelector("path")?.setAttribute("d", isPlaying ? PAUSE : PLAY);
  }

  /** @param {number} index Of a step in the passage. */
  #along(index) {
    return `${(100 * this.#places[index]) / (+this.scrub.max || 1)}%`;
  }

  /** The index, in the passage, of the step under the scrub bar's thumb. */
  scrubbed() {
    return this.#places.findIndex((place) => place >= this.scrub.valueAsNumber);
  }

  /** The cards that act as buttons. */
  buttons() {
    return /** @type {SVGGElement[]} */ ([...this.svg.querySelectorAll("[role=button]")]);
  }

  /** Gives those cards one stop for Tab between them; the arrow keys do the rest. */
  updateTabStops() {
    const buttons = this.buttons();
    for (const card of this.svg.querySelectorAll("[tabindex][role=img]")) {
      if (card.matches(":focus")) this.frame.focus({ preventScroll: true });
      card.removeAttribute("tabindex");
    }
    for (const [index, card] of buttons.entries()) card.tabIndex = index ? -1 : 0;
  }
}
