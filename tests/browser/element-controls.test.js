// The element's keys, buttons and cards.

import assert from "node:assert/strict";
import { test } from "node:test";
import { expectText, openArticle, pressCard, stepOf } from "../support/browser.js";
import { SAMPLE } from "../support/decks.js";
import { set, TABLE, table } from "../support/element.js";

test("keys work only with focus and never reach the host; the wheel is left alone", async (t) => {
  const page = await openArticle(t, `${table('step="1.1"')}<div style="height:3000px"></div>`);
  await page.evaluate(() =>
    document.addEventListener(
      "keydown",
      ({ key }) => key !== "Shift" && document.body.append(`[${key}]`),
    ),
  );
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Tab");
  const steps = [];
  for (const key of [
    "ArrowRight",
    "PageDown",
    "PageUp",
    "Shift+ArrowRight",
    "Shift+ArrowLeft",
    "ArrowLeft",
    "End",
    "Home",
  ]) {
    await page.keyboard.press(key);
    steps.push(await stepOf(page, TABLE));
  }
  assert.deepEqual(steps, ["1.2", "1.3", "1.2", "2.1", "1.1", "trump", "end", "start"]);
  assert.deepEqual((await page.textContent("body")).match(/\[\w+\]/g), ["[ArrowRight]", "[Tab]"]);
  await page.keyboard.press("f");
  await page.locator(".frame:fullscreen").waitFor();
  await page.keyboard.press("f");
  await page.locator(".frame:not(:fullscreen)").waitFor();
  await page.mouse.move(300, 300);
  await page.mouse.wheel(0, 400);
  await page.waitForFunction(() => scrollY > 0);
});

test("the buttons and the scrub bar stay inside a passage, which can loop", async (t) => {
  const page = await openArticle(t, table('from="3" to="3"'));
  await page.getByLabel("Previous trick").click();
  assert.equal(await stepOf(page, TABLE), "3.1");
  const { width } = await page.getByRole("slider").boundingBox();
  await page.getByRole("slider").click({ position: { x: width - 2, y: 20 } });
  assert.equal(await stepOf(page, TABLE), "3");
  await set(page, "loop", "");
  await page.getByLabel("Play", { exact: true }).click();
  await set(page, "speed", "100");
  const seen = await page.locator(TABLE).evaluate(
    (table) =>
      new Promise((resolve) => {
        const steps = [];
        table.addEventListener(
          "stepchange",
          ({ detail }) => steps.push(detail.step) === 13 && resolve(steps),
        );
      }),
  );
  assert.deepEqual([...new Set(seen)].sort(), ["3", "3.1", "3.2", "3.3", "3.4", "3.5"]);
});

test("the reader plays a seat: an illegal card is refused, and a card can be taken back", async (t) => {
  const page = await openArticle(t, table('seat="2" speed="100"'));
  await expectText(page, "[aria-live]", "Your turn, as Second left: follow spades.");
  await pressCard(page, "AH");
  await expectText(page, "[aria-live]", /holds spades, the suit led, and must play one/);
  await page.locator('[data-card="KS"]').focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expectText(page, "[aria-live]", /Your turn.*follow hearts/);
  assert.equal(await page.getAttribute(TABLE, "plays"), "TS,JS");
  await page.getByLabel("Take back my card").click();
  await expectText(page, "[aria-live]", /Your turn.*follow spades/);
});

test("a new deal forgets the reader's cards, and a refused step holds nothing up", async (t) => {
  const page = await openArticle(t, `<div>${table('seat="1"')}</div>`);
  await pressCard(page, "TS");
  await set(page, "deal", SAMPLE.split(/\s/).slice(0, 52).reverse().join(" "));
  await expectText(page, "[aria-live]", /Your turn.*lead any card/);
  await set(page, "step", "99");
  await expectText(page, "[part=error]", /“step”/);
  await set(page, "trump", "D");
  assert.equal(await page.locator(TABLE).evaluate((table) => table.replay.trump), "D");
  await page.evaluate(() => document.querySelector("div").setAttribute("lang", "zh"));
  await expectText(page, "[aria-live]", /轮到你/);
});
