// Prints the figures of docs/figures.md, as Markdown.
//
//   npm run bench -- [BASELINE.c] [--only judge,simulate,study,page,peers]

import { cpus, type } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { make } from "./lib/make.js";
import { Advice, announce, output, run } from "./lib/shell.js";

const USUAL = ["judge", "simulate", "study", "page"];
/** The peers are downloaded, so they run only when they are named. */
const SECTIONS = [...USUAL, "peers"];

const { values, positionals } = parseArgs({
  options: { only: { type: "string", default: USUAL.join() } },
  allowPositionals: true,
});
const chosen = values.only.split(",");
const unknown = chosen.find((name) => !SECTIONS.includes(name));
if (unknown) throw new Advice(`There is no section "${unknown}". Try: ${SECTIONS.join(", ")}`);

const { toolchain } = await make();
await run("cargo", ["build", "--locked", "--release"], { env: toolchain });
// These import what has just been built.
const { prepareRace } = await import("./bench/baseline.js");
const { api } = await import("./bench/subjects.js");
await api.init();
const source = positionals[0] && resolve(process.env.INIT_CWD ?? ".", positionals[0]);
const race = await prepareRace(source);

const rustc = output("rustc", ["--version"], toolchain)?.split(" ")[1];
const machine = `${cpus()[0].model}, ${cpus().length} cores, ${type()}`;
const lines = [`${machine}; Rust ${rustc}, Node ${process.versions.node}.`, ""];
lines.push("| What | Measured | Against | Target | Met |", "|---|--:|--:|--:|---|");
for (const name of chosen) {
  announce(`Measuring: ${name}`);
  /** @type {{ rows: import("./bench/figures.js").Section }} */
  const section = await import(`./bench/${name}.js`);
  for await (const { what, measured, against = "", target = "", isMet } of section.rows(race)) {
    const met = isMet === undefined ? "" : isMet ? "yes" : "**no**";
    lines.push(`| ${[what, measured, against, target, met].join(" | ")} |`);
  }
}
console.log(lines.join("\n"));
