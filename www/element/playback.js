// Which step is showing, and when the next one comes.

import { timing } from "../scene/timing.js";

/** @import { Step } from "../engine/types.js" */

export class Playback {
  /** @type {Step[]} */
  steps = [];
  index = 0;
  /** The passage that may be shown. */
  first = 0;
  last = 0;
  speed = 1;
  loops = false;
  isPlaying = false;
  /** Whether time stands still, as it does for a table that nobody can see. */
  isHeld = false;
  #timer = 0;
  #onChange;

  /** @param {(isAnimated: boolean) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @returns {Step | undefined} */
  get step() {
    return this.steps[this.index];
  }

  /** @param {number} index */
  seek(index, isAnimated = true) {
    this.index = Math.max(this.first, Math.min(this.last, index));
    this.#changed(isAnimated);
  }

  /** Moves by hand, which stops play.
   * @param {number} index */
  go(index, isAnimated = true) {
    this.isPlaying = false;
    this.seek(index, isAnimated);
  }

  /** Goes to the start of the next or the previous trick.
   * @param {1 | -1} direction */
  jump(direction) {
    let index = this.index + direction;
    while (this.steps[index]?.mark === null) index += direction;
    this.go(index);
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    this.isPlaying = isPlaying;
    const startsOver = isPlaying && this.index === this.last && this.step?.id !== "turn";
    this.seek(startsOver ? this.first : this.index);
  }

  /** Starts the wait for the next step again, after a change of step, speed or hold. */
  schedule() {
    clearTimeout(this.#timer);
    if (!this.isPlaying || this.isHeld || !this.step) return;
    const advance = () => this.seek(this.index < this.last ? this.index + 1 : this.first);
    this.#timer = window.setTimeout(advance, timing(this.step).stay / this.speed);
  }

  /** @param {boolean} isAnimated */
  #changed(isAnimated) {
    if (this.step && this.index === this.last && (!this.loops || this.step.id === "turn"))
      this.isPlaying = false;
    this.schedule();
    this.#onChange(isAnimated);
  }
}
