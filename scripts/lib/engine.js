// Builds the engine twice: small for the embed, and fast for everything else.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { WASM_TARGET } from "./setup.js";
import { announce, output, run, write } from "./shell.js";

const BUILDS = [
  {
    name: "small",
    profile: "small",
    features: "",
    tuning: [
      // Copy a struct with one instruction, inline whatever is smaller than a call to it, and
      // leave loops as they are written.
      "-Cllvm-args=--max-store-memcpy=1",
      "-Cllvm-args=--inline-threshold=35",
      "-Cllvm-args=--disable-lsr",
      // Constants lie above the stack, and a lower address takes fewer bytes to write.
      "-Clink-arg=-zstack-size=131072",
    ],
    bindgen: ["--trap"],
    optimise: [
      ...["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"],
      "--low-memory-unused",
      "--one-caller-inline-max-function-size=30",
    ],
  },
  {
    name: "full",
    profile: "release",
    features: "full",
    tuning: [],
    bindgen: [],
    optimise: ["-O3"],
  },
];

const HELPER_SOURCES = ["scripts/bindgen/src/main.rs", "scripts/bindgen/src/prune.rs"];

/** Gzip cannot see through base64, so the wasm is gzipped first.
 * @param {Uint8Array} wasm */
async function gzipped(wasm) {
  return Buffer.from(await gzipAsync(wasm, { numiterations: 60 })).toString("base64");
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
    // LLVM's options come and go, and an unknown one would stop the build.
    const tuning = build.tuning.filter((flag) =>
      output("rustc", [flag, "--print", "sysroot"], env),
    );
    await run("cargo", ["rustc", "--locked", ...library, ...target, ...features, "--", ...tuning], {
      env,
    });
    packed.push(helperBuilt.then(() => pack(build)));
  }
  await Promise.all(packed);
}

/**
 * Writes the bindings, and the wasm as a module that any bundler or script can carry.
 * @param {(typeof BUILDS)[number]} build
 */
async function pack({ name, profile, bindgen, optimise }) {
  const compiled = `target/wasm/${WASM_TARGET}/${profile}/tricktable.wasm`;
  const [wasm, module] = [`build/${name}/engine_bg.wasm`, `build/${name}/packed.js`];
  const inputs = [compiled, "scripts/lib/engine.js", ...HELPER_SOURCES];
  const stamp = createHash("sha256")
    .update(Buffer.concat(inputs.map((path) => readFileSync(path))))
    .digest("hex");
  if (existsSync(module) && readFileSync(module, "utf8").startsWith(`// ${stamp}`)) return;

  announce(`Optimising the ${name} engine`);
  await run("target/bindgen/debug/examples/tricktable-bindgen", [
    compiled,
    `build/${name}`,
    ...bindgen,
  ]);
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  const flags = [...optimise, ...WASM_FEATURES, ...strip, "--zero-filled-memory"];
  await run(process.execPath, ["node_modules/binaryen/bin/wasm-opt", wasm, "-o", wasm, ...flags]);
  const text = `export default "${await gzipped(readFileSync(wasm))}";`;
  write(module, `// ${stamp}\n${text}\n`);
}
