// Builds the engine twice: small for the embed, and fast for everything else.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { WASM_TARGET } from "./setup.js";
import { announce, run, write } from "./shell.js";

const BUILDS = [
  { name: "small", profile: "small", features: "", optimise: "-Oz" },
  { name: "full", profile: "release", features: "full", optimise: "-O3" },
];

/** Gzip cannot see through base64, so the wasm is gzipped first.
 * @param {Uint8Array} wasm */
async function gzipped(wasm) {
  return Buffer.from(await gzipAsync(wasm, { numiterations: 5 })).toString("base64");
}

/** What Rust's wasm target assumes of a browser. */
const WASM_FEATURES = [
  "bulk-memory",
  "multivalue",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
].map((feature) => `--enable-${feature}`);

/** @param {NodeJS.ProcessEnv} toolchain */
export async function buildEngines(toolchain) {
  announce("Compiling the engine");
  const cargoHome = toolchain.CARGO_HOME ?? join(homedir(), ".cargo");
  // Panic messages would otherwise carry this computer's paths to every reader.
  const env = { ...toolchain, CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${cargoHome}=` };
  const helper = [
    "--manifest-path",
    "scripts/bindgen/Cargo.toml",
    "--target-dir",
    "target/bindgen",
  ];
  const helperBuilt = run("cargo", ["build", "--locked", "--examples", ...helper], {
    env: toolchain,
  });
  const packed = [];
  for (const build of BUILDS) {
    const target = ["--target", WASM_TARGET, "--target-dir", "target/wasm"];
    const features = ["--no-default-features", "--features", build.features];
    const library = ["--lib", "--crate-type", "cdylib", "--profile", build.profile];
    await run("cargo", ["rustc", "--locked", ...library, ...target, ...features], { env });
    packed.push(helperBuilt.then(() => pack(build)));
  }
  await Promise.all(packed);
}

/**
 * Writes the bindings, and the wasm as a module that any bundler or script can carry.
 * @param {(typeof BUILDS)[number]} build
 */
async function pack({ name, profile, optimise }) {
  const compiled = `target/wasm/${WASM_TARGET}/${profile}/tricktable.wasm`;
  const [wasm, module] = [`build/${name}/engine_bg.wasm`, `build/${name}/packed.js`];
  const inputs = [compiled, "scripts/lib/engine.js", "scripts/bindgen/src/main.rs"];
  const stamp = createHash("sha256")
    .update(Buffer.concat(inputs.map((path) => readFileSync(path))))
    .digest("hex");
  if (existsSync(module) && readFileSync(module, "utf8").startsWith(`// ${stamp}`)) return;

  announce(`Optimising the ${name} engine`);
  await run("target/bindgen/debug/examples/tricktable-bindgen", [compiled, `build/${name}`]);
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  const flags = [optimise, ...WASM_FEATURES, ...strip, "--zero-filled-memory"];
  await run(process.execPath, ["node_modules/binaryen/bin/wasm-opt", wasm, "-o", wasm, ...flags]);
  const text = `export default "${await gzipped(readFileSync(wasm))}";`;
  write(module, `// ${stamp}\n${text}\n`);
}
