import locales from "#build/locales/table.js";
import { fault, isFault, withOptions } from "../engine/options.js";
import { layout } from "../scene/layout.js";
import { timing } from "../scene/timing.js";
import { language } from "../words/language.js";
import {
  GAME_ATTRIBUTES,
  gameAttributes,
  isOn,
  playbackAttributes,
  stepAttribute,
  VIEW_ATTRIBUTES,
} from "./attributes.js";
import { listen } from "./input.js";
import { Playback } from "./playback.js";
import { Surroundings } from "./surroundings.js";
import { View } from "./view.js";

/** @import { Show, Step } from "../engine/types.js" */
/** @import { Overlay } from "../scene/layout.js" */
/** @typedef {{ Options: new () => { set(name: string, value: string): void, show(): Show, free(): void } }} TableEngine */

/** @type {() => Promise<TableEngine>} */
let startEngine;

/** Defines `<trick-table>`, unless it is defined already or there is no page.
 * @param {() => Promise<TableEngine>} start Starts the one engine that all tables share. */
export function defineTable(start) {
  startEngine = start;
  if (globalThis.customElements?.get("trick-table") === undefined) {
    globalThis.customElements?.define("trick-table", TrickTable);
  }
}

/** @type {typeof HTMLElement} */
const Element = globalThis.HTMLElement ?? Object;

/** A live table. `docs/embedding.md` is its manual. */
export class TrickTable extends Element {
  static observedAttributes = [...GAME_ATTRIBUTES, ...VIEW_ATTRIBUTES];

  #view = new View(this.attachShadow({ mode: "open" }));
  #playback = new Playback((isAnimated) => this.#draw(isAnimated));
  #words = language(locales, []);
  /** @type {TableEngine | undefined} */
  #engine;
  /** @type {Show | undefined} */
  #show;
  /** @type {((step: Step) => Overlay) | undefined} */
  #overlay;
  /** The attributes that have changed since the last good update. */
  #changed = new Set(["deal"]);
  #isStale = true;
  #ready = Promise.resolve();
  #isAutoplaying = false;
  #announcedStep = "";
  /** What `plays` was before each of the reader's cards.
   * @type {string[]} */
  #takeBacks = [];

  #surroundings = new Surroundings(this, this.#view.frame, {
    resize: () => this.#draw(false),
    sight: () => this.#hold(),
    text: () => this.getAttribute("deal") || this.#invalidate("deal"),
    language: () => this.#invalidate("lang"),
  });

  constructor() {
    super();
    listen(this.#view, this.#playback, {
      toggle: () => (this.#playback.isPlaying ? this.pause() : this.play()),
      undo: () => this.#takeBack(),
      pick: (card) => this.#pick(card),
      setSpeed: (speed) => this.setAttribute("speed", speed),
    });
  }

  connectedCallback() {
    // A step that was set before the element was defined hides the property that should take it.
    const early = Object.getOwnPropertyDescriptor(this, "step");
    if (early && Reflect.deleteProperty(this, "step")) this.step = early.value;
    this.#surroundings.watch();
    this.#hold();
  }

  disconnectedCallback() {
    this.#surroundings.stop();
    this.#hold();
    this.#draw(false);
  }

  /** @param {string} name
   * @param {string | null} before
   * @param {string | null} after */
  attributeChangedCallback(name, before, after) {
    // The step moves on without its attribute, so the same value again is a request to go back.
    if (before !== after || name === "step") this.#invalidate(name);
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
    return this.#show;
  }

  set show(show) {
    this.#show = show;
    this.#invalidate("show");
  }

  /** Lets a tool mark cards and make them buttons, whose presses are `cardpick` events.
   * @param {((step: Step) => Overlay) | undefined} overlay */
  set overlay(overlay) {
    this.#overlay = overlay;
    this.#draw(false);
  }

  play() {
    this.#update();
    this.#isAutoplaying = false;
    this.#hold();
    this.#playback.setPlaying(true);
  }

  pause() {
    this.#update();
    if (!this.#show) this.#changed.add("pause");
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

  /** Gathers changes, so that attributes set one after another take effect together.
   * @param {string} name */
  #invalidate(name) {
    this.#changed.add(name);
    this.#isStale = true;
    this.#ready = (async () => {
      try {
        this.#engine = await startEngine();
      } catch {
        return this.#fail(fault("no-wasm"));
      }
      // While the page is being parsed, the element's text may be only half there.
      if (document.readyState === "loading" && !this.getAttribute("deal")) {
        await new Promise((resolve) =>
          document.addEventListener("DOMContentLoaded", resolve, { once: true }),
        );
      }
      this.#update();
    })();
  }

  #update() {
    const [engine, changed, playback] = [this.#engine, this.#changed, this.#playback];
    if (!engine || !this.#isStale || !this.isConnected) return;
    this.#isStale = false;
    try {
      // The reader's cards belong to the deal that they were played in.
      const isRedealt = ["deal", "game", "seed"].some((name) => changed.has(name));
      if (isRedealt && this.#takeBacks.length && !changed.has("plays"))
        this.setAttribute("plays", this.#takeBacks[0]);
      const isReplayed = !changed.has("show") && GAME_ATTRIBUTES.some((name) => changed.has(name));
      const attributes = isReplayed && gameAttributes(this);
      const show = attributes
        ? withOptions(engine, attributes, (options) => options.show())
        : this.#show;
      if (!show) return;
      const isNewDeal =
        changed.has("deal") ||
        changed.has("show") ||
        (attributes && !attributes.deal && (changed.has("game") || changed.has("seed")));
      const settings = playbackAttributes(this, show.steps);
      const asked =
        isNewDeal || changed.has("step") ? stepAttribute(this, "step", show.steps) : undefined;
      const isReadersTurn = show.steps.at(-1)?.id === "turn" && !isOn(this, "autoplay");
      const index = asked ?? (isNewDeal ? (isReadersTurn ? Infinity : 0) : playback.index);
      if (isNewDeal) [this.#takeBacks, this.#announcedStep] = [[], ""];
      if (changed.has("autoplay") || (isNewDeal && isOn(this, "autoplay"))) {
        playback.isPlaying = this.#isAutoplaying = isOn(this, "autoplay") && !changed.has("pause");
      }
      changed.clear();
      this.#show = show;
      this.#chooseLanguage();
      this.#view.problem.textContent = "";
      this.#view.svg.classList.toggle("four-colour", isOn(this, "four-colour"));
      this.#view.prepare(Object.assign(playback, settings), this.#words);
      this.#hold();
      playback.seek(index);
    } catch (thrown) {
      if (!isFault(thrown)) throw thrown;
      // A step is a request, not a state: once refused, it must not hold up later changes.
      if (this.#show) changed.delete("step");
      this.#fail(thrown);
    }
  }

  #chooseLanguage() {
    this.#words = language(locales, this.#surroundings.languages);
    this.#view.frame.lang = this.#words.tag;
  }

  /** Says what is wrong, above the last good table.
   * @param {import("../engine/types.js").Fault} problem */
  #fail({ say, span }) {
    this.#chooseLanguage();
    const message = this.#words.say(say);
    if (message === this.#view.problem.textContent) return;
    this.#view.problem.textContent = message;
    this.#emit("dealerror", { code: say[0].code, message, ...span });
  }

  #hold() {
    this.#playback.isHeld =
      !this.isConnected || (this.#isAutoplaying && !this.#surroundings.isInView);
    this.#playback.schedule();
  }

  #draw(isAnimated = true) {
    const [view, playback, words] = [this.#view, this.#playback, this.#words];
    const { step } = playback;
    if (!step || this.#show?.steps !== playback.steps) return;
    const overlay = {
      pickable: step.id === "turn" ? step.hands[step.seat ?? 0] : [],
      ...this.#overlay?.(step),
    };
    const scene = layout(this.#show, step, this.#surroundings.width, words, overlay);
    view.canvas.show(scene, isAnimated ? timing(step).move / Math.max(1, playback.speed) : 0);
    view.update(playback, words, words.say(step.say));
    // A table that plays by itself must not talk over the page around it.
    const isBackground =
      this.#isAutoplaying && playback.isPlaying && !this.matches(":focus-within");
    view.caption.ariaLive = isBackground ? "off" : "polite";
    view.updateTabStops();
    view.undo.hidden = !this.#takeBacks.length;
    if (step.id === this.#announcedStep) return;
    this.#announcedStep = step.id;
    const hasEnded = playback.index === playback.last && step.id !== "turn";
    this.#emit("stepchange", { step: step.id });
    if (hasEnded) this.#emit("ended");
  }

  /** @param {string} card */
  #pick(card) {
    const { step } = this.#playback;
    if (step?.id === "turn" && step.refusal && !step.lit.includes(card)) {
      this.#view.caption.textContent = this.#words.word(step.refusal);
    } else if (this.#emit("cardpick", { card }) && step?.id === "turn") {
      this.#takeBacks.push(this.getAttribute("plays") ?? "");
      this.setAttribute("plays", [...(this.#show?.plays ?? []), card].join());
      this.play();
    }
  }

  #takeBack() {
    this.setAttribute("plays", this.#takeBacks.pop() ?? "");
    this.#update();
    this.#playback.go(Infinity);
    this.#view.frame.focus({ preventScroll: true });
  }

  /** @param {string} type
   * @param {object} [detail] */
  #emit(type, detail) {
    return this.dispatchEvent(
      new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable: true }),
    );
  }
}
