import assert from "node:assert/strict";
import { test } from "node:test";
import { init, judge, shuffle } from "tricktable";
import {
  clipboard,
  expectText,
  goTo,
  openArticle,
  openSite,
  paste,
  pressCard,
} from "../support/browser.js";
import { SAMPLE, SAMPLE_LINE } from "../support/decks.js";

await init();
const CAPTION = "#table [aria-live]";
const BANNER = "#table [part=rules]";
const WHIST = "players:4,follow:suit,points:tricks";
const lineOf = (text, options) => judge(text, options).slice(0, -1);
const replayOn = (page, selector = "#table") =>
  page.locator(selector).evaluate(async (table) => (await table.ready) ?? table.replay);

const POSITION = `Dealer: AS 5H
Left: KD 2H
Second left: AD 9H
Second right: 2C QH
Right: 5C 3S`;

/** The link and the snippet must each give the game on the table. */
async function expectShared(t, page) {
  const expected = await replayOn(page);
  await page.click("#tab-share");
  const linked = await openSite(t, { url: await page.inputValue("#share-link") });
  assert.deepEqual(await replayOn(linked), expected);
  const article = await openArticle(t, await page.inputValue("#share-html"));
  assert.deepEqual(await replayOn(article, "trick-table"), expected);
}

test("a position asks for its trump, plays, says how it was read, and is shared", async (t) => {
  const page = await openSite(t);
  await paste(page, "#deal", POSITION);
  await page.click(".offers >> text=Trump: clubs");
  await expectText(page, "#judge-line", "  0  0  0  0 28");
  await expectText(page, "#reading", /^Five hands of 2 cards, seated by their labels/);
  assert.equal(await page.locator("#sheet tbody tr").count(), 2);
  assert.equal(await page.isVisible("text=Copy as a judge’s deck"), false);
  await page.reload();
  await page.click("#tab-what-if");
  await page.click("#preset-whist");
  await expectText(page, "#what-if .problem", /fix the number of players/);
  await expectText(page, "#judge-line", "  0  0  0  0 28");
  await expectShared(t, page);
});

test("every example plays, and full hands are copied as the deck that deals them", async (t) => {
  const page = await openSite(t);
  const names = await page
    .locator("#examples option[value]:not([value=''])")
    .evaluateAll((options) => options.map(({ value }) => value));
  for (const name of [...names, "hands"]) {
    await page.selectOption("#examples", name);
    await expectText(page, "#reading", /\w/);
    assert.deepEqual(
      await page.locator("#stale, #deal-refusal, #deal-problems").allTextContents(),
      ["", "", ""],
      name,
    );
  }
  await page.click("text=Copy as a judge’s deck");
  assert.match(await clipboard(page), /^((\w\w ){12}\w\w\n){4}#\n$/);
  assert.equal(lineOf(await clipboard(page)), SAMPLE_LINE);
});

test("each reading of a doubtful text is a button, and a text about High Card offers a shuffle", async (t) => {
  const page = await openSite(t);
  const numbered = POSITION.split("\n").map((line, index) =>
    line.replace(/.*:/, `Player ${index + 1}:`),
  );
  await paste(page, "#deal", `${numbered.join("\n")}\nTrump: C`);
  await page.click(".offers >> text=Player 1 deals");
  await expectText(page, "#judge-line", "  0  0  0  0 28");
  await page.click("text=Read it afresh");
  await page.click(".offers >> text=Player 5 deals");
  await page.waitForFunction(() => document.querySelector("#table").replay.hands[0].includes("5C"));
  await expectShared(t, page);

  await page.focus("#deal");
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type(`${numbered.join("\n")}\nTrump: C`);
  await expectText(page, ".offers", /Player 1 deals/);

  await page.click("#deal-clear");
  await paste(
    page,
    "#deal",
    "甲乙丙丁四人玩扑克牌，一副牌 54 张，含大王和小王，每人 13 张，比大小。",
  );
  await page.click(".offers >> text=Shuffle");
  await expectText(page, "#sheet thead", /甲/);
});

test("a shuffled game of High Card pastes back from the box as the same game, with no talk of a judge", async (t) => {
  const page = await openSite(t);
  await page.fill("#seed", "12");
  await page.selectOption("#game", "high-card");
  await expectText(page, "#sheet thead", /甲/);
  assert.doesNotMatch(await page.textContent("#scores"), /judge/i);
  const summary = ({ names, tricks }) => [
    names,
    tricks.map(({ plays }) => plays.map(({ card }) => card)),
  ];
  const other = await openSite(t);
  await paste(other, "#deal", await page.inputValue("#deal"));
  await expectText(other, "#sheet thead", /甲/);
  assert.deepEqual(summary(await replayOn(other)), summary(await replayOn(page)));
});

test("the whole page follows the rules in force, from deal to deal, until UVa 181's are chosen", async (t) => {
  const page = await openSite(t, { tab: "what-if" });
  await page.selectOption("#strategy-4", "lowest");
  await page.click("#preset-whist");
  await expectText(page, "#judge-line", lineOf(SAMPLE, { rules: WHIST }));
  await expectText(page, BANNER, /four players/);
  await expectText(page, "#scoring", /Each trick/);
  assert.doesNotMatch(await page.textContent("#scores"), /judge|correct program/);
  assert.equal(await page.locator("#sheet tbody td").count(), 52);
  await page.click("#show-rules");
  await expectText(page, "#rules-in-force", /Four players get 13.*trumping is a choice/);
  await page.keyboard.press("Escape");

  await page.click("text=Change one rule at a time");
  await page.selectOption("#rule-players", "3");
  await page.selectOption("#trump", "none");
  const rules = WHIST.replace("4", "3");
  await expectText(page, "#judge-line", lineOf(SAMPLE, { rules, trump: "none" }));
  await expectShared(t, page);
  assert.match(await page.inputValue("#share-link"), /#v=2&.*rules=/);

  await page.fill("#seed", "9");
  await page.click("#shuffle");
  await expectText(page, "#judge-line", lineOf(shuffle({ seed: 9 }), { rules }));
  await paste(page, "#deal", SAMPLE);
  await expectText(page, "#judge-line", lineOf(SAMPLE, { rules }));
  await page.click("#tab-what-if");
  await page.click("#house-rules >> text=UVa 181");
  await expectText(page, "#judge-line", SAMPLE_LINE);
  await expectText(page, BANNER, "");
  await expectText(page, "#result", /^The judge’s line/);
});

test("hands that the rules in force don't fit play under the usual ones, and say so", async (t) => {
  const page = await openSite(t, { tab: "what-if" });
  await page.click("#preset-whist");
  await paste(page, "#deal", `${POSITION}\nTrump: C`);
  await expectText(page, BANNER, "");
  await expectText(page, "#deal-extras", /house rules don’t fit/);
  await paste(page, "#deal", SAMPLE);
  await expectText(page, "#deal-extras", "");

  await page.click("#preset-whist");
  await page.click("#house-rules >> text=UVa 181");
  await paste(page, "#deal", `${POSITION}\nTrump: C`);
  await expectText(page, "#reading", /hands/);
  await expectText(page, "#deal-extras", "");
});

test("a card picked by hand at the solver's or a function's seat is said to be so", async (t) => {
  for (const strategy of ["most", "custom"]) {
    const page = await openSite(t, { tab: "what-if" });
    await page.selectOption("#strategy-2", strategy);
    await page.waitForURL(new RegExp(strategy));
    await page.click("text=Play another card");
    const other = await page.locator("#table").evaluate(({ replay }) => {
      const { legal, card } = replay.tricks[0].plays[1];
      return legal.find((one) => one !== card);
    });
    await goTo(page, "1.2");
    await pressCard(page, other);
    await expectText(page, CAPTION, /chosen by hand|set in advance/);
    const { tricks } = await replayOn(page);
    const reasons = tricks
      .flatMap(({ plays }) => plays.filter(({ seat }) => seat === 2))
      .map(({ reason }) => reason);
    assert.notEqual(reasons[0], strategy);
    assert.ok(reasons.includes(strategy), `${reasons}`);
  }
});
