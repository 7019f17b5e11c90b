// Redraws the pictures in `docs/` from the built site: `npm run build && node scripts/pictures.js`.

import { launchChromium } from "./lib/browsers.js";
import { serve } from "./lib/server.js";
import "./lib/shell.js";

const [server, browser] = await Promise.all([serve("dist"), launchChromium()]);

/** @param {string} locale */
async function openSite(locale) {
  const viewport = { width: 1280, height: 780 };
  const page = await browser.newPage({
    locale,
    viewport,
    deviceScaleFactor: 1.5,
    reducedMotion: "reduce",
  });
  await page.goto(server.url);
  await page.locator("#judge-line").waitFor();
  return page;
}

const page = await openSite("en");
await page.locator("#table").evaluate((/** @type {any} */ table) => {
  table.pause();
  table.step = "6.4";
});
await page.screenshot({ path: "docs/page.png" });

for (const locale of ["en", "zh"]) {
  const page = await openSite(locale);
  await page.click("#tab-share");
  await page.selectOption("#from", "trump");
  await page.selectOption("#to", "2");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.click(".exports >> text=GIF"),
  ]);
  await download.saveAs(`docs/game.${locale}.gif`);
}

await browser.close();
server.close();
