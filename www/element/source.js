// Where a table's game comes from: its attributes and text, or a result that it is handed.

import { withOptions } from "../engine/options.js";

/** @import { Attributes, Show } from "../engine/types.js" */
/** @typedef {{ Options: new () => { set(name: string, value: string): void, show(): Show, free(): void } }} TableEngine */

/** The attributes that the engine reads. */
export const GAME_ATTRIBUTES = [
  "deal",
  "game",
  "as",
  "seed",
  "rules",
  "trump",
  "strategies",
  "plays",
  "passes",
  "choices",
  "seat",
  "names",
];

/** A node's text, less its notes, with the line breaks that a Markdown processor turned into tags.
 * @param {Node} node
 * @returns {string} */
function textOf(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? "";
  if (/** @type {HTMLElement} */ (node).dataset?.step !== undefined) return "";
  const edge = /^(BR|P|PRE|DIV|LI|TD|H\d)$/.test(node.nodeName) ? "\n" : "";
  return [...node.childNodes].map(textOf).join("") + edge;
}

/** @param {HTMLElement} element
 * @returns {Attributes} */
function gameAttributes(element) {
  const attributes = Object.fromEntries(
    GAME_ATTRIBUTES.map((name) => [name, element.getAttribute(name) || null]),
  );
  const text = attributes.deal ?? [...element.childNodes].map(textOf).join("").trimEnd();
  const isShuffled = !text && (attributes.game ?? attributes.seed);
  return { ...attributes, deal: isShuffled ? null : text };
}

/**
 * Plays a game. With a `seat`, that seat's strategy plays for the reader until step `from`.
 * @param {(attributes: Attributes) => Show} play
 * @param {Attributes} attributes
 * @param {{ from?: string | null, to?: string | null }} passage
 */
export function playFrom(play, attributes, { from, to }) {
  const show = play(attributes);
  if (!from || !attributes.seat) return show;
  const { steps, plays, passes } = play({ ...attributes, seat: null });
  const index = steps.findIndex(({ id }) => id === from);
  if (index < 1) return show;
  const earlier = plays
    .slice(0, steps[(from === to ? steps[index].opens : index) - 1]?.played ?? 0)
    .join();
  // As `choices`, those cards keep the strategy's reasons.
  const hasPassed = steps[index].trick !== null || steps[index].kind === "end";
  const choices = attributes.choices ?? [...passes, earlier].filter(Boolean).join();
  return play({
    ...attributes,
    choices,
    passes: attributes.passes ?? (hasPassed ? passes.join() : null),
    plays: show.later.includes(from) ? earlier : attributes.plays,
  });
}

export class Source {
  /** @type {TableEngine | undefined} */
  engine;
  #element;
  /** The last result, what it was made from, and what makes it the same deal as another.
   * @type {{ show: Show, inputs?: unknown[], deal: unknown } | undefined} */
  #last;
  /** The last `Show` line, and the attributes that it set.
   * @type {{ line: string, attributes: [string, string][] }} */
  #staged = { line: "", attributes: [] };

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /** Takes a result, which holds until the attributes describe another game.
   * @param {Show | undefined} show */
  hand(show) {
    this.#last = show && { show, deal: {} };
  }

  /**
   * Gives the element the attributes of its text's `Show` line that it lacks, and takes away those
   * of an earlier text.
   * @param {Show} show
   */
  #stage({ staging: { attributes } }) {
    const element = this.#element;
    if (`${attributes}` === this.#staged.line) return;
    for (const [name, value] of this.#staged.attributes)
      if (element.getAttribute(name) === value) element.removeAttribute(name);
    const lacking = attributes.filter(([name]) => !element.hasAttribute(name));
    this.#staged = { line: `${attributes}`, attributes: lacking };
    for (const [name, value] of lacking) element.setAttribute(name, value);
    return true;
  }

  /** Whether it is waiting for a tool to hand it a game, and has no use for an engine. */
  get isWaiting() {
    return this.#element.hasAttribute("handed") && this.deal === "";
  }

  /** The deal that the element describes, as something to compare. */
  get deal() {
    const { deal, game, seed } = gameAttributes(this.#element);
    return deal ?? `${game} ${seed}`;
  }

  /** The game. It is played only if its inputs have changed, and is missing if that takes an
   * engine that has yet to start.
   * @returns {{ show: Show, deal: unknown } | undefined} */
  read() {
    const [element, last, engine] = [this.#element, this.#last, this.engine];
    const attributes = gameAttributes(element);
    const [from, to] = ["from", "to"].map(
      (name) => attributes.seat && element.getAttribute(name)?.trim(),
    );
    const inputs = [...Object.values(attributes), from, to];
    if (last) {
      last.inputs ??= inputs;
      const isOnlyHanded = typeof last.deal === "object" && attributes.deal === "";
      if (isOnlyHanded || last.inputs.every((input, at) => input === inputs[at])) return last;
    }
    if (!engine || this.isWaiting) return undefined;
    /** @param {Attributes} attributes */
    const play = (attributes) => withOptions(engine, attributes, (options) => options.show());
    this.#last = { show: playFrom(play, attributes, { from, to }), inputs, deal: this.deal };
    return this.#stage(this.#last.show) ? this.read() : this.#last;
  }
}
