// Writes the site twice: as files that load when needed, and as one file that needs no server.

import { minifyStyles, modules, read, script } from "./bundle.js";
import { write } from "./shell.js";

/** A script's text, made safe to stand between `<script>` tags.
 * @param {string} source */
const inline = (source) => source.replaceAll(/<(?=!--|\/?script)/gi, "\\x3c");

/** @param {string} embed The text of `tricktable.js`, which draws the site's own tables. */
export async function buildSite(embed) {
  const styles = `<style>${await minifyStyles("www/site/styles/index.css")}</style>`;
  const template = read("www/index.html").replaceAll(/\n\s*/g, "\n");
  /** @param {string} scripts */
  const page = (scripts) => template.replace("<!-- assets -->", () => styles + scripts);

  const { metafile } = await modules({ site: "www/site/main.js" }, "dist/assets");
  const imports = metafile?.outputs["dist/assets/site.js"].imports ?? [];
  const preloads = imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `<link rel="modulepreload" href="${path.replace("dist/", "")}">`);
  const linked = `<script id="embed" src="tricktable.js" defer></script><script type="module" src="assets/site.js"></script>`;
  write("dist/index.html", page(linked + preloads.join("")));

  const site = await script("www/site/main.js");
  write(
    "dist/tricktable.html",
    page(
      `<script id="embed">${inline(embed)}</script><script type="module">${inline(site)}</script>`,
    ),
  );
}
