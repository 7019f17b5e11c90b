// The playback bar.

import { path } from "../scene/shapes.js";
import { assign, html, svg } from "./dom.js";

/** @import { Language } from "../words/language.js" */
/** @import { Playback } from "./playback.js" */

const PLAY = "M8 5v14l11-7z";
const PAUSE = "M7 6h2v12H7zm8 0h2v12h-2z";
/** On the scrub bar, a play gets this many times the room of a dealt card. */
const PLAY_WIDTH = 4;
const SPEEDS = [0.5, 1, 2, 4, 8];

/** @param {string} action
 * @param {string} outline */
function iconButton(action, outline) {
  const icon = svg({ tag: "svg", traits: { viewBox: "0 0 24 24", "aria-hidden": "true" } });
  icon.append(svg(path("", outline)));
  return html("button", { "data-do": action, part: "button" }, icon);
}

/** @param {HTMLElement} control
 * @param {string} name */
const entitle = (control, name) => assign(control, { title: name, "aria-label": name });

export class Controls {
  #toggle = iconButton("toggle", PLAY);
  #full = iconButton("full", "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5");
  #marks = html("div", { class: "marks", "aria-hidden": "true" });
  #done = html("div", { class: "done" });
  undo = iconButton("undo", "M9 5 4 10l5 5M4 10h11a4 4 0 0 1 0 9h-3");
  rotate = iconButton("rotate", "M19 12a7 7 0 1 1-2.5-5.4M17 3v4h-4");
  scrub = html("input", { type: "range" });
  speed = html("select");
  node = html(
    "div",
    { class: "controls", part: "controls" },
    iconButton("back", "M7 6v12M17 6l-6 6 6 6"),
    iconButton("previous", "m15 6-6 6 6 6"),
    this.#toggle,
    iconButton("next", "m9 6 6 6-6 6"),
    iconButton("forward", "M17 6v12M7 6l6 6-6 6"),
    html("div", { class: "scrub" }, this.#marks, this.scrub),
    this.undo,
    this.rotate,
    this.speed,
    this.#full,
  );
  /** Where each step of the passage is on the scrub bar.
   * @type {number[]} */
  #places = [];

  /**
   * Writes what stays the same from step to step.
   * @param {Playback} playback
   * @param {Language} words
   */
  prepare({ steps, first, last, speed, locked }, words) {
    const passage = steps.slice(first, last + 1);
    for (const button of this.node.querySelectorAll("button"))
      entitle(button, words.text(`control.${button.dataset.do}`));
    this.#full.hidden = !this.node.ownerDocument.fullscreenEnabled;
    this.scrub.ariaLabel = words.text("control.scrub");
    const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
    entitle(this.speed, words.text("control.speed")).replaceChildren(
      ...speeds.map((value) => new Option(`${value}×`, `${value}`, false, value === speed)),
    );

    let place = 0;
    this.#places = passage.map(({ dealt }, index) => {
      const followsMark = /^(trump|leftover|pass|contract)$/.test(passage[index - 1]?.kind);
      if (index) place += dealt ? 1 : PLAY_WIDTH * (followsMark ? 4 : 1);
      return place;
    });
    this.scrub.max = `${place}`;
    this.#marks.replaceChildren(this.#done);
    for (const [index, step] of passage.entries()) {
      const isAsked = locked.includes(step);
      if (step.mark === null && !isAsked) continue;
      const label = html(
        "span",
        {},
        isAsked ? "?" : words.word((step.phase !== "hands" && step.mark) || ""),
      );
      label.style.left = `${100 * this.#along(index)}%`;
      // In a long game, a question's sign would crowd the number beside it.
      if (step.mark !== null || passage.length < 30) this.#marks.append(label);
    }
  }

  /**
   * Writes what changes with the step.
   * @param {Playback} playback
   * @param {Language} words
   */
  update({ index, first, isPlaying, steps }, words) {
    this.scrub.value = `${this.#places[index - first]}`;
    this.scrub.ariaValueText = `${words.word(steps[index].title ?? "")} (${steps[index].id})`;
    this.#done.style.width = `${100 * this.#along(index - first)}%`;
    entitle(this.#toggle, words.text(isPlaying ? "control.pause" : "control.play"));
    assign(/** @type {Element} */ (this.#toggle.querySelector("path")), {
      d: isPlaying ? PAUSE : PLAY,
    });
  }

  /** The index, in the passage, of the step under the scrub bar's thumb. */
  scrubbed() {
    return this.#places.findIndex((place) => place >= this.scrub.valueAsNumber);
  }

  /** @param {number} index Of a step in the passage. */
  #along(index) {
    return this.#places[index] / (+this.scrub.max || 1);
  }
}
