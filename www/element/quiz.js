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
  Boolean(step && step.kind !== "turn" && (step.trick !== null || step.kind === "trump"));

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
  const [{ kind, reason, card, lit }, [sentence]] = [step, step.say];
  const wasLegal = step.phase !== "trick" || lit.includes(given);
  // The step's own sentence has the slots, and the engine's names for it choose the wording.
  const hint = step.phase === "trick" ? "hint.card" : `hint.${reason ?? kind}`;
  const rule = card ? [{ ...sentence, code: wasLegal ? hint : `refuse.${kind}` }] : [];
  return [{ code: "quiz.wrong" }, ...rule, { code: "quiz.again" }];
}

/**
 * A step without what would give away the answer to a question about its trick.
 * @param {Step} step
 * @param {Step[]} unanswered
 */
export function unspoilt(step, unanswered) {
  const isAsked = unanswered.some(({ phase, trick }) => phase === "taken" && trick === step.trick);
  return isAsked && step.phase === "trick" ? { ...step, best: null } : step;
}
