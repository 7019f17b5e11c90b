import assert from "node:assert/strict";
import { test } from "node:test";
import { init, judge, replay, shuffle, solve } from "tricktable";
import { EXAMPLES } from "../../www/site/deal/examples.js";
import { SAMPLE, SAMPLE_LINE } from "../support/decks.js";

test("nothing works before init, and a second init is harmless", async () => {
  assert.throws(() => judge(SAMPLE), { code: "not-ready" });
  await Promise.all([init(), init()]);
  await init();
  assert.equal(judge(SAMPLE), `${SAMPLE_LINE}\n`);
});

test("a replay gives each play with its reason", () => {
  const game = replay(SAMPLE);
  assert.deepEqual(
    [game.game, game.trump, game.names, game.leftover, game.scores],
    ["hearts", "C", null, ["6C", "3C"], [22, 0, 68, 0, 14]],
  );
  assert.deepEqual(game.tricks[0].plays[1], {
    seat: 2,
    card: "KS",
    legal: ["KS", "JS"],
    duty: "follow",
    reason: "follow",
  });
  const { leader, winner, points, reason, scoring } = game.tricks[1];
  assert.deepEqual(
    [leader, winner, points, reason, scoring],
    [0, 2, 58, "led-suit", ["AH", "KH", "QH", "TH", "9H"]],
  );
});

for (const [game, width] of [
  ["hearts", 3],
  ["high-card", 4],
]) {
  test(`judge and replay agree on ${game}, across the edges of the reader's chunks`, () => {
    const text = shuffle({ game, seed: 3, count: 3000 });
    const lines = judge(text).split("\n");
    assert.equal(lines.length, 3001);
    for (const index of [0, 1, 839, 840, 841, 2999]) {
      assert.equal(
        replay(text, { index })
          .scores.map((score) => `${score}`.padStart(width))
          .join(""),
        lines[index],
      );
    }
  });
}

test("a character that straddles two chunks is still read", () => {
  const deck = `🙂 ${SAMPLE.replace("#", "").replaceAll("S", "♠")}`;
  for (const padding of ["", " ", "  "])
    assert.equal(judge(padding + deck.repeat(2500)), `${SAMPLE_LINE}\n`.repeat(2500));
});

test("bad text throws its code, its place and the output before it", () => {
  const deck = SAMPLE.replace("#", "");
  assert.throws(() => judge(deck + deck.replace("4H", "4X") + deck), {
    message: "Deck 2, line 6, column 25: 4X is not a card. Deck 1 keeps its result.",
    code: "unknown-card",
    line: 6,
    column: 25,
    output: `${SAMPLE_LINE}\n`,
  });
  assert.throws(() => replay(""), { code: "no-deck" });
});

test("trump, plays and strategies change the game", () => {
  assert.equal(replay(SAMPLE, { trump: "H" }).trump, "H");
  const [forced, next] = replay(SAMPLE, { plays: ["2C"] }).tricks[0].plays;
  assert.deepEqual([forced.card, forced.reason, next.card], ["2C", "chosen", "AC"]);
  assert.throws(() => replay(SAMPLE, { plays: ["2C", "KS"] }), /“plays”.*holds clubs/);
  const byName = replay(SAMPLE, { strategies: Array(5).fill("lowest") });
  const byFunction = replay(SAMPLE, { strategies: Array(5).fill(({ legal }) => legal.at(-1)) });
  const cards = ({ tricks }) => tricks.flatMap(({ plays }) => plays.map(({ card }) => card));
  assert.deepEqual(cards(byFunction), cards(byName));
});

test("a function sees only what its seat could know", () => {
  const views = [];
  const spy = (view) => views.push(view) && view.legal[0];
  replay(SAMPLE, { strategies: ["highest", "highest", spy, "highest", "highest"] });
  const { hand, ...first } = views[0];
  assert.equal(hand.length, 10);
  assert.deepEqual(first, {
    game: "hearts",
    seat: 2,
    legal: ["KS", "JS"],
    winning: ["KS", "JS"],
    trick: ["TS"],
    tricks: 0,
    leader: 1,
    trump: "C",
    seen: ["TS", "6C", "3C"],
    scores: [0, 0, 0, 0, 0],
    history: [],
  });
});

test("a function that fails is reported with its turn", () => {
  const withDealer = (strategy) => () =>
    replay(SAMPLE, { strategies: [strategy, ...Array(4).fill("highest")] });
  const cause = new RangeError("oops");
  assert.throws(
    withDealer(() => {
      throw cause;
    }),
    { message: /trick 1.*Dealer.*oops/, cause },
  );
  assert.throws(
    withDealer(() => "QH"),
    /trick 1.*chose QH.*holds spades/,
  );
  assert.throws(
    withDealer(() => 7),
    /returned 7/,
  );
});

test("the solver's bounds are what its strategies score", () => {
  const { fewest, most, cards } = solve(SAMPLE, { seat: 2 });
  const scoreOf = (name) =>
    replay(SAMPLE, { strategies: ["highest", "highest", name, "highest", "highest"] }).scores[2];
  assert.deepEqual([scoreOf("fewest"), scoreOf("most")], [fewest, most]);
  assert.ok(fewest < 68 && most > 68);
  assert.deepEqual(
    cards.map(({ card }) => card),
    ["KS", "JS"],
  );
  assert.throws(
    () => solve(SAMPLE, { seat: 2, strategies: ["most", ...Array(4).fill("highest")] }),
    { code: "out-of-reach" },
  );
});

test("each of the site's examples opens at the moment that it names", () => {
  const moment = (name) => {
    const { game, seed, step } = EXAMPLES[name];
    const played = replay(shuffle({ game, seed: +seed }), { seed: +seed });
    const [trick, turn] = step.split(".").map((number) => number - 1);
    return { ...played, trick: played.tricks[trick], play: played.tricks[trick]?.plays[turn] };
  };
  const [first, second] = moment("trump-tie").leftover;
  assert.equal(first[0], second[0]);
  assert.equal(moment("lead-tie").play.reason, "lead-tie-trump");
  assert.equal(moment("ruff").play.duty, "ruff");
  const { trick, play } = moment("overruff");
  assert.deepEqual([play.duty, trick.reason, trick.winner], ["ruff", "highest-trump", play.seat]);
  assert.equal(moment("discard").play.duty, "discard");
  assert.ok(moment("every-heart").scores.includes(104));
  assert.equal(moment("suit-tie").trick.reason, "tie");
  assert.deepEqual(moment("jokers").trick.scoring.slice(0, 2), ["20K", "20Q"]);
});
