import assert from "node:assert/strict";
import { test } from "node:test";
import { find, init, ladder, shuffle, simulate } from "tricktable";
import {
  clipboard,
  downloaded,
  expectAccessible,
  expectText,
  openSite,
  stepOf,
} from "../support/browser.js";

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

test("a comparison gives the API's figures, a verdict that follows the aim, and a CSV", async (t) => {
  const page = await openSite(t, { tab: "lab" });
  await page.selectOption("#lab-by", "");
  await page.selectOption("#lab-A0", "lowest");
  await page.check("#lab-compare");
  await page.selectOption("#lab-aim", "fewer");
  await page.click("#lab-run");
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
  assert.deepEqual(rows[1].slice(10, -5).map(Number), seats[0].histogram);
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

  await page.click("text=Back to the lab");
  for (let seat = 1; seat < 5; seat++) await page.selectOption(`#lab-A${seat}`, "lowest");
  await page.click("text=Run again");
  await expectText(page, "#verdict", /^Dealer takes .* on side A than on side B/);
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
  await expectText(page, "#lab-problem", /“Deals”.*1,000,000,000/);
});

test("one's own strategy is kept, measured and watched, and its code never travels", async (t) => {
  const page = await openSite(t, { tab: "lab" });
  await write(page, "(secret) => secret.legal.at(-1)");
  await page.waitForFunction(() => history.state?.tab === "lab");
  await page.reload();
  await expectText(page, "#code", /secret\.legal/);
  await page.selectOption("#lab-by", "");
  await page.selectOption("#lab-A0", "strategy");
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
  await page.selectOption("#lab-by", "");
  await page.selectOption("#lab-A0", "strategy");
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

test("the opening chart is the dealer's score by trumps, and a point opens such a deal", async (t) => {
  const page = await openSite(t, { tab: "lab" });
  await finished(page);
  await page.locator(".drawing").waitFor();
  const figures = await page.locator(".drawing circle + .figure").allTextContents();
  assert.deepEqual(figures.slice(0, 6).map(Math.round), [5, 10, 16, 24, 33, 42]);
  const png = await downloaded(page, "text=Save picture");
  assert.deepEqual([`${png.subarray(1, 4)}`, png.readUInt32BE(16)], ["PNG", 1552]);
  await page.locator(".drawing circle").nth(4).click({ force: true });
  await page.locator("#origin").waitFor();
  const { hands, trump } = await page.locator("#table").evaluate((table) => table.replay);
  assert.equal(hands[0].filter((card) => card.endsWith(trump)).length, 4);
});

test("a search is put together from menus, and its deals open at the moment that matched", async (t) => {
  const page = await openSite(t, { tab: "lab" });
  await page.click("#mode-find");
  await page.click("#where-add");
  await page.selectOption("#where-subject-1", "same");
  await page.selectOption("#where-name-1", "score");
  await page.click("#where-value-1", { clickCount: 3 });
  await page.keyboard.type("90\n");
  await expectText(page, "#verdict", /^About 1 deal in/);
  await expectAccessible(page);
  const { indexes } = await find({ where: "trumps.any>=6,score.same>=90", count: 12 });
  await page.click("text=Copy as test input");
  const decks = indexes.map((first) => shuffle({ first }).replace("#\n", ""));
  assert.equal(await clipboard(page), `${decks.join("")}#\n`);

  await page.locator(".finds button").first().click();
  await expectText(page, "#origin", /at least 6 trumps and that seat has at least 90 points/);
  const { tricks } = await page.locator("#table").evaluate((table) => table.replay);
  const totals = Array(5).fill(0);
  const trick = tricks.findIndex(({ winner, points }) => {
    totals[winner] += points;
    return totals[winner] >= 90;
  });
  assert.equal(await stepOf(page), `${trick + 1}`);

  await page.click("text=Back to the lab");
  await page.fill("#where-value-0", "11");
  await page.fill("#lab-deals", "10k");
  await page.click("#lab-run");
  await expectText(page, "#verdict", /^No deal matches, among the 10,000/);
});

test("a comparison of rules is a link, and its deals keep their rules and trump", async (t) => {
  const page = await openSite(t, { tab: "lab" });
  await page.click("text=Does optional trumping");
  await expectText(
    page,
    "#verdict",
    /^Dealer’s left takes .* when trumping is a duty than when .* edge .* \+0\.70 against \+1\.21/,
  );
  await page.selectOption("#rule-A0", "4");
  await page.selectOption("#rule-A4", "none");
  await page.fill("#lab-deals", "5 000");
  await page.click("#lab-run");
  await expectText(page, "#lab-count", /: 5,000$/);
  await page.click("text=Copy link");
  const url = await clipboard(page);
  const opened = await openSite(t, { url: `${url}).` });
  await expectText(opened, "#verdict", await page.textContent("#verdict"));
  await opened.locator("text=Best deal").first().click();
  const { seats } = await simulate({ deals: 5000, rules: "players:4", trump: "none" });
  assert.equal(await dealersScore(opened), seats[0].histogram.findLastIndex(Boolean));
  for (const spoilt of [url.slice(0, -9), url.replace("highest", "strategy")])
    await expectText(await openSite(t, { url: spoilt }), "body", /This link is damaged/);
});

test("a ladder ranks two versions of the user's strategy among the built-in ones", async (t) => {
  const page = await openSite(t, { tab: "lab" });
  await page.selectOption("#own-new", "copy");
  await write(page, "(v) => v.hand.findLast((card) => v.legal.includes(card))");
  await page.click("#mode-ladder");
  await page.selectOption("#lab-aim", "fewer");
  await page.fill("#lab-deals", "200");
  await page.click("#lab-run");
  await expectText(page, "#verdict", /“Fair expert: fewest points” does best.*solver/);
  await expectAccessible(page);
  const { rungs } = await ladder({ deals: 200, aim: "fewest" });
  const { mean } = rungs.find(({ strategy }) => strategy === "lowest").scores;
  await expectText(
    page,
    ".ladder li:has-text('My strategy 2') .mean",
    new RegExp(`^${mean.toFixed(2)}`),
  );
  await expectText(page, ".ladder li:nth-child(3) b", "My strategy");
  await page.click(".ladder li:nth-child(3) button");
  await expectText(page, "#origin", /in which Dealer scores/);
});

test("a run that fails part-way has no verdict, and one deal has no interval", async (t) => {
  const page = await openSite(t, { tab: "lab" });
  await page.selectOption("#lab-by", "");
  await page.fill("#lab-deals", "1");
  await page.click("#lab-run");
  await expectText(page, "#verdict", /too few deals/);
  await expectText(page, ".estimate", /^\d+\.00$/);
  await write(page, "let turns = 0; (v) => (turns++ < 5000 ? v.legal[0] : 7)");
  await page.click("text=Measure it");
  await expectText(page, "#editor-problem", /It returned 7/);
  assert.equal(await page.isVisible("#verdict"), false);
});

test("fair experts are opponents, and give the hints while hands are hidden", async (t) => {
  const page = await openSite(t, { tab: "what-if" });
  await page.locator("#table").evaluate((table) => table.setAttribute("speed", "100"));
  await page.selectOption("#strategy-1", "fair-most");
  await page.selectOption("#seat", "2");
  await page.click("text=Show best and worst outcomes");
  await expectText(page, "#outcome", /a fair expert expects .*\d+–\d+/);
  await page.selectOption("#strategy-1", "highest");
  await expectText(page, "#outcome", /a fair expert expects/);
  await page.check("#show-hands");
  await expectText(page, "#outcome", /your final score can be/);
});

test("an experiment that was saved with numbers and `custom` opens whole", async (t) => {
  const page = await openSite(t);
  await page.evaluate(() => {
    const versus = Array(4).fill("random");
    const plan = { game: "high-card", strategies: versus.with(1, "custom"), versus };
    const saved = { ...plan, deals: 2500, seed: 7, aim: "fewer" };
    localStorage.setItem("tricktable.lab", JSON.stringify(saved));
  });
  await page.click("#tab-lab");
  const values = ["game", "A1", "B1", "deals", "seed", "aim"].map((id) =>
    page.inputValue(`#lab-${id}`),
  );
  assert.deepEqual(await Promise.all(values), [
    "high-card",
    "strategy",
    "random",
    "2,500",
    "7",
    "fewer",
  ]);
  await page.click("#lab-run");
  await expectText(page, "#verdict", /^For Player 2, “My strategy” is better than “Random”/);
});
