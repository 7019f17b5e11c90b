// Writes the package's types from the JSDoc of its source.

import { copyFileSync, readdirSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { announce, run } from "./shell.js";

const FOLDER = "lib/types";
const ELEMENT = "www/element/public.d.ts";
const ENTRIES = ["www/api/index.d.ts", ELEMENT].map((file) => `${FOLDER}/${file}`);

export async function buildTypes() {
  announce("Writing the package's types");
  await run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "www/tsconfig.types.json"]);
  copyFileSync(ELEMENT, `${FOLDER}/${ELEMENT}`);
  await dropInternals();
}

/** The compiler describes every module. Only those that an entry leads to should ship. */
async function dropInternals() {
  const { default: ts } = await import("typescript");
  const program = ts.createProgram(ENTRIES, { noLib: true, types: [] });
  const reached = new Set(program.getSourceFiles().map(({ fileName }) => resolve(fileName)));
  for (const file of readdirSync(FOLDER, { recursive: true, encoding: "utf8" })) {
    const path = resolve(FOLDER, file);
    if (path.endsWith(".d.ts") && !reached.has(path)) rmSync(path);
  }
}
