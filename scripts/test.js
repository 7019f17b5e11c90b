import { readdirSync } from "node:fs";
import { BROWSERS, findBrowser, NEEDED } from "./lib/browsers.js";
import { make } from "./lib/make.js";
import { WASM_TARGET } from "./lib/setup.js";
import { Advice, announce, output, run } from "./lib/shell.js";

/** The tests compile and run the programs that the site shows. */
const COMPILERS = ["g++", "python3"];

/** Installs missing browsers and compilers where that needs no password, and otherwise says how. */
async function installTools() {
  const browsers = NEEDED.filter((name) => !findBrowser(name)).map((name) => BROWSERS[name]);
  const compilers = COMPILERS.filter((name) => !output(name, ["--version"]));
  const packages = [...browsers.map(({ debian }) => debian), ...compilers];
  if (!packages.length) return;
  if (process.getuid?.() !== 0 || !output("apt-get", ["--version"])) {
    const settings = browsers.map(({ setting }) => setting).join(" and ");
    const command = `sudo apt-get install ${packages.join(" ")}`;
    const install = process.platform === "linux" ? `run: ${command}` : "install what is missing.";
    const needs = compilers.length
      ? `The tests need ${packages.join(" and ")}. Please`
      : `The tests need real browsers. Set ${settings} to a path, or`;
    throw new Advice(`${needs} ${install}`);
  }
  announce(`Installing ${packages.join(" and ")}`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" }, timeout: 900_000 };
  await run("apt-get", ["update"], options);
  await run("apt-get", ["install", "-y", "--no-install-recommends", ...packages], options);
}

await installTools();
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
