// Adds the fields that the engine is about to give. It goes when they arrive.

/** @param {any} show
 * @returns {import("../engine/types.js").Show} */
export function upgrade(show) {
  if ("later" in show) return show;
  const { replay, steps, cards } = show;
  const count = show.seats.length;
  const mark = (/** @type {any} */ value) =>
    cards.find((/** @type {any} */ card) => card.label.text === value)?.label ?? value;
  show.isFinished = steps.at(-1).id === "end";
  show.houseRules = null;
  const ids = replay.hands[0].flatMap((/** @type {any} */ _, /** @type {number} */ at) => [
    ...show.seats.map(
      (/** @type {any} */ _, /** @type {number} */ turn) => `${at + 1}.${turn + 1}`,
    ),
    `${at + 1}`,
  ]);
  show.later = [...ids, "end"].filter(
    (id) => !steps.some((/** @type {any} */ one) => one.id === id),
  );
  for (const card of cards) {
    const at = show.plays.indexOf(card.name);
    card.label = { code: "card", text: card.label, suit: card.suit, name: card.name };
    card.index ||= "20";
    card.isTrump = card.suit === replay.trump;
    card.spelling = count === 4 ? card.name : null;
    card.playedAt = at < 0 ? null : `${Math.floor(at / count) + 1}.${(at % count) + 1}`;
  }
  let won = show.seats.map(() => []);
  for (const [index, step] of steps.entries()) {
    const [number, turn] = step.id.split(".").map(Number);
    const [trick, isTaken] = [replay.tricks[number - 1], step.phase === "taken"];
    const play = trick?.plays[turn - 1];
    if (isTaken)
      won = won.with(step.seat, [...won[step.seat], ...(count === 4 ? [step.best] : step.lit)]);
    step.won = won;
    step.kind = isTaken ? "taken" : (play?.duty ?? step.id.split(".")[0]);
    step.trick = number ? number - 1 : null;
    step.card = isTaken ? step.best : number ? step.middle.at(-1) : (step.lit[0] ?? null);
    step.reason = (play ?? trick)?.reason ?? null;
    step.opens = isTaken ? index - count : index;
    for (const one of step.say.filter((/** @type {any} */ one) => one.code))
      for (const slot of ["card", "high", "low"]) one[slot] = mark(one[slot]);
  }
  return show;
}
