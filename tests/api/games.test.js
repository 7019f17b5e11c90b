// Ordinary Hearts and bridge, through the API.

import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnose, init, judge, ladder, replay, shuffle, simulate, solve } from "tricktable";
import { BOARD, UNBROKEN } from "../support/records.js";

await init();
const game = "ordinary-hearts";

test("a shuffle of ordinary Hearts reads back, and plays as its simulation does", async () => {
  const lines = judge(shuffle({ game, seed: 9, count: 50 }))
    .trimEnd()
    .split("\n");
  const { seats } = await simulate({ game, seed: 9, deals: 50 });
  const total = (seat) => lines.reduce((sum, line) => sum + +line.slice(3 * seat, 3 * seat + 3), 0);
  assert.deepEqual(
    seats.map(({ mean }) => Math.round(50 * mean)),
    [0, 1, 2, 3].map(total),
  );
});

test("a function is asked for its pass, and later knows what it gave", () => {
  const views = [];
  const lowest = (view) => views.push(view) && view.legal.at(-1);
  const deal = shuffle({ game, seed: 2 });
  const own = replay(deal, { strategies: [lowest, "random", "random", "random"] });
  const builtIn = replay(deal, { strategies: ["lowest", "random", "random", "random"] });
  assert.deepEqual([own.pass, own.scores], [builtIn.pass, builtIn.scores]);
  assert.deepEqual(
    views.slice(0, 4).map(({ passing, passed, hand }) => [passing, passed.length, hand.length]),
    [
      [true, 0, 13],
      [true, 1, 12],
      [true, 2, 11],
      [false, 3, 13],
    ],
  );
  assert.deepEqual([views[2].seen, views[2].winning, views[2].game], [[], [], game]);
  assert.deepEqual(views[3].passed.toSorted(), own.pass.cards[0].toSorted());
  assert.throws(() => replay(deal, { strategies: [() => "XX", "random", "random", "random"] }), {
    code: "pass-failed",
  });
});

test("the solver answers once the seat has passed", () => {
  const deal = shuffle({ game, seed: 2 });
  assert.throws(() => solve(deal, { seat: 0 }), { code: "out-of-reach" });
  const { pass, scores } = replay(deal);
  const { fewest, most } = solve(deal, { seat: 0, passes: pass.cards[0] });
  assert.ok(fewest <= scores[0] && scores[0] <= most && fewest < most);
});

test("the expert clearly beats the ducking example", async () => {
  const duck = ({ legal, winning }) =>
    legal.find((card) => !winning.includes(card)) ?? legal.at(-1);
  const strategies = Array(4).fill("highest");
  const { rungs } = await ladder({
    game,
    deals: 300,
    aim: "fewest",
    strategies,
    functions: [duck],
  });
  assert.deepEqual([rungs[0].strategy, rungs[0].lead.real], ["fair-fewest", true]);
});

test("a board has its contract, its auction and its whole tricks", () => {
  const { contract, declarer, auction, tricks, scores } = replay(`${BOARD}\n${BOARD}`, {
    index: 1,
  });
  assert.deepEqual(
    [contract, declarer, auction.slice(0, 3), tricks.length, scores],
    ["4S", 2, ["1NT", "Pass", "2H"], 2, [10, 3, 10, 3]],
  );
  assert.throws(() => solve(BOARD, { seat: 2 }), { code: "no-strategies" });
  assert.throws(() => shuffle({ game: "bridge" }), { code: "no-strategies" });
});

test("an illegal card is an error with its place, and a misplay to the checker", () => {
  for (const [text, line, column, card] of [
    [UNBROKEN, 7, 10, "AH"],
    [BOARD.replace("S2", "D3"), 8, 4, "3D"],
  ]) {
    assert.throws(() => judge(text), { code: "illegal-card", line, column });
    const { verdict, misplay } = diagnose(text);
    assert.deepEqual([verdict, misplay.card], ["wrong", card]);
  }
  assert.equal(diagnose(BOARD).verdict, "match");
});
