import { readdirSync } from "node:fs";
import { BROWSERS, findBrowser, NEEDED } from "./lib/browsers.js";
import { make } from "./lib/make.js";
import { WASM_TARGET } from "./lib/setup.js";
import { Advice, announce, output, run } from "./lib/shell.js";

/** Installs missing browsers where that needs no password, and otherwise says how. */
async function installBrowsers() {
  const missing = NEEDED.filter((name) => !findBrowser(name)).map((name) => BROWSERS[name]);
  if (!missing.length) return;
  const packages = missing.map(({ debian }) => debian);
  if (process.getuid?.() !== 0 || !output("apt-get", ["--version"])) {
    const settings = missing.map(({ setting }) => setting).join(" and ");
    const command = `sudo apt-get install ${packages.join(" ")}`;
    const install = process.platform === "linux" ? `run: ${command}` : "install what is missing.";
    throw new Advice(`The tests need real browsers. Set ${settings} to a path, or ${install}`);
  }
  announce(`Installing ${packages.join(" and ")}`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" }, timeout: 900_000 };
  await run("apt-get", ["update"], options);
  await run("apt-get", ["install", "-y", "--no-install-recommends", ...packages], options);
}

await installBrowsers();
const { toolchain, buildTypes } = await make();
await buildTypes();

/** @param {string} args */
const cargo = (args) => run("cargo", args.split(" "), { env: toolchain });
/** @param {string[]} args */
const node = (...args) => run(process.execPath, args, { env: toolchain });
/** @param {string} folder */
const testsIn = (folder) =>
  readdirSync(folder)
    .map((file) => `${folder}/${file}`)
    .filter((file) => file.endsWith(".test.js"));

announce("Format and lint");
const HELPER = "--manifest-path scripts/bindgen/Cargo.toml";
const WASM = `--lib --target ${WASM_TARGET} --target-dir target/wasm --no-default-features`;
for (const manifest of ["Cargo.toml", "scripts/bindgen/Cargo.toml", ".fuzz/Cargo.toml"]) {
  await cargo(`fmt --check --manifest-path ${manifest}`);
}
for (const build of [
  "--all-targets",
  WASM,
  `${WASM} --features full`,
  `${HELPER} --examples --target-dir target/bindgen`,
]) {
  await cargo(`clippy --locked --quiet ${build} -- -D warnings`);
}
await node("node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings");

announce("Types");
await node("node_modules/typescript/bin/tsc");

announce("Rust tests");
await cargo("test --locked --quiet");

announce("API, package and browser tests");
await node(
  "--test",
  "--test-concurrency=2",
  "--test-reporter=spec",
  ...testsIn("tests/api"),
  ...testsIn("tests/browser"),
);
