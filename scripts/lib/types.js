// Writes the package's types from the JSDoc of its source.

import { copyFileSync, readdirSync, rmSync } from "node:fs";
import { resolve, sep } from "node:path";
import { read } from "./bundle.js";
import { announce, run, write } from "./shell.js";

const FOLDER = "lib/types";
const ELEMENT = "www/element/public.d.ts";
const ENTRIES = ["www/api/index.d.ts", ELEMENT].map((file) => `${FOLDER}/${file}`);

export async function buildTypes() {
  announce("Writing the package's types");
  await run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "www/tsconfig.types.json"]);
  copyFileSync(ELEMENT, `${FOLDER}/${ELEMENT}`);
  await addShapes();
  await dropInternals();
}

/** The package has no `build/`, so the shapes that were generated from Rust go in beside the rest. */
async function addShapes() {
  const { default: ts } = await import("typescript");
  const source = ts.createSourceFile("", read("build/full/engine.d.ts"), ts.ScriptTarget.Latest);
  const shapes = source.statements.filter(
    (one) =>
      (ts.isInterfaceDeclaration(one) || ts.isTypeAliasDeclaration(one)) &&
      !one.name.text.includes("Init"),
  );
  write(`${FOLDER}/shapes.d.ts`, shapes.map((shape) => shape.getFullText(source)).join(""));
  for (const file of declarations()) {
    const path = `${"../".repeat(file.split(sep).length - 1)}shapes.js`;
    write(
      resolve(FOLDER, file),
      read(resolve(FOLDER, file)).replaceAll("#build/full/engine.js", path),
    );
  }
}

const declarations = () =>
  readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".d.ts"),
  );

/** The compiler describes every module. Only those that an entry leads to should ship. */
async function dropInternals() {
  const { default: ts } = await import("typescript");
  const program = ts.createProgram(ENTRIES, { noLib: true, types: [] });
  const reached = new Set(program.getSourceFiles().map(({ fileName }) => resolve(fileName)));
  for (const path of declarations().map((file) => resolve(FOLDER, file))) {
    if (!reached.has(path)) rmSync(path);
  }
}
