// The packed tarball, installed outside the checkout with no network, and the crate's one command.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { build } from "esbuild";
import { ROOT, write } from "../../scripts/lib/shell.js";
import { SAMPLE, SAMPLE_LINE } from "../support/decks.js";

const scratch = mkdtempSync(join(tmpdir(), "tricktable-"));
const [source, app] = [join(scratch, "source"), join(scratch, "app")];
const installed = join(app, "node_modules/tricktable");
const manifest = JSON.parse(readFileSync("package.json", "utf8"));

const npm = (cwd, ...args) =>
  execFileSync("npm", [...args, "--offline", "--loglevel=error"], {
    cwd,
    encoding: "utf8",
    shell: process.platform === "win32",
  });

/** What a module prints when it runs in the app. */
function runInApp(code) {
  write(join(app, "main.js"), code);
  return execFileSync(process.execPath, ["main.js"], {
    cwd: app,
    encoding: "utf8",
    timeout: 60_000,
  });
}

before(() => {
  // Packing the checkout would run `prepare`, and rebuild `dist/` under the other tests' feet.
  for (const path of ["lib", "dist", ".gitignore"]) {
    cpSync(path, join(source, path), { recursive: true });
  }
  const scripts = { ...manifest.scripts, prepare: undefined };
  write(join(source, "package.json"), JSON.stringify({ ...manifest, scripts }));
  const [{ filename }] = JSON.parse(npm(source, "pack", "--json"));
  write(join(app, "package.json"), JSON.stringify({ type: "module" }));
  npm(app, "install", "--no-audit", "--no-fund", join(source, filename));
});

after(() => rmSync(scratch, { recursive: true }));

test("it brings no other package, and no script runs on install", () => {
  const packages = readdirSync(join(app, "node_modules")).filter((name) => !name.startsWith("."));
  assert.deepEqual(packages, ["tricktable"]);
  assert.deepEqual(
    Object.keys(manifest.scripts).filter((name) => name.endsWith("install")),
    [],
  );
});

test("it ships the embed and the one-file site", () => {
  assert.deepEqual(readdirSync(join(installed, "dist")).sort(), [
    "tricktable.html",
    "tricktable.js",
  ]);
  const path = runInApp(`console.log(import.meta.resolve("tricktable/tricktable.js"))`);
  assert.deepEqual(readFileSync(new URL(path.trim())), readFileSync("dist/tricktable.js"));
});

test("the API judges a deck", () => {
  const printed = runInApp(`
    import { init, judge } from "tricktable";
    await init();
    process.stdout.write(judge(${JSON.stringify(SAMPLE)}));
  `);
  assert.equal(printed, `${SAMPLE_LINE}\n`);
});

test("its workers start and answer", () => {
  // A job that could finish might do so before it needed them.
  const printed = runInApp(`
    import { init, simulate } from "tricktable";
    await init();
    const [stop, answered] = [new AbortController(), new Set()];
    process.on("worker", (worker) =>
      worker.on("message", (message) => {
        if ("answer" in message && answered.add(worker).size === 2) stop.abort();
      }),
    );
    const job = simulate({ deals: 1e9, workers: 2, signal: stop.signal });
    console.log(await job.catch((error) => error.name), answered.size);
  `);
  assert.equal(printed, "AbortError 2\n");
});

test("importing it on a server adds no global", () => {
  const printed = runInApp(`
    const globals = () => Object.getOwnPropertyNames(globalThis);
    const before = globals();
    await import("tricktable");
    const { TrickTable } = await import("tricktable/element");
    console.log(typeof TrickTable, globals().filter((name) => !before.includes(name)));
  `);
  assert.equal(printed, "function []\n");
});

test("a bundler makes one browser file of it, with no settings", async () => {
  const contents = `export * from "tricktable"; import "tricktable/element";`;
  const { warnings, outputFiles } = await build({
    stdin: { contents, resolveDir: app },
    bundle: true,
    format: "esm",
    write: false,
  });
  assert.deepEqual(warnings, []);
  assert.match(outputFiles[0].text, /customElements.{0,200}"trick-table"/s);
  // The bundle runs, so its wasm did not stay behind in the package.
  write(join(scratch, "bundle.mjs"), outputFiles[0].text);
  const printed = runInApp(`
    import { init, judge } from "../bundle.mjs";
    await init();
    process.stdout.write(judge(${JSON.stringify(SAMPLE)}));
  `);
  assert.equal(printed, `${SAMPLE_LINE}\n`);
});

test("its types are whole without the checkout", () => {
  const files = readdirSync(installed, { recursive: true }).filter((file) => /\.d\.ts$/.test(file));
  assert.notEqual(files.length, 0);
  for (const file of files) {
    assert.doesNotMatch(readFileSync(join(installed, file), "utf8"), /#build/, file);
  }
});

for (const [module, moduleResolution] of [
  ["nodenext", "nodenext"],
  ["esnext", "bundler"],
]) {
  test(`strict TypeScript compiles against it, with ${moduleResolution} resolution`, () => {
    cpSync("tests/support/consumer.ts", join(app, "consumer.ts"));
    const compilerOptions = {
      module,
      moduleResolution,
      target: "es2022",
      strict: true,
      noEmit: true,
      skipLibCheck: false,
      skipDefaultLibCheck: true,
      types: [],
    };
    write(join(app, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["consumer.ts"] }));
    const compiler = join(ROOT, "node_modules/typescript/bin/tsc");
    const { stdout, status } = spawnSync(process.execPath, [compiler, "-p", app], {
      encoding: "utf8",
    });
    assert.deepEqual({ stdout, status }, { stdout: "", status: 0 });
  });
}

/** The manifests that Cargo finds when it searches a repository. */
function manifestsIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return entry.name === "Cargo.toml" ? [path] : [];
    return /^(\..*|target|node_modules)$/.test(entry.name) ? [] : manifestsIn(path);
  });
}

test("`cargo install --git` has just one command to choose", () => {
  const commands = manifestsIn(".").flatMap((path) => {
    const args = ["metadata", "--no-deps", "--format-version=1", "--manifest-path", path];
    const [{ targets }] = JSON.parse(execFileSync("cargo", args)).packages;
    return targets.filter(({ kind }) => kind.includes("bin")).map(({ name }) => name);
  });
  assert.deepEqual(commands, ["tricktable"]);
});
