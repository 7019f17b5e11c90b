import assert from "node:assert/strict";
import { test } from "node:test";
import { marked } from "marked";
import {
  clipboard,
  downloaded,
  expectText,
  goTo,
  newPage,
  openArticle,
  openSite,
  paste,
  siteUrl,
  stepOf,
} from "../support/browser.js";
import { SAMPLE_DECK, SAMPLE_LINE } from "../support/decks.js";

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
  await expectText(page, "#share fieldset > .hint", /only on this computer/);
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
  assert.deepEqual(
    await page.locator("#sheet thead span:not(.unseen, .unseen *)").allTextContents(),
    names,
  );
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

test("the table previews the passage, which survives a change and Reload", async (t) => {
  const page = await openSite(t, { tab: "share" });
  await page.selectOption("#from", "3.1");
  await page.selectOption("#to", "5");
  await page.check("#loop");
  assert.equal(await stepOf(page), "3.1");
  await page.locator("#table [part=frame]").press("End");
  assert.equal(await stepOf(page), "5");
  await page.click("#tab-what-if");
  await page.selectOption("#trump", "D");
  await page.click("#tab-share");
  await page.reload();
  assert.match(await copied(page, "html"), /trump="D" from="3.1" to="5" loop/);
  assert.deepEqual([await page.inputValue("#from"), await page.isChecked("#loop")], ["3.1", true]);

  const transcript = `${await downloaded(page, "text=Markdown file")}`;
  const { scores } = await page
    .locator("#table")
    .evaluate(({ show }) => show.steps.find(({ id }) => id === "5"));
  assert.match(transcript, /Score after Trick 5.*set to diamonds.*### Trick 3/s);
  assert.deepEqual(
    transcript
      .match(/\d+(?= \|$)/gm)
      .slice(1)
      .map(Number),
    scores,
  );
});

test("Autoplay ticked at the end plays from the start, and an opened link keeps how it plays", async (t) => {
  const page = await openSite(t, { tab: "share" });
  await page.selectOption("#table select", "8");
  await goTo(page, "end");
  await page.check("#autoplay");
  await page.check("#loop");
  assert.doesNotMatch(await copied(page, "html"), /step=/);
  const link = await copied(page, "link");
  const linked = await openSite(t, { url: link });
  await linked.waitForFunction(() => document.querySelector("#table").step !== "start");
  await linked.reload();
  await linked.click("#tab-share");
  assert.equal(await copied(linked, "link"), link);
  assert.match(linked.url(), /speed=8&autoplay=&loop=/);
});

test("a seat's passage starts at the trick that was chosen", async (t) => {
  const page = await openSite(t, { tab: "what-if" });
  await page.selectOption("#seat", "2");
  await page.click("#tab-share");
  await page.selectOption("#from", { label: "Trick 1" });
  const snippet = await copied(page, "html");
  assert.match(snippet, /seat="2".* from="1.1"/);
  assert.doesNotMatch(snippet, /turn/);
  assert.equal(await page.locator("#from option").count(), 13);
});

test("a record's snippet works in a page that names no charset, in our theme and language", async (t) => {
  const page = await openSite(t);
  await page.selectOption("#examples", "jokers");
  await page.click("text=Copy the game’s record");
  await paste(page, "#deal", await clipboard(page));
  await page.selectOption("#theme", "dark");
  await page.click("#tab-share");
  const expected = await page.locator("#table").evaluate(({ replay }) => replay);
  assert.match(await copied(page, "iframe"), /lang=en&theme=dark/);
  const body = await copied(page, "html");
  assert.match(body, /lang="en" theme="dark"/);
  const article = await newPage(t, { locale: "zh-CN" });
  await article.route(/\.(html|ico)$/, (route) =>
    route.fulfill({ contentType: "text/html", body }),
  );
  await article.goto(siteUrl("article.html"));
  assert.deepEqual((await state(article.locator("trick-table")))[1], expected);
});

test("a transcript pastes back as its game, in both languages", async (t) => {
  for (const [locale, example] of [
    ["en", "ruff"],
    ["zh", "whist"],
    ["zh", "jokers"],
    ["en", "position"],
  ]) {
    const page = await openSite(t, { locale, tab: "what-if" });
    await page.selectOption("#examples", example);
    await page.selectOption("#strategy-1", "lowest");
    await page.click("#tab-share");
    const line = await page.textContent("#judge-line");
    await page.locator(".exports button").last().click();
    const transcript = await clipboard(page);
    await page.selectOption("#examples", "sample");
    await paste(page, "#deal", transcript);
    await expectText(page, "#judge-line", line);
    await expectText(page, "#deal-problems", "");
  }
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
