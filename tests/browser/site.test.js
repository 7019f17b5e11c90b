import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { init, judge, shuffle } from "tricktable";
import {
  clipboard,
  downloaded,
  expectAccessible,
  expectText,
  goTo,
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
const selection = (page) =>
  page.locator("#deal").evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));

async function openFile(page, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#open")]);
  await chooser.setFiles({ name: "in.txt", mimeType: "text/plain", buffer });
}

test("the first load is under 100 KB gzipped, and plays the sample", async (t) => {
  const page = await newPage(t);
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await page.goto(siteUrl());
  await expectText(page, CAPTION, /Card 1 of the deck, 10♠, goes to Dealer’s left/);
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  assert.ok(bytes > 40_000 && bytes < 100_000, `It is ${bytes} bytes`);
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

test("a bad deck is explained and selected, and costs neither the text nor the table", async (t) => {
  const page = await openSite(t);
  const text = `牌局🂡：${OTHER.replace(/\b\w\w\b(?=\n)/, "6X")}`;
  await paste(page, "#deal", text);
  await expectText(page, "#deal-problems", "Deck 1, line 1, column 41: 6X is not a card.");
  assert.equal(await selection(page), "6X");
  assert.equal(await page.getByLabel("Deal", { exact: true }).inputValue(), text);
  await expectText(page, "#judge-line", SAMPLE_LINE);
  await page.selectOption("#language", "zh");
  await expectText(page, "#deal-problems", /第 1 行第 41 列：6X 不是一张牌/);
  await page.waitForFunction((text) => history.state?.box.text === text, text);
  await page.reload();
  await expectText(page, "#deal-problems", /6X 不是一张牌/);
});

test("many decks give the whole output and a picker, around a bad one", async (t) => {
  const page = await openSite(t);
  const [deck, other] = [SAMPLE, OTHER].map((text) => text.replace(/#\n?/, ""));
  await paste(page, "#deal", `${deck}${deck.replace("6C 3C", "")}${other}#\n${deck}`);
  await expectText(page, "#deal-problems", /Deck 2 ends on line 8 with 50 of 52 cards/);
  await expectText(page, "#output", judge(deck + other));
  await page.fill("#deck", "3");
  await page.press("#deck", "Enter");
  await expectText(page, "#judge-line", lineOf(other));
  await page.click("text=Read past the #");
  await expectText(page, "#output", judge(deck + other + deck));
});

test("100,000 decks stay out of the text area, and download in full", async (t) => {
  const page = await openSite(t);
  const text = shuffle({ seed: 6, count: 100_000 });
  await paste(page, "#deal", text);
  await expectText(page, "#batch", /of 100000/);
  assert.ok((await page.inputValue("#deal")).length < 2000);
  assert.equal(`${await downloaded(page, "#batch >> text=Download")}`, judge(text));
  await paste(page, "#deal", SAMPLE);
  await expectText(page, "#judge-line", SAMPLE_LINE);
});

test("files open by button and by drop, in UTF-16 too, up to the limit", async (t) => {
  const page = await openSite(t);
  await openFile(page, Buffer.from(`\ufeff${OTHER}`, "utf16le"));
  await expectText(page, "#judge-line", lineOf(OTHER));
  const drop = (text, size) =>
    page.evaluate(
      ([text, size]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text, new Uint8Array(size)], "in.txt"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [text, size],
    );
  await drop(SAMPLE, 0);
  await expectText(page, "#judge-line", SAMPLE_LINE);
  await drop(OTHER, 64 * 2 ** 20);
  await expectText(page, "#deal-problems", /64 MiB.*command/);
  assert.equal(await page.inputValue("#deal"), SAMPLE);
});

test("a typed seed deals as the API does, and a High Card record pastes back as the same game", async (t) => {
  const page = await openSite(t);
  await page.fill("#seed", "12");
  await page.press("#seed", "Enter");
  await expectText(page, "#judge-line", lineOf(shuffle({ seed: 12 })));
  await page.selectOption("#game", "high-card");
  await page.getByRole("button", { name: "Copy the game’s record" }).click();
  assert.equal(`${await page.inputValue("#deal")}#\n`, shuffle({ game: "high-card", seed: 12 }));
  const summary = () =>
    page
      .locator("#table")
      .evaluate(({ replay }) => [
        replay.names,
        replay.tricks.map(({ plays }) => plays.map(({ card }) => card)),
      ]);
  await expectText(page, "#result", /Copied/);
  const [before, record] = [await summary(), await clipboard(page)];
  await paste(page, "#deal", record);
  await expectText(page, "#result", /^The judge’s line/);
  assert.deepEqual(await summary(), before);
  await goTo(page, "end");
  await expectText(page, CAPTION, /[甲乙丙丁] wins with \d+\. As teams/);
});

test("Reload and Back keep the user's place", async (t) => {
  const page = await openSite(t);
  await page.click("h1");
  await goTo(page, "4.2");
  await page.waitForURL(/step=4\.2/);
  await page.selectOption("#examples", "overruff");
  await expectText(page, CAPTION, /must trump, beating/);
  await page.waitForURL(/seed=/);
  await page.reload();
  await expectText(page, CAPTION, /must trump, beating/);
  await page.goBack();
  await expectText(page, "#judge-line", SAMPLE_LINE);
  assert.equal(await stepOf(page), "4.2");
});

test("a damaged or newer link says so", async (t) => {
  const page = await openSite(t, { url: siteUrl("#v=1&deck=jobZqB") });
  await expectText(page, "#deal-problems", /damaged/);
  await page.goto(
    siteUrl("#v=1&speed=fast&deck=jobZqBGueCivsdmWlDrhAKOxJNRLfPXnaFYHITczUyStkVwMgpQE"),
  );
  await page.reload();
  await expectText(page, "#deal-problems", /damaged/);
  await expectText(page, "#table [part=error]", "");
  await page.goto(siteUrl("#v=2&deck=jobZqB"));
  await expectText(page, "#deal-problems", /newer version/);
});

for (const [colorScheme, locale, width] of [
  ["light", "en", 1280],
  ["dark", "zh-CN", 360],
]) {
  test(`every tab passes axe and fits the screen: ${colorScheme}, ${locale}, ${width} px`, async (t) => {
    const page = await openSite(t, { colorScheme, locale, viewport: { width, height: 800 } });
    await goTo(page, "6.3");
    for (const tab of ["watch", "what-if", "share", "lab"]) {
      await page.click(`#tab-${tab}`);
      await page
        .locator({ watch: "#deal", lab: "#board[aria-busy=false]" }[tab] ?? `#${tab} h2`)
        .waitFor();
      await expectAccessible(page);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  });
}

test("the one-file site works from disk, tools included", async (t) => {
  const page = await openSite(t, { url: pathToFileURL("dist/tricktable.html").href, tab: "lab" });
  await expectText(page, "#verdict", /Dealer’s left does best/);
  await page.click("text=Watch it play");
  await expectText(page, "#judge-line", /^(?! 22 {2}0 68)/);
  await page.click("#tab-share");
  const script = `${await downloaded(page, "text=Download tricktable.js")}`;
  const article = await newPage(t);
  await article.setContent(`<trick-table step="end">${SAMPLE}</trick-table>`);
  await article.addScriptTag({ content: script });
  await expectText(article, "[aria-live]", /game is over/);
});

test("typing and Reload keep the chosen deck, even one past the #", async (t) => {
  const page = await openSite(t);
  await paste(page, "#deal", `${SAMPLE}\n${OTHER}`);
  await page.click("text=Read past the #");
  await page.getByLabel("Next deck").click();
  await expectText(page, "#judge-line", lineOf(OTHER));
  await page.press("#deal", "ControlOrMeta+End");
  await page.keyboard.type(" ");
  await page.waitForFunction(() => history.state.box.text.endsWith(" "));
  await page.reload();
  assert.equal(await page.inputValue("#deck"), "2");
  await expectText(page, "#judge-line", lineOf(OTHER));
});
