// The words under the table: our sentences with their cards and seats marked up, notes and questions.

import { ems } from "../scene/shapes.js";
import { html } from "./dom.js";
import { conceal } from "./lesson.js";

/** @import { Message } from "../engine/types.js" */
/** @import { Arg, Language } from "../words/language.js" */
/** @import { Question } from "./quiz.js" */

/**
 * @typedef {object} Speech
 * @property {Message[]} [reply] To something that the reader has just done.
 * @property {Element[]} notes
 * @property {Message[]} sentences
 * @property {Question} [question]
 * @property {Set<string>} [hidden] The cards that it must not name.
 */

/** How many of our own longest captions are laid out to find the tallest. */
const SAMPLES = 3;

/**
 * @param {Speech} speech
 * @param {Language} words
 */
function render({ reply = [], notes, sentences, question, hidden }, words) {
  /** @type {(message: Message, text: string) => Node | string | undefined} */
  const mark = ({ code, suit, number }, text) => {
    if (code === "card" || code === "bid") return html("b", { class: `chip ${suit}` }, text);
    if (code === "seat") return html("b", { class: "seat", "data-number": `${number}` }, text);
    if (code.startsWith("suit.")) return html("b", { class: `suit ${code.slice(5)}` }, text);
    return undefined;
  };
  /** @param {Arg} value */
  const spell = (value) =>
    words.spell(value, (message, text) => conceal(hidden, words)(message) ?? mark(message, text));
  /** @param {Message[]} messages */
  const line = (messages, look = "") =>
    html(
      "p",
      { class: look },
      ...messages.flatMap((one, at) => [at ? words.text("space") : "", ...spell(one)]),
    );
  /** @param {[string, Arg]} choice */
  const button = ([value, label]) =>
    html("button", { part: "choice", "data-answer": value }, ...spell(label));
  const copies = notes.map((note) =>
    html("div", { part: "note" }, ...[...note.childNodes].map((node) => node.cloneNode(true))),
  );
  const lines = notes.length
    ? [line(reply), ...copies, line(sentences)]
    : [line([...reply, ...sentences])];
  if (!question) return lines;
  const choices = html("div", { class: "choices" }, ...question.choices.map(button));
  return [...lines, line([question.asks], "question"), choices];
}

export class Caption {
  live = html("div", { "aria-live": "polite" });
  #sizer = html("div", { class: "sizer", inert: "" });
  /** Unseen copies of the tallest captions hold the height steady. They tell of steps to come, so
   * their root is closed. */
  copies = this.#sizer.attachShadow({ mode: "closed" });
  node = html("div", { class: "caption", part: "caption" }, this.live, this.#sizer);
  #said = html("div");

  /**
   * @param {Speech[]} speeches All that it may come to say.
   * @param {Language} words
   */
  reserve(speeches, words) {
    /** @param {Speech} speech */
    const isOurs = ({ reply, notes, question }) => !reply?.length && !notes.length && !question;
    const ours = speeches
      .filter(isOurs)
      .map((speech) => ({ speech, width: ems(words.say(speech.sentences)) }))
      .sort((one, other) => other.width - one.width)
      .slice(0, SAMPLES);
    const tallest = [
      ...ours.map(({ speech }) => speech),
      ...speeches.filter((one) => !isOurs(one)),
    ];
    this.copies.replaceChildren(
      ...tallest.map((speech) => html("div", { class: "speech" }, ...render(speech, words))),
    );
  }

  /**
   * @param {Speech} speech
   * @param {Language} words
   */
  say(speech, words) {
    const next = html("div", { class: "speech" }, ...render(speech, words));
    // Writing it again would read it aloud again, and take the focus from a link in it.
    if (next.isEqualNode(this.#said)) return;
    this.#said = /** @type {HTMLDivElement} */ (next.cloneNode(true));
    this.live.replaceChildren(next);
  }
}
