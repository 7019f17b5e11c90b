// The questions that a table stops to ask. The engine's next step is always the answer.

/** @import { Message, Show, Step } from "../engine/types.js" */
/** @import { Arg } from "../words/language.js" */

/**
 * @typedef {object} Question
 * @property {Step} step The one that it is about.
 * @property {Message} asks
 * @property {string} answer
 * @property {[string, Arg][]} choices Each with its label. A card is chosen on the table instead.
 * @property {number} [chooser] The seat whose hand it is chosen from.
 */

/** @param {Step | undefined} step */
export const isAskable = (step) =>
  Boolean(
    step &&
      (step.kind === "trump" || (step.trick !== null && step.card && step.kind !== "misplay")),
  );

/**
 * @param {Show} show
 * @param {Step} step
 * @returns {Question}
 */
export function questionAbout(show, step) {
  const seat = step.seat ?? 0;
  if (step.phase === "trick") {
    const asks = { code: "quiz.card", seat: show.seats[seat] };
    return { step, asks, answer: step.card ?? "", choices: [], chooser: seat };
  }
  if (step.phase === "taken") {
    /** @type {Question["choices"]} */
    const choices = show.seats.map((label, seat) => [`${seat}`, label]);
    return { step, asks: { code: "quiz.seat" }, answer: `${seat}`, choices };
  }
  const cards = step.middle.flatMap(
    (name) => show.cards.find((card) => card.name === name)?.label ?? [],
  );
  /** @type {Question["choices"]} */
  const choices = [..."CDHS"].map((suit) => [suit, { code: `suit.${suit}` }]);
  if (!show.replay.trump) choices.push(["none", { code: "no-trumps" }]);
  const asks = { code: cards.length ? "quiz.turned-up" : "quiz.trump", cards };
  return { step, asks, answer: show.replay.trump ?? "none", choices };
}

/**
 * The rule that a wrong answer overlooks.
 * @param {Question} question
 * @param {string} given
 * @returns {Message[]}
 */
export function correction({ step }, given) {
  const [{ kind, reason, card, lit, refusal }, [sentence]] = [step, step.say];
  const wasLegal = step.phase !== "trick" || lit.includes(given);
  // The step's own sentence has the slots, and the engine's names for it choose the wording.
  const hint = step.phase === "trick" ? "hint.card" : `hint.${reason ?? kind}`;
  const rule = card ? [(!wasLegal && refusal) || { ...sentence, code: hint }] : [];
  return [{ code: "quiz.wrong" }, ...rule, { code: "quiz.again" }];
}

/**
 * A step with what the next question needs, and without what would give away an answer.
 * @param {Step} step
 * @param {Step[]} unanswered
 * @param {Question} [question]
 * @returns {Step}
 */
export function unspoilt(step, unanswered, question) {
  if (question?.step.kind === "trump") {
    const { middle, hands } = question.step;
    return { ...step, phase: "hands", dealt: 0, middle, hands };
  }
  const isAsked = unanswered.some(({ phase, trick }) => phase === "taken" && trick === step.trick);
  return isAsked && step.phase === "trick" ? { ...step, best: null } : step;
}

/**
 * The answer that pressing a card gives, if any: that card, or the seat that played it.
 * @param {Question} question
 * @param {Step} step The one that is showing.
 * @param {string} card
 */
export function answerBy({ step: asked, chooser }, { hands, middle, leader }, card) {
  if (chooser !== undefined) return hands[chooser].includes(card) ? card : undefined;
  const turn = asked.phase === "taken" ? middle.indexOf(card) : -1;
  return turn < 0 ? undefined : `${(leader + turn) % hands.length}`;
}
