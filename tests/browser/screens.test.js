import assert from "node:assert/strict";
import { test } from "node:test";
import {
  expectAccessible,
  expectText,
  goTo,
  openArticle,
  openSite,
  paste,
} from "../support/browser.js";
import { SAMPLE } from "../support/decks.js";

const phone = (width, height) => ({ viewport: { width, height }, isMobile: true, hasTouch: true });

async function expectOnScreen(page, ...selectors) {
  for (const selector of selectors) {
    const { y, height } = await page.locator(selector).first().boundingBox();
    assert.ok(
      y >= 0 && y + height <= page.viewportSize().height,
      `${selector} ends at ${y + height}`,
    );
  }
}

const TABLE = ["#table [part=table]", "#table [part=caption]", "#table [data-do=toggle]"];

test("the first screen has a way to paste, the table, Play, what scores and the judge's line", async (t) => {
  for (const locale of ["en", "zh-CN"]) {
    const page = await openSite(t, { ...phone(360, 740), locale });
    await expectOnScreen(page, "#paste", ...TABLE, "#quick-facts");
    // Some systems have only a wide font.
    await page.addStyleTag({ content: "header * { letter-spacing: 1px !important }" });
    await expectOnScreen(page, ...TABLE);
  }
  for (const options of [
    phone(740, 360),
    phone(320, 640),
    { viewport: { width: 1280, height: 500 } },
  ])
    await expectOnScreen(await openSite(t, options), ...TABLE);
  const page = await openSite(t, { viewport: { width: 1366, height: 768 } });
  await expectOnScreen(page, "#deal", ...TABLE, "#scoring", "#result");
});

test("a long note leaves the controls on screen, and “Out of date” covers no seat", async (t) => {
  const page = await openSite(t, { viewport: { width: 1366, height: 768 }, tab: "share" });
  await goTo(page, "3.2");
  await page.click("#teaching summary");
  await page.fill("#note", "A long note about this card. ".repeat(16));
  await expectText(page, "#table [part=note]", /A long note/);
  await page.evaluate(() => scrollTo(0, 0));
  await expectOnScreen(page, "#table [part=frame]");

  await page.click("#tab-watch");
  await page.fill("#deal", "AS");
  const notice = await page.locator("#stale .notice").boundingBox();
  for (const seat of await page.locator("#table [part=seat]").all())
    assert.ok((await seat.boundingBox()).y >= notice.y + notice.height);
});

test("on a phone a tab's controls come into view, and no field makes iOS zoom", async (t) => {
  const page = await openSite(t, phone(360, 740));
  for (const [tab, control] of Object.entries({ "what-if": "#trump", share: "#from" })) {
    await page.tap(`#tab-${tab}`);
    await page.waitForFunction(() => scrollY > 0);
    await expectOnScreen(page, control);
  }
  const sizes = await page
    .locator("main :is(textarea, select, input):not(#table *)")
    .evaluateAll((fields) =>
      fields.map((field) => Number.parseFloat(getComputedStyle(field).fontSize)),
    );
  assert.ok(Math.min(...sizes) >= 16);
});

test("on a phone, a paste that cannot be played leads to the reason", async (t) => {
  const page = await openSite(t, phone(360, 740));
  await paste(page, "#paste", SAMPLE.replace("7D", "7X"));
  await page.waitForFunction(() => scrollY > 0);
  await expectOnScreen(page, "#deal", "#deal-problems");
});

test("a deck's rows stay rows in the box, in both games", async (t) => {
  for (const options of [phone(320, 640), { viewport: { width: 1366, height: 768 } }]) {
    const page = await openSite(t, options);
    for (const example of ["ruff", "hands", "jokers"]) {
      await page.selectOption("#examples", example);
      await page.waitForFunction(() => {
        const box = document.querySelector("#deal");
        const [lines, pitch] = [
          box.value.split("\n").length,
          Number.parseFloat(getComputedStyle(box).lineHeight),
        ];
        return box.scrollHeight <= Math.max(box.clientHeight, (lines + 0.9) * pitch);
      });
    }
  }
});

test("the score sheet numbers the seats and marks who led", async (t) => {
  const page = await openSite(t);
  await goTo(page, "end");
  assert.deepEqual(await page.locator("#sheet thead b").allTextContents(), [..."01234"]);
  const [marked, leaders] = await page.evaluate(() => [
    [...document.querySelectorAll("#sheet .led")].map((card) => card.parentNode.cellIndex - 1),
    document.querySelector("#table").replay.tricks.map(({ leader }) => leader),
  ]);
  assert.deepEqual(marked, leaders);
});

test("the iframe is all table, with no white slab on a dark page", async (t) => {
  const page = await openSite(t, { tab: "share" });
  const head = "<style>html { background: #111 }</style>";
  const article = await openArticle(t, await page.inputValue("#share-iframe"), { head });
  const frame = article.frameLocator("iframe").locator("[part=frame]");
  await frame.locator("[data-card]").first().waitFor({ state: "attached" });
  assert.deepEqual(await frame.boundingBox(), await article.locator("iframe").boundingBox());
  const colour = await frame.evaluate((frame) => getComputedStyle(frame).backgroundColor);
  assert.ok(Math.max(...colour.match(/\d+/g)) < 80, colour);
});

for (const [colorScheme, locale, width] of [
  ["light", "en", 1280],
  ["dark", "zh-CN", 360],
]) {
  test(`every tab passes axe and fits the screen: ${colorScheme}, ${locale}, ${width} px`, async (t) => {
    const page = await openSite(t, { colorScheme, locale, viewport: { width, height: 800 } });
    await goTo(page, "6.3");
    for (const tab of ["lab", "watch", "what-if", "share"]) {
      await page.click(`#tab-${tab}`);
      if (tab === "lab") await page.locator("#board[aria-busy=false]").waitFor();
      else if (tab !== "watch") await page.click(`#${tab} summary`);
      await expectAccessible(page);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
    await page.fill(
      "#deal",
      `${await page.inputValue("#deal")}`.replace("#", "AS KS 7X").repeat(2),
    );
    await expectText(page, "#deal-problems", /7X/);
    await expectAccessible(page);
  });
}
