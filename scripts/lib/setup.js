// Installs what a checkout lacks. It imports no package, as it runs before there are any.

import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { Advice, announce, output, run } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const MINUTE = 60_000;

export async function installPackages() {
  const installed = statSync("node_modules/.package-lock.json", { throwIfNoEntry: false });
  const lock = statSync("package-lock.json", { throwIfNoEntry: false });
  // Under `prepare`, npm has just installed them itself.
  const isPreparing = process.env.npm_lifecycle_event === "prepare";
  if (installed && (isPreparing || installed.mtimeMs >= (lock?.mtimeMs ?? 0))) return;
  announce("Installing npm packages");
  const options = { shell: process.platform === "win32", timeout: 10 * MINUTE };
  await run("npm", ["ci", "--ignore-scripts", "--include=dev", "--dry-run=false"], {
    ...options,
    stdio: ["ignore", 2, 2],
  });
}

/** @param {NodeJS.ProcessEnv} env */
function hasWasmTarget(env) {
  const libraries = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], env);
  return libraries !== undefined && existsSync(libraries);
}

/** An environment whose `cargo` can build for wasm: the active toolchain's, if it can. */
export async function rustEnvironment() {
  if (hasWasmTarget(process.env)) return process.env;

  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache");
  const prefix = join(cache, "tricktable", `rust-${CONDA_RUST}`);
  const cached = { ...process.env, PATH: join(prefix, "bin") + delimiter + process.env.PATH };
  if (hasWasmTarget(cached)) return cached;

  /** @type {[string, string[], NodeJS.ProcessEnv, number][]} */
  const installers = [
    [
      "micromamba",
      ["create", "-y", "-p", prefix, "-c", "conda-forge"].concat(
        `rust=${CONDA_RUST}`,
        `rust-std-${WASM_TARGET}=${CONDA_RUST}`,
      ),
      cached,
      10 * MINUTE,
    ],
    ["rustup", ["target", "add", WASM_TARGET], process.env, 3 * MINUTE],
  ];
  for (const [command, args, env, timeout] of installers) {
    if (output(command, ["--version"]) === undefined) continue;
    announce(`Installing Rust's wasm target with ${command}`);
    await run(command, args, { timeout, stdio: ["ignore", 2, 2] }).catch(() => {});
    if (hasWasmTarget(env)) return env;
  }
  throw new Advice(
    output("rustc", ["--version"])
      ? `This Rust has no wasm target. Add ${WASM_TARGET} to it; with rustup, run: rustup target add ${WASM_TARGET}`
      : "The build needs Rust. Install it from https://rustup.rs, then run this again in a new terminal.",
  );
}
