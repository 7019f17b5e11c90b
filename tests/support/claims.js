// What each lesson says of its tables, for the engine to confirm.
//
// A table has, for each step that matters, some of that step's fields. Where the field is a list
// of cards, it must include those given; `held` is the hand that the step's seat was dealt.
// A lesson may name no card, and no number above 9, that is not here or among its `figures`.

const sum = (count, term) =>
  [...Array(count).keys()].reduce((total, at) => total + term(at + 1), 0);
/** The mean number of draws that the last `count` of 54 cards take. */
const draws = (count) => Math.round(sum(count, (left) => 54 / left));
const oneIn = Math.exp(sum(13, (left) => Math.log(13 / left)));

export const CLAIMS = {
  hearts: {
    "first-cards": { "deal.1": { seat: 1, card: "4D" }, "deal.5": { seat: 0, card: "3C" } },
    "last-cards": { trump: { card: "9S", middle: "9D" } },
    following: { 1.1: { seat: 1, card: "KD" }, 1.5: { reason: "follow" } },
    leading: { 2.1: { reason: "lead-tie-trump" } },
    trumping: {
      4.3: { reason: "ruff", card: "6S", best: "6S" },
      4: { reason: "highest-trump", card: "8S", middle: "QD" },
    },
    discarding: {
      8.5: { reason: "discard-tie" },
      8: { card: "5D", lit: "JH TH 6H", gain: 27 },
    },
    "scoring-hearts": { 3: { lit: "AH", gain: 51 }, figures: [14] },
    // Its own test plays it.
    puzzle: { turn: { seat: 4, lit: "7S 2C", played: 30 }, figures: [47, 17] },
  },
  "high-card": {
    "first-cards": { leftover: { middle: "11A 3C" } },
    highest: { 1: { card: "6D", middle: "3A 4D 1A", gain: 14 } },
    equals: { 3: { reason: "tie", card: "12D", middle: "12C", gain: 29 } },
    jokers: { 6: { card: "20K", middle: "20Q" }, figures: [20] },
    totals: { end: { scores: [32, 113, 132, 113], winners: [2] }, figures: [32 + 132, 113 + 113] },
    puzzle: { turn: { seat: 3, played: 3 }, figures: [113, 220, 251] },
  },
  "hearts-program": {
    ranks: { 1: { card: "AC", middle: "TC" } },
    dealing: { "deal.8": { seat: 3, card: "KH" }, figures: [52] },
    "turning-up": { trump: { card: "JC", middle: "6S" } },
    choosing: {
      1.1: { reason: "lead-tie-suit" },
      1.2: { reason: "follow" },
      1.3: { reason: "ruff" },
      1.4: { reason: "discard-tie" },
    },
    winning: { 1: { reason: "highest-trump", card: "6S", lit: "AH", gain: 14 } },
    printing: { end: { scores: [0, 18, 19, 0, 0] }, figures: [sum(13, (rank) => rank + 1)] },
    "lead-right": { 1.1: { reason: "lead-tie-trump", card: "KD", held: "KS" } },
    "lead-wrong": { 1.1: { card: "KS" } },
    "trump-right": { trump: { card: "KD", middle: "4S" }, 1: { card: "5D", gain: 12 } },
    "trump-wrong": { 1: { reason: "only-trump", card: "8S", gain: 12 } },
    "follow-right": {
      1.1: { card: "QC" },
      1.2: { reason: "discard", card: "9H" },
      1.3: { reason: "follow", card: "5C", held: "KH" },
    },
    "discard-right": { 1: { reason: "led-suit", card: "9D", middle: "AH" } },
    "ruff-right": { 1.4: { reason: "ruff", card: "3S" }, 1: { card: "QS" } },
    "leader-right": { 1: { leader: 1, card: "9C", gain: 6 } },
    "leader-wrong": { 1: { leader: 0, card: "JD", gain: 6 } },
    "points-right": { 1: { lit: "KH 4H", middle: "QS", gain: 17 } },
    "points-wrong": { 1: { lit: "QS", gain: 15 } },
  },
  "high-card-program": {
    ranks: { 1: { card: "10B", middle: "10A 9D" }, figures: [10 * 10, 10 * 10 + 1] },
    "swap retry": { figures: [54, 54 - 1, draws(54), draws(5)] },
    dealing: { "deal.7": { seat: 2, card: "2B" } },
    "once reshuffle": { figures: [Math.round(oneIn / 1000) * 1000] },
    winning: { 1: { card: "20Q", middle: "7C 13A 13D", gain: 53 }, figures: [13, 20] },
    printing: { end: { scores: [20, 20, 0, 0], winners: [0, 1] } },
    "jokers-right": { 1: { card: "20K", middle: "20Q" } },
    "suits-right": { 1: { reason: "tie", card: "11D", middle: "11A" } },
  },
};
