// Runs a listing's text as a student would, and counts how often each of its lines runs.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Linked beside a program, this is the clock that seeds it. */
const CLOCK = `#include <stdlib.h>
extern "C" long time(long *) { return atol(getenv("SEED")); }`;
const SEEDED = `import os, random, sys, trace
random.seed(os.environ["SEED"])
tracer = trace.Trace(trace=False)
scope = {"__file__": "main.py"}
tracer.runctx(compile(open("main.py").read(), "main.py", "exec"), scope, scope)
with open("counts", "a") as log:
    for (file, line), count in tracer.results().counts.items():
        if file == "main.py":
            print(f"{count}:{line}:", file=log)`;

/** `run(input, seed)` gives its output. `counts()` is by line number, over all runs so far. */
export function program(test, language, text) {
  const cwd = mkdtempSync(join(tmpdir(), "listing-"));
  test.after(() => rmSync(cwd, { recursive: true }));
  const call = (command, args, input = "", seed = 0) => {
    const env = { ...process.env, SEED: `${seed}`, PYTHONUTF8: "1" };
    return execFileSync(command, args, { cwd, input, env, encoding: "utf8" });
  };
  const tally = (report) => {
    const counts = [];
    for (const [, count, line] of report.matchAll(/^ *(\d+)\*?: *(\d+):/gm))
      counts[line] = (counts[line] ?? 0) + Number(count);
    return counts;
  };
  writeFileSync(join(cwd, `main.${language}`), text);
  if (language === "py")
    return {
      run: (input, seed) => call("python3", ["-c", SEEDED], input, seed),
      counts: () => tally(readFileSync(join(cwd, "counts"), "utf8")),
    };
  writeFileSync(join(cwd, "clock.cpp"), CLOCK);
  call("g++", "-std=c++11 -Wall -Wextra -Werror --coverage -c main.cpp".split(" "));
  call("g++", "--coverage main.o clock.cpp -o main".split(" "));
  return {
    run: (input, seed) => call(join(cwd, "main"), [], input, seed),
    counts: () => tally(call("gcov", ["--stdout", "--relative-only", "main.cpp"])),
  };
}
