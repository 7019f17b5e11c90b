import assert from "node:assert/strict";
import { test } from "node:test";
import { init, judge, replay, solve } from "tricktable";
import { expectText, goTo, openSite, pressCard, stepOf } from "../support/browser.js";
import { SAMPLE, SAMPLE_LINE } from "../support/decks.js";

await init();
const CAPTION = "#table [aria-live]";
const swapped = (text, one, other) =>
  text.replace(new RegExp(`${one}|${other}`, "g"), (card) => (card === one ? other : one));
const expectDeal = async (page, text) => {
  await page.waitForFunction(
    (text) => document.querySelector("#deal").value.startsWith(text),
    text.replace("#", ""),
  );
  await expectText(page, "#judge-line", judge(text).slice(0, -1));
};

test("cards swap by pressing, dragging and keys; undo, redo and reset follow", async (t) => {
  const page = await openSite(t, { tab: "what-if" });
  await goTo(page, "trump");
  await pressCard(page, "AH");
  await pressCard(page, "2D");
  const first = swapped(SAMPLE, "AH", "2D");
  await expectDeal(page, first);
  await expectText(page, "#outcome", /Trick 1 is the first that differs/);

  const corner = { x: 9, y: 14 };
  await page
    .locator('[data-card="AC"]')
    .dragTo(page.locator('[data-card="3C"]'), { sourcePosition: corner, targetPosition: corner });
  const second = swapped(first, "AC", "3C");
  await expectDeal(page, second);

  await page.locator('[data-card="5S"]').press("Enter");
  await page.locator('[data-card="QS"]').press("Space");
  await expectDeal(page, swapped(second, "5S", "QS"));
  assert.equal(await stepOf(page), "trump");

  await page.click("#what-if >> text=Undo");
  await expectDeal(page, second);
  await page.click("#what-if >> text=Undo");
  await expectDeal(page, first);
  await page.click("text=Redo");
  await expectDeal(page, second);
  await page.getByRole("button", { name: "Reset" }).click();
  await expectText(page, "#judge-line", SAMPLE_LINE);
  assert.equal(await page.inputValue("#deal"), SAMPLE);
});

test("another legal card can be played at any step, and an illegal one is refused", async (t) => {
  const page = await openSite(t, { tab: "what-if" });
  await goTo(page, "2.3");
  await page.click("text=Play another card");
  await pressCard(page, "AC");
  await expectText(page, "#what-if .problem", /holds hearts/);
  await pressCard(page, "3H");
  await expectText(page, CAPTION, /plays 3♥, chosen by hand/);
  const { scores } = replay(SAMPLE, { plays: ["TS", "KS", "8S", "QS", "AS", "QH", "TH", "3H"] });
  await expectText(
    page,
    "#outcome",
    new RegExp(`Second left${scores[2]}▼ −${68 - scores[2]}.*Trick 2`),
  );
});

test("another trump keeps the picked cards that are still legal, and names the others", async (t) => {
  const page = await openSite(t, { tab: "what-if" });
  await page.click("text=Play another card");
  await goTo(page, "1.2");
  await pressCard(page, "JS");
  await goTo(page, "2.3");
  await pressCard(page, "3H");
  await page.selectOption("#trump", "D");
  await expectText(page, "#what-if .notice", /Dropped.*: 3♥ in trick 2\./);
  await goTo(page, "1.2");
  await expectText(page, CAPTION, /plays J♠, chosen by hand/);
  await expectText(page, "#outcome", /was 22.*was 0.*was 68.*was 0.*was 14/);
});

test("a card picked at the seat of the user's function outlasts a change too", async (t) => {
  const page = await openSite(t, { tab: "what-if" });
  await page.selectOption("#strategy-2", "custom");
  await page.waitForURL(/custom/);
  await page.click("text=Play another card");
  await goTo(page, "1.2");
  await pressCard(page, "KS");
  await page.waitForURL(/plays=/);
  await page.selectOption("#trump", "D");
  await page.waitForURL(/trump=D.*plays=/);
  await expectText(page, CAPTION, /plays K♠/);
});

test("the table follows an edit of the user's strategy, or says that it is out of date", async (t) => {
  const page = await openSite(t, { tab: "what-if" });
  await page.selectOption("#strategy-2", "custom");
  for (const [code, name] of [
    ["(view) => view.legal.at(-1)", "lowest"],
    ["(view) => view.nope()", undefined],
  ]) {
    await page.click("text=Edit your strategy in the lab");
    await page.click("#code");
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.insertText(code);
    await page.click("#tab-what-if");
    if (!name) break;
    const { scores } = replay(SAMPLE, { strategies: Array(5).fill("highest").with(2, name) });
    await expectText(page, "#judge-line", scores.map((score) => `${score}`.padStart(3)).join(""));
  }
  await expectText(page, "#troubles", /nope is not a function/);
  await expectText(page, "#stale", /Out of date/);
});

test("a reader who follows the hints ends on the solver's most", async (t) => {
  const page = await openSite(t, { tab: "what-if" });
  await page.locator("#table").evaluate((table) => table.setAttribute("speed", "100"));
  await page.selectOption("#seat", "2");
  await page.check("#show-hands");
  for (let trick = 1; trick <= 10; trick++) {
    await page.waitForFunction((done) => {
      const { step, replay } = document.querySelector("#table");
      return step === "turn" && replay.tricks.length === done;
    }, trick - 1);
    if (trick === 1) await page.click("text=Show best and worst outcomes");
    const hints = await page
      .locator(".card:has(.note)[data-card]")
      .evaluateAll((cards) =>
        cards.map((card) => [card.dataset.card, +card.ariaLabel.split("–")[1]]),
      );
    await pressCard(page, hints.sort((a, b) => b[1] - a[1])[0][0]);
  }
  const { fewest, most } = solve(SAMPLE, { seat: 2 });
  await expectText(
    page,
    "#outcome",
    new RegExp(`You scored ${most}\\..* ${fewest} and the most ${most}`),
  );
});

test("a finger drags a card, and the user's file comes back after a swap and a reload", async (t) => {
  const viewport = { width: 360, height: 740 };
  const page = await openSite(t, { tab: "what-if", hasTouch: true, isMobile: true, viewport });
  const file = SAMPLE.replace("#", "").repeat(2);
  await page.fill("#deal", file);
  await page.waitForFunction(() => {
    const { top, bottom } = document.querySelector("#table").getBoundingClientRect();
    return document.querySelector("#deck").max === "2" && top >= 0 && bottom <= innerHeight;
  });
  await goTo(page, "trump");
  const touch = await page.context().newCDPSession(page);
  const points = [];
  for (const card of ["AH", "QH"]) {
    const { x, y } = await page.locator(`[data-card="${card}"]`).boundingBox();
    points.push([{ x: x + 8, y: y + 14 }]);
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: points[0] });
  await touch.send("Input.dispatchTouchEvent", {
    type: "touchMove",
    touchPoints: [{ ...points[0][0], y: points[0][0].y - 40 }],
  });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: points[1] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expectDeal(page, swapped(SAMPLE, "AH", "QH"));

  await page.reload();
  await expectDeal(page, swapped(SAMPLE, "AH", "QH"));
  await page.getByRole("button", { name: "Reset" }).click();
  await expectDeal(page, SAMPLE);
  assert.equal(await page.inputValue("#deal"), file);
});

test("on a phone, taking a seat brings the whole table into view", async (t) => {
  const viewport = { width: 360, height: 740 };
  const page = await openSite(t, { tab: "what-if", hasTouch: true, isMobile: true, viewport });
  await page.selectOption("#seat", "2");
  await page.waitForFunction(() => {
    const { top, bottom } = document.querySelector("#table").getBoundingClientRect();
    return top > -1 && bottom <= innerHeight;
  });
});
