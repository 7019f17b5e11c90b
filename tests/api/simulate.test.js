import assert from "node:assert/strict";
import { test } from "node:test";
import { init, replay, shuffle, simulate } from "tricktable";

await init();

const isNear = ({ mean, ci95 }, expected) => Math.abs(mean - expected) < 2 * ci95;

test("the means are the known ones", async () => {
  const hearts = await simulate({ deals: 500_000 });
  assert.ok(hearts.seats.every((seat, index) => isNear(seat, index === 1 ? 20.55 : 19.86)));
  assert.deepEqual([hearts.highest, hearts.lowest], [1, null]);
  const highCard = await simulate({ game: "high-card", deals: 200_000 });
  assert.ok(highCard.seats.every((seat) => isNear(seat, (404 * 52) / 54 / 4)));
});

test("results do not depend on the number of workers", async () => {
  const options = { deals: 3_000_000, seed: 5 };
  assert.deepEqual(
    await simulate({ ...options, workers: 3 }),
    await simulate({ ...options, workers: 1 }),
  );
});

test("a bar's example replays to that score", async () => {
  const options = {
    seed: 8,
    strategies: ["random", "lowest", "cheapest-win", "random", "highest"],
  };
  const { seats } = await simulate({ ...options, deals: 400 });
  const text = shuffle({ seed: 8, count: 400 });
  const bars = [...seats[0].examples.entries()].filter(([, index]) => index !== null);
  assert.ok(bars.length > 30);
  for (const [score, index] of bars)
    assert.equal(replay(text, { ...options, index }).scores[0], score);
});

test("a function plays on the calling thread, and can be compared with its named twin", async () => {
  const others = Array(4).fill("highest");
  const options = { deals: 300, strategies: [({ legal }) => legal.at(-1), ...others] };
  const { differences } = await simulate({ ...options, versus: ["lowest", ...others] });
  assert.deepEqual(differences[0], { mean: 0, ci95: 0, real: false });
  await assert.rejects(simulate({ ...options, workers: 2 }), /“workers”/);
  const rival = await simulate({ ...options, versus: [({ legal }) => legal[0], ...others] });
  assert.notEqual(rival.differences[0].mean, 0);
});

for (const workers of [1, 2]) {
  test(`progress is reported and a signal cancels, with ${workers} at work`, async () => {
    const controller = new AbortController();
    const seen = [];
    const onProgress = ({ deals }) => seen.push(deals) === 4 && controller.abort();
    await assert.rejects(simulate({ deals: 1e9, workers, onProgress, signal: controller.signal }), {
      name: "AbortError",
    });
    assert.ok(seen[0] > 0 && seen[3] > seen[0]);
  });
}
