// Builds what ships: the embed and the site in `dist/`, and the npm package in `lib/`.

import { rmSync } from "node:fs";
import { buildArticles } from "./articles.js";
import { COMPILE_EARLY, dataModule, modules, script, squeezed } from "./bundle.js";
import { buildListings } from "./listings.js";
import { buildLocales } from "./locales.js";
import { announce, write } from "./shell.js";
import { buildSite } from "./site.js";

export async function buildProducts() {
  announce("Bundling");
  for (const folder of ["dist", "lib"]) rmSync(folder, { recursive: true, force: true });
  buildLocales();
  buildArticles();
  buildListings();
  dataModule("build/workers/study.js", "string", await script("www/api/study-worker.js"));
  dataModule("build/workers/check.js", "string", await script("www/site/check/worker.js"));
  dataModule("build/workers/strategy.js", "string", await script("www/site/strategy/worker.js"));
  const embed = COMPILE_EARLY + (await squeezed(await script("www/embed.js")));
  write("dist/tricktable.js", embed);
  await buildSite(embed);
  await modules({ index: "www/api/index.js", element: "www/element/index.js" }, "lib");
}
