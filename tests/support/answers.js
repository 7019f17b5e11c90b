// Wrong answers, made from the API's replays.

import { replay } from "../../lib/index.js";

const decksOf = (input) => input.match(/(.+\n){4}/g);
const line = (scores) => `${scores.map((score) => `${score}`.padStart(3)).join("")}\n`;

/** The output and the print of a program that plays each deck with the options that `bug` gives. */
export function runProgram(input, bug) {
  const games = decksOf(input).map((deck) => replay(deck, bug(deck.trim().split(/\s+/))));
  const cards = (game) => game.tricks.flatMap(({ plays }) => plays.map(({ card }) => card));
  return {
    output: games.map(({ scores }) => line(scores)).join(""),
    played: games.map((game) => cards(game).join(" ")).join("\n"),
  };
}

/** A known mistake. */
export const lastCardIsTrump = (cards) => ({ trump: cards[51][1] });

/** One that is not listed: equal ranks leave the trump with the first card. */
export const tieKeepsFirstCard = (cards) =>
  cards[50][0] === cards[51][0] ? { trump: cards[50][1] } : {};
