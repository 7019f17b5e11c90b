import assert from "node:assert/strict";
import { test } from "node:test";
import { marked } from "marked";
import {
  downloaded,
  expectText,
  goTo,
  openArticle,
  openSite,
  pressCard,
  siteUrl,
} from "../support/browser.js";
import { SAMPLE_DECK } from "../support/decks.js";

const NOTE = "The <b>king</b> falls | under *the* ace. 好";

/** What a table makes of its notes and attributes. */
const lessonOn = (table) =>
  table.evaluate(async (table) => {
    await table.ready;
    const { view, hide, quiz, notes } = table.lesson;
    return {
      view,
      hide,
      quiz,
      notes: notes.map(({ marks, node }) => [marks, node.textContent, node.children.length]),
    };
  });

test("notes, marks, questions, the view and hidden hands reach every export, as text", async (t) => {
  const page = await openSite(t, { tab: "share" });
  await page.click("#teaching summary");
  await goTo(page, "3.2");
  const plain = await downloaded(page, "text=PNG of this step");
  await page.locator("#note").pressSequentially(NOTE);
  for (const card of ["AC", "KC", "TC", "TC"]) await pressCard(page, card);
  await expectText(page, "#table [part=note]", NOTE);
  assert.notDeepEqual(await downloaded(page, "text=PNG of this step"), plain);
  await goTo(page, "4");
  await page.check("#quiz");
  await page.selectOption("#view", "rows");
  await page.getByRole("checkbox", { name: "Dealer’s right" }).check();
  await page.reload();
  await page.click("#noted >> text=3.2");
  assert.equal(await page.inputValue("#note"), NOTE);

  const expected = { view: "rows", hide: [4], quiz: ["4"], notes: [[["AC", "KC"], NOTE, 0]] };
  assert.deepEqual(await lessonOn(page.locator("#table")), expected);
  const linked = await openSite(t, { url: await page.inputValue("#share-link") });
  assert.deepEqual(await lessonOn(linked.locator("#table")), expected);
  const snippet = await page.inputValue("#share-html");
  for (const body of [snippet, marked.parse(`Some prose.\n\n${snippet}`)]) {
    const article = await openArticle(t, body);
    assert.deepEqual(await lessonOn(article.locator("trick-table")), expected);
  }
  const transcript = marked.parse(`${await downloaded(page, "text=Markdown file")}`);
  assert.match(transcript, /&lt;b&gt;king.*Look at A♣ and K♣/);
  assert.match(transcript, /Dealer’s right<\/td>\s*<td>hidden.*<strong>Who/s);
  assert.doesNotMatch(transcript, /TS QC 8S/);
});

test("a link past its limit is refused when it is made, and the notes are kept", async (t) => {
  const page = await openSite(t, { tab: "share" });
  await page.click("#teaching summary");
  await goTo(page, "1.1");
  await page.fill("#note", "牌".repeat(1000));
  await expectText(page, "#share .problem", /too long for a link/);
  assert.equal(await page.inputValue("#share-link"), "");
  assert.match(await page.inputValue("#share-html"), /data-step="1.1"/);
  await page.reload();
  assert.equal((await page.inputValue("#note")).length, 1000);
});

test("playing a seat hides the other hands unless asked, and a link starts at its passage", async (t) => {
  const page = await openSite(t, { tab: "what-if" });
  await page.selectOption("#seat", "2");
  assert.equal(await page.locator("#table [data-card=AS]").count(), 0);
  await page.check("#show-hands");
  await page.locator("#table [data-card=AS]").waitFor();

  const linked = await openSite(t, { url: siteUrl(`#v=1&from=7.1&seat=2&deck=${SAMPLE_DECK}`) });
  await expectText(linked, "#table [aria-live]", /Your turn/);
  assert.equal(await linked.locator("#table").evaluate(({ replay }) => replay.tricks.length), 6);
});

test("a question that is shared from its answer, or from later, is still asked", async (t) => {
  const page = await openSite(t, { tab: "share" });
  await page.click("#teaching summary");
  await goTo(page, "3.1");
  await page.check("#quiz");
  for (const [from, step] of [
    ["Trick 2", "3.1"],
    ["Trick 2", "4.2"],
    ["Trick 3", "4.2"],
  ]) {
    await page.selectOption("#from", { label: from });
    await goTo(page, step);
    const linked = await openSite(t, { url: await page.inputValue("#share-link") });
    await expectText(linked, "#table [aria-live]", /Which card does Second left play/);
    const article = await openArticle(t, await page.inputValue("#share-html"));
    await expectText(article, "trick-table [aria-live]", /Which card does Second left play/);
  }
});

/** For each frame of a GIF, how long it stays and how many of its pixels are the pink of a mark. */
const framesOf = (page, gif) =>
  page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const frames = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const size = [image.displayWidth, image.displayHeight];
      const context = new OffscreenCanvas(...size).getContext("2d");
      context.drawImage(image, 0, 0);
      const rgba = context.getImageData(0, 0, ...size).data;
      const isPink = (red, at) =>
        at % 4 === 0 && red > 220 && rgba[at + 1] < 90 && rgba[at + 2] > 140;
      frames.push({ ms: image.duration / 1000, pink: rgba.filter(isPink).length });
      image.close();
    }
    return frames;
  }, gif.toString("base64"));

test("pictures ask the questions and keep the marks' colour, and a transcript answers them", async (t) => {
  const page = await openSite(t, { tab: "share" });
  await page.click("#teaching summary");
  await page.selectOption("#view", "trick");
  for (const end of ["#from", "#to"]) await page.selectOption(end, { label: "Trick 5" });
  await goTo(page, "5.2");
  const plain = await downloaded(page, "text=PNG of this step");
  await goTo(page, "5.3");
  await page.check("#quiz");
  await goTo(page, "5.1");
  await page.check("#quiz");
  await page.fill("#note", "A weak lead.");
  const { card } = await page
    .locator("#table")
    .evaluate(({ show }) => show.steps.find(({ id }) => id === "5.1"));
  await pressCard(page, card);

  const frames = await framesOf(page, await downloaded(page, "text=Animated GIF"));
  assert.equal(frames.filter(({ ms }) => ms > 4000).length, 2);
  assert.ok(frames[0].ms > 4000);
  assert.ok(frames.some(({ pink }) => pink > 100));
  await goTo(page, "5.2");
  assert.notDeepEqual(await downloaded(page, "text=PNG of this step"), plain);
  assert.match(
    `${await downloaded(page, "text=Markdown file")}`,
    /\*\*Which card does Second left play\?\*\* Second left leads .*\. A weak lead\./,
  );
});
