// The yardstick: a C program that judges Hearts from standard input.

import { readFileSync, writeFileSync } from "node:fs";
import { Advice, run } from "../lib/shell.js";
import { bestTimes, duration, times } from "./figures.js";
import { api, execute, freshSeed, scratch } from "./subjects.js";

/**
 * Races a task against the baseline, and gives both best times for one deck.
 * @typedef {(task: () => unknown, decks: number, rounds: number) => Promise<Pace>} Race
 * @typedef {{ ms: number, baselineMs?: number }} Pace
 */

const DECKS = 100_000;

/** @param {string} [source] The baseline's C file. Without one, tasks are timed alone.
 * @returns {Promise<Race>} */
export async function prepareRace(source) {
  /** @type {(() => void)[]} */
  const rivals = [];
  if (source) {
    const [program, input, output] = ["baseline", "baseline.in", "baseline.out"].map(scratch);
    await run(process.env.CC ?? "cc", ["-O2", "-o", program, source]);
    const text = api.shuffle({ seed: freshSeed(), count: DECKS });
    writeFileSync(input, text);
    execute(program, [], { input, output });
    if (readFileSync(output, "utf8") !== api.judge(text)) {
      throw new Advice("The baseline and tricktable give different output");
    }
    rivals.push(() => execute(program, [], { input, output }));
  }
  return async (task, decks, rounds) => {
    const [ms, baselineMs] = await bestTimes(rounds, [task, ...rivals]);
    return { ms: ms / decks, baselineMs: baselineMs && baselineMs / DECKS };
  };
}

/** The columns of a pace.
 * @param {Pace} pace
 * @param {number} [least] The target. */
export const paced = ({ ms, baselineMs }, least) => ({
  measured: `${duration(ms)} a deck`,
  ...times(baselineMs && baselineMs / ms, `the baseline's ${duration(baselineMs ?? 0)}`, least),
});
