// Holds a game that is on show, and keeps the view at its present step.

import { badOption } from "../engine/options.js";
import { layout } from "../scene/layout.js";
import { timing } from "../scene/timing.js";
import { teach } from "./lesson.js";
import { Playback } from "./playback.js";
import { correction, isAskable, questionAbout, unspoilt } from "./quiz.js";

/** @import { Fault, Message, Show, Step } from "../engine/types.js" */
/** @import { Overlay } from "../scene/layout.js" */
/** @import { Language } from "../words/language.js" */
/** @import { readPassage } from "./attributes.js" */
/** @import { Speech } from "./caption.js" */
/** @import { Moment } from "./followers.js" */
/** @import { Lesson } from "./lesson.js" */
/** @import { Question } from "./quiz.js" */
/** @import { View } from "./view.js" */

/**
 * All that an element's attributes and children ask for, checked.
 * @typedef {object} Plan
 * @property {Show} show
 * @property {unknown} deal The same for every playing of one deal.
 * @property {ReturnType<typeof readPassage>} passage
 * @property {Lesson} lesson
 * @property {Language} words
 */

const RIGHT = [{ code: "quiz.right" }];

export class Presenter {
  /** @type {Plan | undefined} */
  plan;
  /** @type {((step: Step) => Overlay) | undefined} */
  overlay;
  playback = new Playback({
    draw: (isAnimated) => this.draw(isAnimated),
    stay: (step) => this.#timing(step).stay,
    isNoted: (step) => this.#teach(step).isNoted,
  });
  /** How many places the reader has turned a bridge table. */
  turns = 0;
  #view;
  #table;
  /** The steps whose questions have been answered.
   * @type {Set<string>} */
  #answered = new Set();
  /** What to say to the reader's last action, for as long as the step that it was at shows.
   * @type {{ step?: Step, say: Message[], isAlone?: boolean }} */
  #reply = { say: [] };

  /**
   * @param {View} view
   * @param {object} table
   * @param {() => number} table.width
   * @param {(moment: Moment) => void} table.drawn
   * @param {(fault: Fault) => void} table.failed
   */
  constructor(view, table) {
    this.#view = view;
    this.#table = table;
  }

  /** Takes a plan, which the next `playback.seek` draws.
   * @param {Plan} plan */
  prepare(plan) {
    const { show, passage, lesson, words } = plan;
    if (plan.deal !== this.plan?.deal) this.#answered.clear();
    this.plan = plan;
    const asked = show.steps.filter((step) => isAskable(step) && lesson.quiz.includes(step.id));
    // A question is asked at the step before its own, so a passage that opens with one needs that.
    const first = passage.first - +asked.includes(show.steps[passage.first]);
    const locked = asked.filter(({ id }) => !this.#answered.has(id));
    Object.assign(this.playback, passage, { steps: show.steps, first, locked });

    const speeches = show.steps.slice(first, passage.last + 1).flatMap((step, at) => {
      const next = show.steps[first + at + 1];
      const question = asked.includes(next) ? questionAbout(show, next) : undefined;
      // The deal's captions are all alike, and short.
      if (step.dealt && at && !question && !lesson.notes.length) return [];
      const speech = { ...this.#speech(step, question), reply: asked.includes(step) ? RIGHT : [] };
      if (!question) return speech;
      // One answer that is legal and one that is not, since each gets its own rule.
      const retries = [question.answer, ""];
      return [
        speech,
        ...retries.map((given) => ({
          notes: [],
          sentences: correction(question, given),
          question,
        })),
      ];
    });
    this.#view.prepare(show, lesson, words);
    this.#view.caption.reserve(speeches, words);
    this.#view.controls.prepare(this.playback, words);
  }

  /** The question that is being asked. */
  get question() {
    const { asked } = this.playback;
    return asked && this.plan && questionAbout(this.plan.show, asked);
  }

  /**
   * Goes on if `given` answers the question, and gives the rule if it does not.
   * @param {Question} question
   * @param {string} given
   */
  answer(question, given) {
    if (given !== question.answer) return this.refuse(correction(question, given));
    this.#answered.add(question.step.id);
    this.#reply = { step: question.step, say: RIGHT };
    if (this.plan) this.prepare(this.plan);
    this.playback.seek(this.playback.index + 1);
  }

  /** Says why the reader's choice will not do, in place of the caption.
   * @param {Message[]} say */
  refuse(say) {
    this.#reply = { step: this.playback.step, say, isAlone: true };
    this.draw(false);
  }

  draw(isAnimated = true) {
    const [view, { plan, playback, question }] = [this.#view, this];
    if (!plan || !playback.step) return;
    const { show, words } = plan;
    if (this.#reply.step !== playback.step) this.#reply = { say: [] };
    const step = unspoilt(playback.step, playback.locked, question);
    const { staging, hidden } = this.#teach(step, question);
    const pickable = staging.chooser === undefined ? [] : step.hands[staging.chooser];
    const added = {
      pickable,
      ...this.#added(step),
      ...staging,
      turns: show.board ? this.turns : 0,
    };
    const scene = layout(show, step, this.#table.width(), words, added);
    const { say, isAlone } = this.#reply;
    const speech = { ...this.#speech(step, question), reply: say };
    view.keepFocus(() => {
      view.show(scene, isAnimated ? this.#timing(step).move / Math.max(1, playback.speed) : 0);
      view.caption.say(isAlone ? { ...speech, notes: [], sentences: [] } : speech, words);
    });
    view.controls.update(playback, words);
    this.#table.drawn(momentOf(show, step, hidden));
  }

  /** @param {Step} step */
  #timing(step) {
    const { show, lesson } = /** @type {Plan} */ (this.plan);
    const isPlayed = !show.isFinished || (lesson.seat !== undefined && !show.board);
    return timing(step, this.#teach(step).note, isPlayed);
  }

  /** @param {Step} step
   * @param {Question} [question] */
  #teach(step, question) {
    const { show, lesson } = /** @type {Plan} */ (this.plan);
    return teach(show, step, lesson, question?.chooser);
  }

  /** @param {Step} step
   * @param {Question} [question]
   * @returns {Speech} */
  #speech(step, question) {
    const { captions, hidden } = this.#teach(step, question);
    const sentences = captions.length && step.kind !== "turn" ? [] : step.say;
    return { notes: captions, sentences, question, hidden };
  }

  /** What the tool's overlay adds. One that is not as documented is reported, and left out.
   * @param {Step} step
   * @returns {Overlay} */
  #added(step) {
    try {
      const { pickable, picked, notes = {} } = this.overlay?.(step) ?? {};
      for (const list of [pickable ?? [], ...Object.values(notes)])
        if (!Array.isArray(list)) throw JSON.stringify(list);
      return { ...(pickable && { pickable }), picked, notes };
    } catch (thrown) {
      this.overlay = undefined;
      this.#table.failed(badOption("overlay", `${thrown}`));
      return {};
    }
  }
}

/**
 * @param {Show} show
 * @param {Step} step
 * @param {Set<string>} hidden
 * @returns {Moment}
 */
function momentOf(
  show,
  { id, kind, phase, seat, card, reason, trick, leader, best, scores },
  hidden,
) {
  const isInTrick = trick !== null;
  return {
    step: id,
    kind,
    seat,
    card: card && !hidden.has(card) ? card : null,
    reason,
    trump: phase === "deck" || phase === "hands" || kind === "call" ? null : show.replay.trump,
    leader: isInTrick ? leader : null,
    winning: isInTrick ? best : null,
    scores: [...scores],
  };
}
