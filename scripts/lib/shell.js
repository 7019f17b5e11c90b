import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";

/** The top of the checkout. Every script works from here. */
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
process.chdir(ROOT);

/** A failure whose message says what to do, so that a stack would only hide it. */
export class Advice extends Error {}

process.on("uncaughtException", (error) => {
  console.error(error instanceof Advice ? `\n${error.message}` : error);
  process.exit(1);
});

/** Progress goes to standard error, since `npm pack --json` owns standard output.
 * @param {string} task */
export function announce(task) {
  console.error(`▸ ${task}`);
}

/**
 * Runs a command with its output shown, and fails if it does.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export function run(command, args, options) {
  return new Promise((resolve, reject) => {
    const failed = () => reject(new Advice(`This failed: ${command} ${args.join(" ")}`));
    spawn(command, args, { stdio: ["ignore", "inherit", "inherit"], ...options })
      .on("error", failed)
      .on("close", (status) => (status === 0 ? resolve() : failed()));
  });
}

/**
 * What a quick command prints, or nothing if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function output(command, args, env) {
  const result = spawnSync(command, args, { env, encoding: "utf8", timeout: 30_000 });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/**
 * Writes a file, making its folder first.
 * @param {string} path
 * @param {string | Uint8Array} contents
 */
export function write(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}
