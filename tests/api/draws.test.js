// The animations of High Card's lesson do what its prose says.

import assert from "node:assert/strict";
import { test } from "node:test";
import { WAYS } from "../../www/site/learn/draws.js";

/** Park and Miller's generator, so that every run is the same. */
function seeded() {
  let state = 181;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * limit);
  };
}

function runs(way, size, count) {
  const below = seeded();
  return Array.from({ length: count }, () => {
    const frames = [...WAYS[way](size, below)];
    const wasted = frames.filter(({ isWasted }) => isWasted).length;
    return { steps: frames.length - 1, out: frames.at(-1).out, wasted };
  });
}
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

test("swapping settles 54 cards in 53 steps", () => {
  for (const { steps, out } of runs("swap", 54, 20))
    assert.deepEqual([steps, out.length, new Set(out).size], [53, 54, 54]);
});

test("each series of choices gives a different order, so all are equally likely", () => {
  const orders = [...Array(24).keys()].map((number) => {
    const below = (limit) => {
      const choice = number % limit;
      number = Math.floor(number / limit);
      return choice;
    };
    return [...WAYS.swap(4, below)].at(-1).out.join();
  });
  assert.equal(new Set(orders).size, 24);
});

test("retrying takes about 247 draws", () => {
  const all = runs("retry", 54, 1000);
  for (const { steps, out, wasted } of all)
    assert.deepEqual([out.length, steps - wasted], [54, 54]);
  // The standard error is 2.1.
  assert.ok(Math.abs(mean(all.map(({ steps }) => steps)) - 247) < 7);
});

test("one shuffle plays each card once, and reshuffling repeats some", () => {
  for (const { out, wasted } of runs("once", 13, 50))
    assert.deepEqual([new Set(out).size, wasted], [13, 0]);
  for (const { out, wasted } of runs("reshuffle", 13, 50)) {
    assert.ok(wasted > 0);
    assert.deepEqual([out.length, new Set(out).size], [13, 13 - wasted]);
  }
});
