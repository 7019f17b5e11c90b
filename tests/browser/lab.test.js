import assert from "node:assert/strict";
import { test } from "node:test";
import { init, simulate } from "tricktable";
import { downloaded, expectText, openSite } from "../support/browser.js";

await init();
const finished = (page) => page.locator("#board[aria-busy=false]").waitFor({ timeout: 90_000 });
const dealersScore = async (page) => {
  await page.locator("#workbench").waitFor();
  await page.locator("#stale").waitFor({ state: "hidden" });
  return page.locator("#table").evaluate((table) => table.replay.scores[0]);
};

async function write(page, code) {
  await page.click("#code");
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.insertText(code);
}

test("a ready question gives the API's figures, a verdict that follows the aim, and a CSV", async (t) => {
  const page = await openSite(t, { tab: "lab" });
  await page.click("text=Does lowest-first take fewer hearts?");
  await finished(page);
  await expectText(page, "#verdict", /“Lowest first” is better.*fewer points.*real/);
  await page.selectOption("#lab-aim", "more");
  await expectText(page, "#verdict", /“Lowest first” is worse/);
  const { seats } = await simulate({
    deals: 1e6,
    strategies: ["lowest", ...Array(4).fill("highest")],
  });
  await expectText(page, ".estimate", `${seats[0].mean.toFixed(2)} ± ${seats[0].ci95.toFixed(2)}`);
  const rows = `${await downloaded(page, "text=Export CSV")}`
    .trim()
    .split("\r\n")
    .map((row) => row.split(","));
  assert.deepEqual(rows[1].slice(10).map(Number), seats[0].histogram);
  assert.deepEqual(
    rows.flat().filter((cell) => /^[=+@-]/.test(cell) && Number.isNaN(+cell)),
    [],
  );

  await page
    .locator(".plot")
    .first()
    .hover({ position: { x: 150, y: 50 } });
  const score = +(await page.locator(".chart").first().getAttribute("aria-valuenow"));
  await page
    .locator(".plot")
    .first()
    .click({ position: { x: 150, y: 50 } });
  assert.ok(score > 20);
  assert.equal(await dealersScore(page), score);
});

test("a long run can be cancelled, and one past the limit is refused", async (t) => {
  const page = await openSite(t, { tab: "lab" });
  await page.fill("#lab-deals", "1,000,000,000");
  await page.click("#lab-run");
  await expectText(page, "#lab-count", /: (\d\d|[2-9]),\d+,\d+$/);
  await page.click("#board >> text=Cancel");
  await finished(page);
  await page.fill("#lab-deals", "1000000001");
  await page.click("#lab-run");
  await expectText(page, "#lab-problem", /“deals”.*1,000,000,000/);
});

test("one's own strategy is kept, measured and watched, and its code never travels", async (t) => {
  const page = await openSite(t, { tab: "lab" });
  await write(page, "(secret) => secret.legal.at(-1)");
  await page.waitForFunction(() => history.state?.tab === "lab");
  await page.reload();
  await expectText(page, "#code", /secret\.legal/);
  await page.selectOption("#lab-A0", "custom");
  await page.selectOption("#lab-aim", "fewer");
  await page.fill("#lab-deals", "3000");
  await page.click("#lab-run");
  await expectText(page, "#lab-count", /: 3,000$/);
  const { seats } = await simulate({
    deals: 3000,
    strategies: ["lowest", ...Array(4).fill("highest")],
  });
  await expectText(page, ".estimate", new RegExp(`^${seats[0].mean.toFixed(2)}`));
  await page.locator("text=Worst deal").first().click();
  const worst = seats[0].histogram.findLastIndex(Boolean);
  assert.equal(await dealersScore(page), worst);

  await page.click("#tab-share");
  await page.waitForFunction(() => document.querySelector("#share-link")?.value);
  const link = await page.inputValue("#share-link");
  assert.doesNotMatch(link + (await page.inputValue("#share-html")), /secret/);
  assert.equal(await dealersScore(await openSite(t, { url: link })), worst);
});

test("a loop, an exception, an illegal card or bad syntax is reported, and the page lives on", async (t) => {
  const page = await openSite(t, { tab: "lab" });
  for (const [code, message] of [
    [
      '({ legal, tricks, trump }) => { while (tricks === 3 && trump === "H"); return legal[0]; }',
      /In trick 4, your strategy for Dealer was stopped.*deal \d+/,
    ],
    [
      "({ legal, tricks }) => (tricks < 5 ? legal[0] : legal.nope())",
      /In trick 6.*Dealer.*nope is not a function \(line 1\).*deal 1 /,
    ],
    [
      "function choose({ hand }) { return hand[0]; }",
      /In trick \d+, the strategy for Dealer chose \w\w\. Dealer .*must play one.*deal 1 /,
    ],
    ["function choose( {", /Line 1: the code ends too soon/],
  ]) {
    await write(page, code);
    await page.click("text=Measure it");
    await expectText(page, "#editor-problem", message);
  }
  await page.click("text=Does leading first help?");
  await expectText(page, "#editor-problem", "");
  await expectText(page, "#verdict", /Dealer’s left does best/);
});

test("settings survive Reload, 100.000 is a hundred thousand, and a phone sees the run", async (t) => {
  const page = await openSite(t, { tab: "lab", viewport: { width: 360, height: 640 } });
  await finished(page);
  await page.click("#lab-deals", { clickCount: 3 });
  await page.keyboard.type("100.000");
  await page.selectOption("#lab-A2", "lowest");
  await page.reload();
  assert.equal(await page.inputValue("#lab-A2"), "lowest");
  await page.click("#lab-run");
  await expectText(page, "#lab-count", /: 100,000$/);
  for (const selector of ["#lab-results", "#verdict"]) {
    const { y, height } = await page.locator(selector).boundingBox();
    assert.ok(y >= 0 && y + height <= 640, `${selector} is at ${y}`);
  }
});

test("after an edit the results are out of date, and open no deal until they are run again", async (t) => {
  const page = await openSite(t, { tab: "lab" });
  await page.selectOption("#lab-A0", "custom");
  await page.fill("#lab-deals", "500");
  await page.click("#lab-run");
  await expectText(page, "#lab-count", /: 500$/);
  await write(page, "(v) => v.legal.at(-1)");
  await page.locator("#lab-stale").waitFor();
  assert.equal(await page.locator("text=Best deal").first().isVisible(), false);
  await page.click("text=Run again");
  await page.locator("text=Best deal").first().click();
  await expectText(page, "#origin", new RegExp(`scores ${await dealersScore(page)}\\.`));
});
