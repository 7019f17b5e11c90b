import locales from "#build/locales/table.js";
import { fault, isFault, withOffers } from "../engine/options.js";
import { language } from "../words/language.js";
import { placeOf, readPassage, stepAttribute, VIEW_ATTRIBUTES } from "./attributes.js";
import { BaseElement } from "./dom.js";
import { Followers } from "./followers.js";
import { listen } from "./input.js";
import { readLesson } from "./lesson.js";
import { withPick } from "./picks.js";
import { Presenter } from "./presenter.js";
import { answerBy } from "./quiz.js";
import { sharedEngine } from "./shared-engine.js";
import { GAME_ATTRIBUTES, Source } from "./source.js";
import { languagesOf, parsed, Surroundings } from "./surroundings.js";
import { TrickCard } from "./trick-card.js";
import { View } from "./view.js";

/** @import { Fault, Show, Step } from "../engine/types.js" */
/** @import { Overlay } from "../scene/layout.js" */
/** @import { Moment } from "./followers.js" */
/** @import { Plan } from "./presenter.js" */
/** @import { TableEngine } from "./source.js" */

/** Defines `<trick-table>` and `<trick-card>`, unless they are defined already or there is no page.
 * @param {() => Promise<TableEngine>} start Starts their engine, when one first needs it. */
export function defineTable(start) {
  sharedEngine.start = start;
  const registry = globalThis.customElements;
  for (const [name, type] of Object.entries({ "trick-table": TrickTable, "trick-card": TrickCard }))
    if (!registry?.get(name)) registry?.define(name, type);
}

/**
 * A live table. `docs/embedding.md` is its manual.
 *
 * After any change it reads all of its attributes and children into a plan, and shows that. Only
 * a `step` is a request and not a state, so only that is remembered between the two.
 */
export class TrickTable extends BaseElement {
  static observedAttributes = [...GAME_ATTRIBUTES, ...VIEW_ATTRIBUTES];

  #source = new Source(this);
  #view = new View(this.attachShadow({ mode: "open" }));
  #followers = new Followers(this);
  #surroundings = new Surroundings(this, this.#view.frame, {
    resize: () => this.#presenter.draw(false),
    sight: () => this.#hold(),
    edit: () => this.#invalidate(),
  });
  #presenter = new Presenter(this.#view, {
    width: () => this.#surroundings.width,
    drawn: (moment) => this.#announce(moment),
    failed: (problem) => this.#report(problem),
  });
  #playback = this.#presenter.playback;

  #isStale = true;
  #isStepAsked = false;
  #isPausedEarly = false;
  #isAutoplaying = false;
  #ready = Promise.resolve();
  #announcedStep = "";
  /** The deal that the reader is playing, and the attribute that each of their cards changed, as it was.
   * @type {{ deal?: string, takeBacks: [string, string][] }} */
  #reader = { takeBacks: [] };

  constructor() {
    super();
    listen(this.#view, this.#playback, {
      toggle: () => (this.#playback.isPlaying ? this.pause() : this.play()),
      undo: () => this.#takeBack(),
      rotate: () => {
        this.#presenter.turns++;
        this.#presenter.draw();
      },
      press: (card, isButton) => this.#press(card, isButton),
      answer: (given) => this.#answer(given),
      setSpeed: (speed) => this.setAttribute("speed", speed),
    });
  }

  connectedCallback() {
    // What was set before the element was defined hides the property that should take it.
    for (const name of ["show", "overlay", "step"]) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    this.#surroundings.watch();
    this.#followers.watch();
    this.#invalidate();
  }

  disconnectedCallback() {
    this.#surroundings.stop();
    this.#followers.stop();
    this.#hold();
  }

  adoptedCallback() {
    this.#view.restyle();
  }

  /** @param {string} name
   * @param {string | null} before
   * @param {string | null} after */
  attributeChangedCallback(name, before, after) {
    // The step moves on without its attribute, so the same value again is a request to go back.
    if (name === "step") this.#isStepAsked = true;
    if (name === "plays" || name === "passes") this.#reader.deal = undefined;
    if (before !== after || name === "step") this.#invalidate();
  }

  /** Resolves once the table shows its present attributes, or says why it cannot. */
  get ready() {
    return this.#ready;
  }

  /** The game, as the API's `replay` returns it. */
  get replay() {
    return this.show?.replay;
  }

  /** The name of the step that is showing. */
  get step() {
    this.#update();
    return this.#playback.step?.id ?? this.getAttribute("step") ?? "start";
  }

  set step(id) {
    // React sets `undefined` when a prop goes away.
    this.setAttribute("step", id ?? "");
    this.#update();
  }

  /** Every step of the game. Setting it shows a game that attributes cannot describe.
   * @returns {Show | undefined} */
  get show() {
    this.#update();
    return this.#presenter.plan?.show;
  }

  set show(show) {
    this.#source.hand(show);
    this.#invalidate();
  }

  /** The view, hidden hands, notes and questions, for a tool that draws pictures of the table. */
  get lesson() {
    this.#update();
    return this.#presenter.plan?.lesson;
  }

  /** Lets a tool mark cards and make them buttons, whose presses are `cardpick` events.
   * @param {((step: Step) => Overlay) | undefined} overlay */
  set overlay(overlay) {
    this.#presenter.overlay = overlay;
    this.#presenter.draw(false);
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#view.frame.focus(options);
  }

  play() {
    this.#update();
    this.#isAutoplaying = this.#isPausedEarly = false;
    this.#hold();
    this.#playback.setPlaying(true);
  }

  pause() {
    this.#update();
    this.#isPausedEarly = !this.#presenter.plan;
    this.#playback.setPlaying(false);
  }

  next() {
    this.#update();
    this.#playback.go(this.#playback.index + 1);
  }

  previous() {
    this.#update();
    this.#playback.go(this.#playback.index - 1);
  }

  /** Waits a moment, so that attributes set one after another take effect together. */
  #invalidate() {
    this.#isStale = true;
    this.#ready = Promise.resolve().then(async () => {
      this.#update();
      if (!this.#isStale || !this.isConnected || this.#source.isWaiting) return;
      const engine = await sharedEngine.start().catch(() => this.#report(fault("no-wasm")));
      await parsed(this);
      if (engine) this.#source.engine = engine;
      this.#update();
    });
  }

  #update() {
    if (!this.#isStale || !this.isConnected) return;
    this.#forgetReadersCards();
    this.#isStale = false;
    try {
      const game = this.#source.read();
      if (!game) {
        this.#isStale = true;
        return;
      }
      const { show, deal } = game;
      const [passage, lesson] = [readPassage(this, show), readLesson(this, show)];
      this.#present({ show, deal, passage, lesson, words: this.#words() });
    } catch (thrown) {
      if (!isFault(thrown)) throw thrown;
      if (thrown.show) this.#presentUpTo(thrown.show);
      this.#report(thrown);
    }
  }

  /** Shows a record as far as its illegal card. Steps that the writer names may lie beyond that.
   * @param {Show} show */
  #presentUpTo(show) {
    const plain = this.ownerDocument.createElement("div");
    const [passage, lesson] = [readPassage(plain, show), readLesson(plain, show)];
    const deal = `${this.#source.deal}, up to its illegal card`;
    const isNew = deal !== this.#presenter.plan?.deal;
    passage.speed = Math.max(0.1, Number(this.getAttribute("speed")) || 1);
    this.#presenter.prepare({ show, deal, passage, lesson, words: this.#words() });
    if (isNew) this.#playback.go(Infinity, false);
  }

  /** @param {Plan} plan */
  #present(plan) {
    const [before, playback, { show, lesson }] = [this.#presenter.plan, this.#playback, plan];
    const isNewDeal = plan.deal !== before?.deal;
    const wantsStep = isNewDeal || this.#isStepAsked;
    // A step that is refused must not hold up later changes.
    this.#isStepAsked = false;
    const asked = wantsStep ? stepAttribute(this, "step", show) : undefined;
    const opening = show.isFinished || lesson.autoplays ? 0 : Infinity;

    if (isNewDeal) [this.#reader, this.#announcedStep] = [{ takeBacks: [] }, ""];
    if (lesson.autoplays ? isNewDeal || !before?.lesson.autoplays : before?.lesson.autoplays)
      playback.isPlaying = this.#isAutoplaying = lesson.autoplays && !this.#isPausedEarly;
    this.#isPausedEarly = false;
    this.#report(lesson.faults[0]);
    this.#presenter.prepare(plan);
    this.#hold();
    playback.seek(asked ?? (isNewDeal ? opening : playback.index));
  }

  #words() {
    const words = language(locales, languagesOf(this));
    this.#view.frame.lang = words.tag;
    return words;
  }

  /** Says what is wrong, above the last good table, or that nothing is.
   * @param {Fault} [problem] */
  #report(problem) {
    const message = problem ? this.#words().say(withOffers(problem)) : "";
    if (message === this.#view.problem.textContent) return;
    this.#view.problem.textContent = message;
    if (problem) this.#emit("dealerror", { code: problem.say[0].code, message, ...problem.span });
  }

  #hold() {
    this.#playback.isHeld =
      !this.isConnected || (this.#isAutoplaying && !this.#surroundings.isInView);
    this.#playback.schedule();
  }

  /** @param {Moment} moment */
  #announce(moment) {
    const [{ caption, controls }, { isPlaying, asked, index, last }] = [this.#view, this.#playback];
    // A table that plays by itself must not talk over the page around it.
    const isBackground =
      this.#isAutoplaying && isPlaying && !asked && !this.matches(":focus-within");
    caption.live.ariaLive = isBackground ? "off" : "polite";
    controls.undo.hidden = !this.#reader.takeBacks.length;
    this.#followers.follow(/** @type {Plan} */ (this.#presenter.plan).show, moment);
    if (moment.step === this.#announcedStep) return;
    this.#announcedStep = moment.step;
    this.#emit("stepchange", moment);
    if (index === last && moment.kind !== "turn") this.#emit("ended");
  }

  /** A card answers a question, or is picked, or else leads to the step at which it is played.
   * @param {string} card
   * @param {boolean} isButton */
  #press(card, isButton) {
    const [{ show }, { question }, { step }] = [this, this.#presenter, this.#playback];
    const given = question && step && answerBy(question, step, card);
    if (given) return this.#answer(given);
    if (isButton) return this.#pick(card);
    const id = show?.cards.find(({ name }) => name === card)?.playedAt;
    if (show && id) this.#playback.go(placeOf(show, id));
  }

  /** @param {string} given */
  #answer(given) {
    const { question } = this.#presenter;
    if (!question) return;
    this.#presenter.answer(question, given);
    const [step, correct] = [question.step.id, given === question.answer];
    this.#emit("answer", {
      step,
      given: question.step.phase === "taken" ? +given : given,
      correct,
    });
  }

  /** @param {string} card */
  #pick(card) {
    const { step } = this.#playback;
    const isTurn = step?.kind === "turn";
    if (isTurn && step.refusal && !step.lit.includes(card))
      return this.#presenter.refuse([step.refusal]);
    if (!this.#emit("cardpick", { card }) || !isTurn) return;
    const [name, cards] = withPick(/** @type {Show} */ (this.show), step, card);
    this.#reader.takeBacks.push([name, this.getAttribute(name) ?? ""]);
    this.#setCards(name, cards);
    if (this.#playback.index < this.#playback.last) this.play();
  }

  #takeBack() {
    this.#setCards(...(this.#reader.takeBacks.pop() ?? ["plays", ""]));
    this.#playback.go(Infinity);
    this.focus({ preventScroll: true });
  }

  /** @param {string} name
   * @param {string} cards */
  #setCards(name, cards) {
    this.setAttribute(name, cards);
    this.#reader.deal = this.#source.deal;
    this.#update();
  }

  /** The reader's cards belong to the deal that they were played in. */
  #forgetReadersCards() {
    const { deal, takeBacks } = this.#reader;
    if (!deal || deal === this.#source.deal) return;
    for (const [name, cards] of takeBacks.toReversed()) this.setAttribute(name, cards);
  }

  /** @param {string} type
   * @param {object} [detail] */
  #emit(type, detail) {
    return this.dispatchEvent(
      new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable: true }),
    );
  }
}
