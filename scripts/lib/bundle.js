import { readFileSync } from "node:fs";
import * as esbuild from "esbuild";
import { minify } from "terser";
import { write } from "./shell.js";

/** A script that imports a style sheet gets its text, minified.
 * @type {esbuild.Plugin} */
const stylesAsText = {
  name: "styles-as-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await minifyStyles(path),
      loader: "text",
    }));
  },
};

/** @param {string} path */
export async function minifyStyles(path) {
  const options = { bundle: true, minify: true, charset: /** @type {const} */ ("utf8") };
  const { outputFiles } = await esbuild.build({ entryPoints: [path], write: false, ...options });
  return outputFiles[0].text.trim();
}

/** @type {esbuild.BuildOptions} */
const COMMON = {
  bundle: true,
  minify: true,
  // A script is decoded as its page is, and a two-line page names no encoding.
  charset: "ascii",
  target: "es2022",
  plugins: [stylesAsText],
};

/** One classic script with everything that `entry` imports.
 * @param {string} entry */
export async function script(entry) {
  const { outputFiles } = await esbuild.build({
    ...COMMON,
    entryPoints: [entry],
    format: "iife",
    write: false,
  });
  return outputFiles[0].text;
}

/** Chromium then compiles a script on another thread while it loads, and not piecemeal as it runs. */
export const COMPILE_EARLY = "//# allFunctionsCalledOnLoad\n";

/** A script, 3% smaller once gzipped than esbuild leaves it. It takes a second, so only the embed
 * is worth it.
 * @param {string} source */
export async function squeezed(source) {
  const compress = { passes: 3, lhs_constants: false, sequences: false };
  return `${(await minify(source, { ecma: 2020, compress, format: { ascii_only: true } })).code}`;
}

/**
 * ES modules, split so that shared and dynamically imported code loads once, when needed.
 * @param {Record<string, string>} entryPoints
 * @param {string} outdir
 */
export function modules(entryPoints, outdir) {
  return esbuild.build({
    ...COMMON,
    entryPoints,
    outdir,
    format: "esm",
    splitting: true,
    metafile: true,
  });
}

/** Writes a module whose default export is some data.
 * @param {string} path
 * @param {string} type For the type checker.
 * @param {unknown} data */
export function dataModule(path, type, data) {
  write(path, `export default /** @type {${type}} */ (${JSON.stringify(data)});\n`);
}

/** @param {string} path */
export const read = (path) => readFileSync(path, "utf8");
