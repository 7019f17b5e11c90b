// Writes the site twice: as files that load when needed, and as one file that needs no server.

import { withOptions } from "../../www/engine/options.js";
import { SAMPLE } from "../../www/site/deal/examples.js";
import { COMPILE_EARLY, minifyStyles, modules, read, script } from "./bundle.js";
import { write } from "./shell.js";

/** A script's text, made safe to stand between `<script>` tags.
 * @param {string} source */
const inline = (source) => source.replaceAll(/<(?=!--|\/?script)/gi, "\\x3c");

/** Plays the sample now, so that the site's first picture need not wait for the engine. */
async function buildOpening() {
  const { startEngine } = await import("../../www/engine/full.js");
  const opening = withOptions(await startEngine(), { deal: SAMPLE }, (options) => ({
    text: SAMPLE,
    deal: options.text(),
    show: options.show(),
    about: options.describe(),
  }));
  const type =
    '{ text: string, deal: string, show: import("./full/engine.js").Show, about: import("./full/engine.js").Description }';
  write(
    "build/opening.js",
    `export default /** @type {${type}} */ (JSON.parse(${JSON.stringify(JSON.stringify(opening))}));\n`,
  );
}

/** Browsers refuse modules from disk, so there the page gives way to the one-file site. */
const FROM_DISK = `<script>if(location.protocol==="file:")location.replace("tricktable.html"+location.search+location.hash)</script>`;

/** @param {string} embed The text of `tricktable.js`, which the one-file site offers to writers. */
export async function buildSite(embed) {
  await buildOpening();
  const styles = `<style>${await minifyStyles("www/site/styles/index.css")}</style>`;
  const template = read("www/index.html").replaceAll(/\n\s*/g, "\n");
  /** @param {string} scripts */
  const page = (scripts) => template.replace("<!-- assets -->", () => styles + scripts);

  const { metafile } = await modules({ site: "www/site/main.js" }, "dist/assets");
  const imports = metafile?.outputs["dist/assets/site.js"].imports ?? [];
  const needed = imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path);
  for (const path of ["dist/assets/site.js", ...needed]) write(path, COMPILE_EARLY + read(path));
  const preloads = needed.map(
    (path) => `<link rel="modulepreload" href="${path.replace("dist/", "")}">`,
  );
  const linked = `${FROM_DISK}<script type="module" src="assets/site.js"></script>`;
  write("dist/index.html", page(linked + preloads.join("")));

  const site = await script("www/site/main.js");
  write(
    "dist/tricktable.html",
    page(
      `<script id="embed" type="text/plain">${inline(embed)}</script><script type="module">${inline(site)}</script>`,
    ),
  );
}
