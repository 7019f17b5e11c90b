import assert from "node:assert/strict";
import { test } from "node:test";
import { marked } from "marked";
import {
  clipboard,
  downloaded,
  expectText,
  goTo,
  openArticle,
  openSite,
  siteUrl,
} from "../support/browser.js";
import { SAMPLE_LINE } from "../support/decks.js";

/** A link of format 1. People have stored such links, so it must always open as this game. */
const SAMPLE_DECK = "jobZqBGueCivsdmWlDrhAKOxJNRLfPXnaFYHITczUyStkVwMgpQE";
const state = (table) =>
  table.evaluate(async (table) => (await table.ready) ?? [table.step, table.replay]);
const copied = async (page, kind) => {
  await page.locator(`.snippet:has(#share-${kind}) button`).click();
  await expectText(page, `.snippet:has(#share-${kind}) button`, /Copied/);
  return clipboard(page);
};

test("a stored link opens, and a plain one is short", async (t) => {
  const page = await openSite(t, {
    url: siteUrl(`#v=1&step=3.2&deck=${SAMPLE_DECK}`),
    tab: "share",
  });
  await expectText(page, "#judge-line", SAMPLE_LINE);
  assert.equal(await copied(page, "link"), siteUrl(`#v=1&step=3.2&deck=${SAMPLE_DECK}`));
  await expectText(page, "#share .hint", /only on this computer/);
});

test("the link, the snippet and the iframe each reproduce an altered game", async (t) => {
  const page = await openSite(t, { tab: "what-if" });
  await page.selectOption("#trump", "D");
  await page.selectOption("#strategy-1", "most");
  await page.selectOption("#strategy-3", "random");
  await goTo(page, "4.3");
  await page.click("#tab-share");
  const expected = await state(page.locator("#table"));

  const linked = await openSite(t, { url: await copied(page, "link") });
  assert.deepEqual(await state(linked.locator("#table")), expected);
  const article = await openArticle(
    t,
    (await copied(page, "html")) + (await copied(page, "iframe")),
  );
  assert.deepEqual(await state(article.locator("trick-table")), expected);
  const framed = article.frameLocator("iframe");
  await framed.locator("[data-card]").first().waitFor({ state: "attached" });
  assert.deepEqual(await state(framed.locator("#table")), expected);
  assert.equal(await framed.locator("#deal").isVisible(), false);
});

test("markup in a link's names stays text in the page and in every export", async (t) => {
  const names = [
    "<script>x()</script>",
    '"><img src=x>',
    "**a|b**",
    "[a](http://b.c)",
    "1. &amp;\u0001",
  ];
  const page = await openSite(t, {
    url: siteUrl(`#v=1&step=1.2&${new URLSearchParams({ names })}&deck=${SAMPLE_DECK}`),
    tab: "share",
  });
  assert.deepEqual((await page.locator("#sheet thead th").allTextContents()).slice(1), names);
  const html = marked.parse(`${await downloaded(page, "text=Markdown file")}`);
  assert.doesNotMatch(html, /<(script|img|strong|a|ol)\b/);
  assert.equal(html.match(/<li>/g).length, 62);
  assert.ok(html.includes(SAMPLE_LINE));
  const snippet = await copied(page, "html");
  const article = await openArticle(t, snippet);
  assert.deepEqual(
    await article.locator("trick-table").evaluate((table) => table.replay.names),
    names.with(4, "1. &amp;"),
  );
  assert.doesNotMatch(html + snippet, /[^\P{Cc}\n]|&#1;/u);
  assert.equal(`${(await downloaded(page, "text=PNG of this step")).subarray(1, 4)}`, "PNG");
});

/** The share of pixels that clearly differ between a picture's last frame and a screenshot of the table. */
async function mismatch(page, picture, type) {
  const shot = await page.locator("#table .scene").screenshot();
  return page.evaluate(
    async ([picture, type, shot]) => {
      const pixels = async (base64, type) => {
        const decoder = new ImageDecoder({
          data: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
          type,
        });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        const { image } = await decoder.decode({
          frameIndex: decoder.tracks.selectedTrack.frameCount - 1,
        });
        const context = new OffscreenCanvas(156, 118).getContext("2d");
        context.imageSmoothingQuality = "high";
        context.drawImage(image, 0, 0, 156, (156 * image.displayHeight) / image.displayWidth);
        image.close();
        return context.getImageData(0, 0, 156, 118).data;
      };
      const [one, other] = [await pixels(picture, type), await pixels(shot, "image/png")];
      return one.filter((value, at) => Math.abs(value - other[at]) > 90).length / one.length;
    },
    [picture.toString("base64"), type, shot.toString("base64")],
  );
}

test("the PNG shows this step, and the GIF of a whole game is under 5 MB and ends as it does", async (t) => {
  const page = await openSite(t, { tab: "share" });
  await goTo(page, "3.4");
  const png = await downloaded(page, "text=PNG of this step");
  assert.ok((await mismatch(page, png, "image/png")) < 0.005);
  const gif = await downloaded(page, "text=Animated GIF");
  assert.ok(gif.length < 5_000_000, `It is ${gif.length} bytes`);
  await goTo(page, "end");
  assert.ok((await mismatch(page, gif, "image/gif")) < 0.005);
  assert.ok((await mismatch(page, png, "image/png")) > 0.03);
});
