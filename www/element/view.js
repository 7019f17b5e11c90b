// The inside of the element: the scene, the caption and the controls.

import { NARROWEST_ROUND } from "../scene/geometry.js";
import sceneStyles from "../scene/scene.css";
import captionStyles from "./caption.css";
import { Caption } from "./caption.js";
import controlStyles from "./controls.css";
import { Controls } from "./controls.js";
import { html, styler } from "./dom.js";
import frameStyles from "./frame.css";
import { Stage } from "./stage.js";

/** @import { Show } from "../engine/types.js" */
/** @import { Scene } from "../scene/scene.js" */
/** @import { Language } from "../words/language.js" */
/** @import { Lesson } from "./lesson.js" */

const style = styler(sceneStyles + frameStyles + captionStyles + controlStyles);

export class View {
  stage = new Stage();
  caption = new Caption();
  controls = new Controls();
  problem = html("p", { class: "problem", part: "error", role: "alert" });
  #rules = html("p", { class: "rules", part: "rules" });
  frame = html("div", { class: "frame", part: "frame", role: "group", tabindex: 0 }, this.problem);
  #root;

  /** @param {ShadowRoot} root */
  constructor(root) {
    this.#root = root;
    root.append(this.frame, html("div", { class: "strut" }));
    this.restyle();
  }

  restyle() {
    style(this.#root);
    style(this.caption.copies);
  }

  /**
   * Writes what stays the same from step to step.
   * @param {Show} show
   * @param {Lesson} lesson
   * @param {Language} words
   */
  prepare({ houseRules, board }, { view, hasFourColours }, words) {
    const { frame, stage, caption, controls } = this;
    if (!stage.node.parentNode) {
      frame.append(this.#rules, stage.node, caption.node, controls.node);
      this.restyle();
    }
    frame.ariaLabel = words.text("table");
    frame.dataset.view = view;
    frame.classList.toggle("four-colour", hasFourColours);
    controls.rotate.hidden = !board || view === "trick";
    this.#rules.textContent = houseRules && words.word(houseRules);
  }

  /**
   * Runs a redrawing, after which the keyboard still has a place in the table if it had one.
   * @param {() => void} redraw
   */
  keepFocus(redraw) {
    const before = /** @type {HTMLElement | null} */ (this.#root.activeElement);
    const stale = this.stage.buttons();
    redraw();
    // The cards that act as buttons have one stop for Tab between them; the arrow keys do the rest.
    const cards = this.stage.buttons();
    for (const card of stale) if (!cards.includes(card)) card.removeAttribute("tabindex");
    for (const [index, card] of cards.entries()) card.tabIndex = index ? -1 : 0;
    const isLost = !before?.isConnected || before.role === "img";
    if (!before || !isLost) return;
    const twin = this.frame.querySelector(`[data-answer="${before.dataset.answer}"]`);
    /** @type {HTMLElement} */ (twin ?? this.frame).focus({ preventScroll: true });
  }

  /** @param {Scene} scene
   * @param {number} milliseconds */
  show(scene, milliseconds) {
    this.frame.classList.toggle("round", scene.isRound);
    // A container query would do, but it makes each change of style lay out the whole page.
    this.frame.classList.toggle("narrow", scene.width < NARROWEST_ROUND);
    this.stage.show(scene, milliseconds);
  }
}
