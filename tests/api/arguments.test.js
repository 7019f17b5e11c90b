import assert from "node:assert/strict";
import { test } from "node:test";
import { init, judge, replay, shuffle, simulate, solve } from "tricktable";
import { SAMPLE, SAMPLE_LINE } from "../support/decks.js";

await init();

const circular = [];
circular.push(circular);
const BAD = [
  NaN,
  Infinity,
  1e300,
  -1,
  1.5,
  "nonsense",
  "",
  null,
  true,
  5n,
  Symbol("s"),
  {},
  Object.create(null),
  [NaN],
  ["nonsense"],
  circular,
];

const CALLS = [
  [(options) => replay(SAMPLE, options), ["index", "seed", "trump", "strategies", "plays"]],
  [(options) => solve(SAMPLE, { seat: 0, ...options }), ["seat", "seed", "strategies"]],
  [shuffle, ["game", "seed", "count"]],
  [
    (options) => simulate({ deals: 1, ...options }),
    ["game", "deals", "seed", "strategies", "versus", "workers", "onProgress", "signal"],
  ],
];

test("a bad or misspelt option is named, and the engine works afterwards", async () => {
  for (const [call, names] of CALLS) {
    for (const name of [...names, "sead"]) {
      for (const value of BAD)
        await assert.rejects(async () => call({ [name]: value }), new RegExp(`“${name}”`));
    }
  }
  assert.equal(judge(SAMPLE), `${SAMPLE_LINE}\n`);
});

test("options that do not fit the deal are named", async () => {
  assert.throws(() => replay(SAMPLE, { index: 1 }), /“index”/);
  assert.throws(() => replay(SAMPLE, { strategies: ["lowest"] }), /“strategies”/);
  assert.throws(() => replay(shuffle({ game: "high-card" }), { trump: "H" }), /“trump”/);
  assert.throws(() => solve(shuffle({ game: "high-card" }), { seat: 4 }), /“seat”/);
  assert.throws(() => solve(SAMPLE), /“seat”/);
  assert.throws(() => replay(SAMPLE, 3), /“options”/);
  await assert.rejects(simulate(), /“deals”/);
});

test("judge can be handed to map", () => {
  assert.deepEqual([SAMPLE, SAMPLE].map(judge), Array(2).fill(judge(SAMPLE)));
});

test("a text must be a string", () => {
  for (const call of [judge, replay, solve]) {
    for (const value of [undefined, 7, null, [SAMPLE]])
      assert.throws(() => call(value), /“text” must be a string/);
  }
});

test("each limit refuses what is just past it", async () => {
  const texts = [" ".repeat(64 * 2 ** 20 + 1), "牌".repeat(23 * 2 ** 20)];
  for (const text of texts) {
    for (const call of [judge, replay])
      assert.throws(() => call(text), { code: "too-large", message: /64 MiB.*command/ });
  }
  assert.equal(judge(SAMPLE.padEnd(64 * 2 ** 20)), `${SAMPLE_LINE}\n`);
  assert.throws(() => shuffle({ count: 350_001 }), /350,000/);
  await assert.rejects(simulate({ deals: 1e9 + 1 }), /1,000,000,000/);
});
