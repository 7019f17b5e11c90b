// `where`, `by`, `find` and `ladder`, against the same deals replayed one at a time.

import assert from "node:assert/strict";
import { test } from "node:test";
import { find, init, ladder, replay, shuffle, simulate } from "tricktable";

await init();

const DEALS = 150;
const others = Array(4).fill("highest");
const lowest = ({ legal }) => legal.at(-1);
const TABLES = [
  {},
  { trump: "none", strategies: ["cheapest-win", "lowest", "random", "highest", "highest"] },
  { rules: "players:4,follow:suit,points:tricks" },
  { rules: "players:3,lead:left", trump: "D", strategies: ["highest", lowest, "highest"] },
  { game: "high-card" },
];

function replays({ game, ...options }) {
  const deal = (first) => shuffle({ game, seed: 4, first });
  return Array.from({ length: DEALS }, (_, first) => replay(deal(first), { ...options, seed: 4 }));
}

function measure(game, text) {
  const [name, seat] = text.split(".");
  const letters = game.game === "hearts" ? { H: "H", C: "C" } : { H: "C", C: "B" };
  const held = (letter) => game.hands[seat].filter((card) => card.endsWith(letter)).length;
  if (name === "score") return game.scores[seat];
  if (name === "tricks") return game.tricks.filter(({ winner }) => winner === +seat).length;
  if (name === "trumps") return held(game.trump ?? "?");
  if (name === "hearts" || name === "clubs") return held(letters[name[0].toUpperCase()]);
  if (name === "trump") return game.trump ?? "none";
  const plays = game.tricks.flatMap((trick) => trick.plays);
  return plays.filter(({ duty, reason }) => duty === name || reason === name).length;
}

test("each group holds the deals that replay to its value", async () => {
  const measures = "score.1 tricks.2 trumps.0 hearts.1 clubs.2 trump ruff discard free";
  for (const table of TABLES) {
    const games = replays(table);
    for (const by of `${measures} lead-tie-trump discard-tie cannot-win custom`.split(" ")) {
      const { groups } = await simulate({ ...table, seed: 4, deals: DEALS, by });
      const values = [...new Set(games.map((game) => measure(game, by)))];
      const expected = values
        .sort((a, b) => (a < b ? -1 : 1))
        .map((value) => {
          const own = games.filter((game) => measure(game, by) === value);
          return [
            value,
            own.length,
            own.reduce((sum, game) => sum + game.scores[0], 0) / own.length,
          ];
        });
      const found = groups.map(({ value, deals, seats }) => [value, deals, seats[0].mean]);
      assert.deepEqual(found, expected, `${by} ${JSON.stringify(table)}`);
    }
  }
});

test("`find` and `where` pick the deals that meet every condition", async () => {
  for (const table of TABLES) {
    const games = replays(table);
    const some = (game, holds) =>
      game.scores.some((_, seat) => holds((name) => measure(game, `${name}.${seat}`)));
    for (const [where, holds] of Object.entries({
      "hearts.0 > 2，tricks.1!=2": (it) =>
        measure(it, "hearts.0") > 2 && measure(it, "tricks.1") !== 2,
      "clubs.any>=5,tricks.any<2": (it) =>
        some(it, (of) => of("clubs") >= 5) && some(it, (of) => of("tricks") < 2),
      "clubs.any>=5,tricks.same<=3": (it) =>
        some(it, (of) => of("clubs") >= 5 && of("tricks") <= 3),
      "trump=D,ruff<9": (it) => it.trump === "D" && measure(it, "ruff") < 9,
    })) {
      const indexes = [...games.keys()].filter((index) => holds(games[index]));
      const options = { ...table, seed: 4, deals: DEALS, where };
      assert.deepEqual(await find({ ...options, count: 999 }), { indexes, searched: DEALS }, where);
      const { deals, tried } = await simulate(options);
      assert.deepEqual([deals, tried], [indexes.length, DEALS]);
      if (indexes.length)
        assert.deepEqual(await find(options), { indexes: [indexes[0]], searched: indexes[0] + 1 });
    }
  }
});

test("`find` gives the same on any number of workers, and can be cancelled", async () => {
  const options = { where: "trumps.any>=8,score.same<50", count: 40, deals: 3e6 };
  assert.deepEqual(await find({ ...options, workers: 3 }), await find({ ...options, workers: 1 }));
  const signal = AbortSignal.timeout(200);
  await assert.rejects(find({ where: "trumps.0>13", deals: 1e9, signal }), {
    name: "TimeoutError",
  });
});

test("a bad question is refused in words", async () => {
  for (const [options, message] of [
    [{ where: "trumps.0" }, /“where” must be a list of comparisons.*“trumps.0”/],
    [{ where: "trumps>1" }, /“where” must be about score.S/],
    [{ where: "score.0=>1" }, /“where”/],
    [{ where: "score.0=-1" }, /“where”/],
    [{ where: "trump=X" }, /C, D, H, S or none/],
    [{ where: "score.same=0" }, /must follow one on “any”/],
    [{ by: "score.any" }, /“by” must be a measure of one seat/],
    [{ by: "score.4", rules: "players:4" }, /score.4/],
    [{ versusRules: "players:9" }, /“players”/],
  ])
    await assert.rejects(simulate({ deals: 1, ...options }), message);
  await assert.rejects(find({}), /“where”/);
  await assert.rejects(ladder({ deals: 1, aim: "lowest" }), /most or fewest/);
});

test("two sides may differ in rules and trump, even in players", async () => {
  for (const [rules, trump] of [["follow:suit"], ["players:3,points:tricks", "none"]]) {
    const both = await simulate({ deals: 500, versusRules: rules, versusTrump: trump });
    assert.deepEqual(both.versus, (await simulate({ deals: 500, rules, trump })).seats);
    assert.equal(both.differences.length, both.versus.length);
    assert.ok(Math.abs(both.seats[1].mean - both.versus[1].mean - both.differences[1].mean) < 1e-9);
  }
});

test("a ladder ranks what each strategy scores alone, under the solver", async () => {
  const functions = [({ legal }) => legal[0], lowest];
  const { rungs } = await ladder({ deals: 60, aim: "fewest", seat: 2, functions });
  assert.deepEqual([rungs.length, rungs[0].strategy, rungs[0].isBound], [8, "fewest", true]);
  for (const [place, rung] of rungs.entries()) {
    const strategies = others.toSpliced(2, 0, functions[rung.function] ?? rung.strategy);
    assert.deepEqual(rung.scores, (await simulate({ deals: 60, strategies })).seats[2]);
    const gap = rung.scores.mean - rungs[place + 1]?.scores.mean;
    assert.ok(rung.lead ? gap <= 0 && Math.abs(rung.lead.mean - gap) < 1e-9 : place === 7);
  }
  const strategies = ["highest", lowest, "highest", "highest", "highest"];
  const unbounded = await ladder({ deals: 3, aim: "most", strategies });
  assert.deepEqual(
    unbounded.rungs.map(({ isBound }) => isBound),
    Array(5).fill(false),
  );
});

test("a function sees the finished tricks, and may spoil its view", () => {
  const views = [];
  const spoiler = (view) => {
    views.push(structuredClone(view));
    for (const trick of view.history) trick.cards.length = 0;
    return view.legal.reverse()[0].toLowerCase();
  };
  const game = replay(shuffle(), { strategies: [spoiler, ...others] });
  assert.deepEqual(game.scores, replay(shuffle(), { strategies: ["lowest", ...others] }).scores);
  const history = game.tricks.map(({ leader, plays }) => ({
    leader,
    cards: plays.map(({ card }) => card),
  }));
  assert.deepEqual(
    views.map((view) => view.history),
    history.map((_, count) => history.slice(0, count)),
  );
});
