// Which step is showing, and when the next one comes.

import { isMidRound } from "../scene/timing.js";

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
  /** The steps that wait behind a question.
   * @type {Step[]} */
  locked = [];
  isPlaying = false;
  /** Whether time stands still, as it does for a table that nobody can see. */
  isHeld = false;
  #timer = 0;
  #table;

  /**
   * @param {object} table
   * @param {(isAnimated: boolean) => void} table.draw
   * @param {(step: Step) => number} table.stay How long a step lasts at speed 1.
   * @param {(step: Step) => boolean} table.isNoted Whether a writer has something to say there.
   */
  constructor(table) {
    this.#table = table;
  }

  /** @returns {Step | undefined} */
  get step() {
    return this.steps[this.index];
  }

  /** The step that the reader is being asked about, if any. */
  get asked() {
    const next = this.steps[this.index + 1];
    return this.index < this.last && this.locked.includes(next) ? next : undefined;
  }

  /** Goes to a step, past any question.
   * @param {number} index */
  seek(index, isAnimated = true) {
    this.index = Math.max(this.first, Math.min(this.last, index));
    const isOver = this.index === this.last && (!this.loops || this.step?.kind === "turn");
    if (this.step && isOver) this.isPlaying = false;
    this.schedule();
    this.#table.draw(isAnimated);
  }

  /** Moves by hand, which stops play, and stops short of a question.
   * @param {number} index */
  go(index, isAnimated = true) {
    this.isPlaying = false;
    this.seek(this.#reachable(index), isAnimated);
  }

  /** Goes to the start of the next or the previous trick.
   * @param {1 | -1} direction */
  jump(direction) {
    this.go(this.#next(direction, ({ mark }) => mark === null));
  }

  /** Moves as a presenter's clicker should: a step at a time, but through the deal in two presses.
   * @param {1 | -1} direction */
  turnPage(direction) {
    /** @type {(step: Step, index: number) => boolean} */
    const isMidDeal = ({ dealt, hands }, index) =>
      dealt > 0 && dealt !== hands.length && this.steps[index + 1]?.dealt > 0;
    this.go(this.#next(direction, (step, at) => isMidDeal(step, at) && this.#mayPass(step)));
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    this.isPlaying = isPlaying;
    const startsOver = isPlaying && this.index === this.last && this.step?.kind !== "turn";
    this.seek(startsOver ? this.first : this.index);
  }

  /** Starts the wait for the next step again, after a change of step, speed or hold. */
  schedule() {
    clearTimeout(this.#timer);
    if (!this.isPlaying || this.isHeld || !this.step || this.asked) return;
    const advance = () => {
      const next = this.#next(1, (step) => isMidRound(step) && this.#mayPass(step));
      this.seek(this.index < this.last ? this.#reachable(next) : this.first);
    };
    this.#timer = window.setTimeout(advance, this.#table.stay(this.step) / this.speed);
  }

  /** A passage that is about the deal shows every card of it.
   * @param {Step} step */
  #mayPass(step) {
    return this.steps[this.last].phase !== "deck" && !this.#table.isNoted(step);
  }

  /** @param {1 | -1} direction
   * @param {(step: Step, index: number) => boolean} passes */
  #next(direction, passes) {
    let index = this.index + direction;
    while (this.steps[index] && passes(this.steps[index], index)) index += direction;
    return index;
  }

  /** @param {number} index */
  #reachable(index) {
    const gates = this.locked.map((step) => this.steps.indexOf(step));
    return Math.min(index, ...gates.filter((gate) => gate > this.index).map((gate) => gate - 1));
  }
}
