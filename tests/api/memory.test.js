// The engine's memory only ever grows, so its size is the most that any call has needed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { initSync } from "#build/full/engine.js";
import { diagnose, init, judge, replay, shuffle, simulate, solve } from "../../www/api/index.js";
import { SAMPLE } from "../support/decks.js";

await init();
const megabytes = () => initSync().memory.buffer.byteLength / 2 ** 20;
const deck = SAMPLE.replace("#", "");

test("refusals, errors and ten million deals all fit in a few megabytes", async () => {
  const tooLarge = " ".repeat(64 * 2 ** 20 + 1);
  for (const call of [
    judge,
    replay,
    (text) => diagnose(text, ""),
    (text) => diagnose(deck, text),
  ]) {
    assert.throws(() => call(tooLarge), { code: "too-large" });
  }
  assert.throws(() => shuffle({ count: 1e9 }), /“count”/);
  assert.throws(() => judge("2C ".repeat(5e6)), { code: "repeated-card" });
  await simulate({ deals: 1e7, workers: 1 });
  assert.ok(megabytes() < 12, `${megabytes()} MB`);
});

test("calls leave nothing behind, even when they throw", () => {
  const broken = [() => JSON.parse("{"), ...Array(4).fill("highest")];
  const round = () => {
    for (let count = 0; count < 500; count++) {
      judge(deck);
      solve(deck, { seat: 1 });
      diagnose(deck, "1 2 3 4 5");
      assert.throws(() => replay(deck, { strategies: broken }));
      assert.throws(() => judge(deck.slice(3)));
    }
    return megabytes();
  };
  assert.equal(round(), round());
});

test("judging holds the output and little else, whatever the line length", () => {
  const before = megabytes();
  for (const text of [deck, deck.replaceAll("\n", " ")]) judge(text.repeat(400_000));
  const output = (400_000 * 16) / 2 ** 20;
  assert.ok(megabytes() - before < 4 * output, `${megabytes() - before} MB`);
});
