import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { init, judge, shuffle } from "tricktable";
import {
  clipboard,
  downloaded,
  expectText,
  newPage,
  openSite,
  paste,
  siteUrl,
  stepOf,
} from "../support/browser.js";
import { SAMPLE, SAMPLE_LINE } from "../support/decks.js";

await init();
const CAPTION = "#table [aria-live]";
const OTHER = shuffle({ seed: 4 });
const lineOf = (text) => judge(text).slice(0, -1);

test("the sample plays on under 100 KB gzipped, before the engine arrives", async (t) => {
  const page = await newPage(t);
  const bodies = [];
  await page.route(/assets\/full-/, () => {});
  page.on("response", (response) => bodies.push(response.body()));
  await page.goto(siteUrl());
  await expectText(page, CAPTION, /Card \d+ of the deck/);
  await expectText(page, "#judge-line", SAMPLE_LINE);
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes > 20_000 && bytes < 100_000, `It is ${bytes} bytes`);
});

test("a paste replaces the sample, plays to the end and fills the score sheet", async (t) => {
  const page = await openSite(t, { reducedMotion: "no-preference" });
  await page.locator("#table").evaluate((table) => table.setAttribute("speed", "100"));
  await paste(page, "#deal", OTHER.replaceAll("\n", " "));
  await expectText(page, "#judge-line", lineOf(OTHER));
  await expectText(page, CAPTION, /game is over/);
  assert.deepEqual(
    await page.locator("#sheet tfoot td").allTextContents(),
    lineOf(OTHER)
      .match(/.../g)
      .map((field) => field.trim()),
  );
  assert.equal(await page.locator("#sheet button:visible").count(), 50);
  await page.click("#result button");
  assert.equal(await clipboard(page), lineOf(OTHER));
  await page.click('#sheet [data-step="3.2"]');
  assert.equal(await stepOf(page), "3.2");
  assert.equal(await page.locator("#sheet button:visible").count(), 12);
});

test("the one-file site works from disk, tools included", async (t) => {
  const page = await openSite(t, { url: pathToFileURL("dist/tricktable.html").href, tab: "lab" });
  await expectText(page, "#verdict", /Dealer averages 5.2 points/);
  await page.click("text=Watch it play");
  await expectText(page, "#judge-line", /^(?! 22 {2}0 68)/);
  await page.click("#tab-share");
  const script = `${await downloaded(page, "text=Download tricktable.js")}`;
  const article = await newPage(t);
  await article.setContent(`<trick-table step="end">${SAMPLE}</trick-table>`);
  await article.addScriptTag({ content: script });
  await expectText(article, "[aria-live]", /game is over/);
});
