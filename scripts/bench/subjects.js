// What is measured: the package and the command as they ship, on input that is new each time.

import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { closeSync, mkdtempSync, openSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Advice } from "../lib/shell.js";

/** @type {typeof import("../../www/api/index.js")} */
export const api = await import(new URL("../../lib/index.js", import.meta.url).href);
export const COMMAND = join(process.env.CARGO_TARGET_DIR ?? "target", "release", "tricktable");

export const freshSeed = () => randomInt(2 ** 47);

const folder = mkdtempSync(join(tmpdir(), "tricktable-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

/** A path that is cleared away at the end.
 * @param {string} name */
export const scratch = (name) => join(folder, name);

/**
 * Runs a whole process from file to file.
 * @param {string} command
 * @param {(string | number)[]} args
 * @param {{ input?: string, output?: string }} [files]
 */
export function execute(command, args, { input, output = scratch("output") } = {}) {
  const [from, to] = [
    input === undefined ? undefined : openSync(input, "r"),
    openSync(output, "w"),
  ];
  const { status } = spawnSync(command, args.map(String), {
    stdio: [from ?? "ignore", to, "pipe"],
  });
  for (const file of [from, to]) if (file !== undefined) closeSync(file);
  if (status !== 0) throw new Advice(`This failed: ${command} ${args.join(" ")}`);
}
