// The core paths in Firefox. Playwright drives only its own build of it, so this uses Puppeteer.

import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { init, judge, shuffle } from "tricktable";
import { findBrowser } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/server.js";
import { ARTICLE_READ, readArticle, saveArticle } from "../support/article.js";
import { SAMPLE } from "../support/decks.js";

await init();
const folder = mkdtempSync(join(tmpdir(), "tricktable-"));
const server = await serve("dist");
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: findBrowser("firefox"),
  timeout: 120_000,
});
after(async () => {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
});

async function open(t, url) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  t.after(() => page.close().then(() => assert.deepEqual(errors, [])));
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(url);
  await page.waitForFunction(() => document.querySelector("trick-table")?.replay);
  return page;
}

const waitForText = (page, selector, text) =>
  page.waitForFunction(
    (selector, text) => document.querySelector(selector)?.textContent.includes(text),
    {},
    selector,
    text,
  );
const waitForStep = (page, step) =>
  page.waitForFunction((step) => document.querySelector("trick-table").step === step, {}, step);

test("two lines opened from disk play a deal, and take keys", async (t) => {
  copyFileSync("dist/tricktable.js", join(folder, "tricktable.js"));
  writeFileSync(
    join(folder, "index.html"),
    `<script src="tricktable.js"></script>\n<trick-table autoplay speed="100">${SAMPLE}</trick-table>`,
  );
  const page = await open(t, pathToFileURL(join(folder, "index.html")).href);
  await waitForStep(page, "end");
  await page.click("trick-table");
  await page.keyboard.press("PageUp");
  await waitForStep(page, "10");
  const [caption, label, paper] = await page.$eval("trick-table", ({ shadowRoot }) => [
    shadowRoot.querySelector("[aria-live]").textContent,
    shadowRoot.querySelector("button").getAttribute("aria-label"),
    getComputedStyle(shadowRoot.querySelector("[data-card=AH] .paper")).fill,
  ]);
  assert.match(caption, /Second left takes the trick with 3♥/);
  assert.deepEqual([label, paper], ["Previous trick", "rgb(255, 254, 250)"]);
});

test("the manual's article works from disk", async (t) => {
  const page = await open(t, saveArticle("firefox"));
  assert.deepEqual(await page.evaluate(readArticle), ARTICLE_READ);
});

for (const [name, url] of [
  ["the site", server.url],
  ["the one-file site", pathToFileURL("dist/tricktable.html").href],
]) {
  test(`${name} reads a deal, reports a bad one, alters it and runs the lab`, async (t) => {
    const page = await open(t, url);
    const enter = (text) =>
      page.$eval(
        "#deal",
        (box, value) => Object.assign(box, { value }).dispatchEvent(new Event("input")),
        text,
      );
    await enter(shuffle({ seed: 4 }));
    await waitForText(page, "#judge-line", judge(shuffle({ seed: 4 })).slice(0, -1));
    await enter(SAMPLE.replace("2C", "QC"));
    await waitForText(page, "#deal-problems", "QC is already at line 1, column 4");
    await enter(SAMPLE);
    await page.click("#tab-what-if");
    await (await page.waitForSelector("#strategy-0")).select("custom");
    await waitForText(page, "#outcome", "is the first that differs");
    await page.click("#tab-lab");
    await waitForText(page, "#lab-count", "1,000,000");
    await waitForText(page, "#verdict", "Dealer averages 5.2 points");
  });
}
