// Ordinary Hearts and bridge, on the page and in the embed.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  expectAccessible,
  expectText,
  goTo,
  openArticle,
  openFile,
  openSite,
  paste,
  pressCard,
} from "../support/browser.js";
import { BOARD, UNBROKEN } from "../support/records.js";

const CAPTION = "#table [aria-live]";
const lastStep = (page) => page.locator("#table").evaluate(({ show }) => show.steps.at(-1));
const faceUp = (page) => page.locator("#table [data-card]:not(.gone)").count();

/** Presses a card at the reader's turn, and waits for the game to take it. */
async function pick(page, card) {
  const before = JSON.stringify(await lastStep(page));
  await pressCard(page, card);
  await page.waitForFunction(
    (before) => JSON.stringify(document.querySelector("#table").show.steps.at(-1)) !== before,
    before,
  );
  await page.locator("#table").evaluate((table) => {
    table.pause();
    table.step = table.show.steps.at(-1).id;
  });
}

async function playOn(page) {
  for (let step = await lastStep(page); step.kind === "turn"; step = await lastStep(page))
    await pick(page, step.lit[0]);
}

test("a visitor passes and plays a hand against the experts, and shares it", async (t) => {
  const page = await openSite(t);
  await page.selectOption("#examples", "ordinary-hearts");
  await expectText(page, CAPTION, /choose 3 cards to pass to West/);
  assert.equal(await faceUp(page), 13);
  const [first, ...others] = (await lastStep(page)).hands[2];
  for (const card of [first, first, ...others.slice(0, 3)]) await pick(page, card);
  await goTo(page, "pass.2");
  await expectText(page, CAPTION, /East passes three cards to South/);
  await goTo(page, "turn");
  await playOn(page);
  await expectText(page, CAPTION, /Each heart taken scores 1/);
  const { pass, scores } = await page.locator("#table").evaluate((table) => table.replay);
  assert.deepEqual(pass.cards[2], others.slice(0, 3));

  await page.click("#tab-share");
  const url = await page.inputValue("#share-link");
  assert.match(url, /#v=3&/);
  const opened = await openSite(t, { url });
  await expectText(opened, "#judge-line", scores.map((score) => `${score}`.padStart(3)).join(""));

  await page.click("#tab-watch");
  await page.click("#shuffle");
  await expectText(page, CAPTION, /choose 3 cards/);
});

test("an illegal card is shown on the table with its rule, until the text is mended", async (t) => {
  const page = await openSite(t);
  await paste(page, "#deal", UNBROKEN);
  await expectText(page, "#deal-problems", /line 7, column 10/);
  await expectText(page, CAPTION, /West may not play A♥\. .*hearts are not broken/);
  assert.equal(await page.locator('#table [part~="marked"]').getAttribute("data-card"), "AH");
  await expectAccessible(page);
  await paste(page, "#deal", UNBROKEN.replace("2: AH", "2: AD"));
  await goTo(page, "2.1");
  await expectText(page, CAPTION, /A♦, as the record says/);
});

test("a file of boards gets a picker, and the reader takes over for all four seats", async (t) => {
  const page = await openSite(t);
  const unknown = BOARD.replace(/N:\S+ \S+/, "N:- -");
  await openFile(page, [BOARD, unknown, BOARD.replace("10", "9").replace("15", "16")].join("\n"));
  await expectText(page, "#output", /Board 15: 4♠ S =.*Board 16: 4♠ S −1/);
  await expectText(page, "#deal-problems", /the hands of North and East are not given/);
  await goTo(page, "call.3");
  await expectText(page, CAPTION, "Zoë bids 2♥. Explained as: 5+ ♠");
  await expectAccessible(page);

  await page.click("#tab-what-if");
  await goTo(page, "2.1");
  assert.equal(await page.locator("#what-if select:visible").count(), 1);
  await pick(page, "AD");
  await expectText(page, CAPTION, /Your turn, as West: follow diamonds/);
  await playOn(page);
  await expectText(page, "#outcome", /Trick 2 is the first that differs/);

  await page.click("#show-rules");
  await expectText(page, "#rules h2", "The rules of bridge");
});

test("the embed shows a board with its dummy, notes and questions, from any seat", async (t) => {
  const note = '<p data-step="contract">Count your losers.</p>';
  const attributes = 'id="table" step="contract" seat="2" hide="others" quiz="1.2"';
  const page = await openArticle(t, `<trick-table ${attributes}>${BOARD}${note}</trick-table>`);
  await expectText(page, CAPTION, "Count your losers.");
  assert.equal(await faceUp(page), 13);
  await goTo(page, "1.1");
  assert.equal(await faceUp(page), 27);
  await pressCard(page, "KS");
  await expectText(page, CAPTION, /Zoë holds hearts, the suit led/);
  await pressCard(page, "4H");
  await expectText(page, CAPTION, /Right!/);

  const lowestSeat = () =>
    page.locator('[part="seat"]').evaluateAll((seats) => {
      const tops = seats.map((seat) => seat.getBoundingClientRect().top);
      return tops.indexOf(Math.max(...tops));
    });
  assert.equal(await lowestSeat(), 2);
  await page.getByRole("button", { name: "Turn the table" }).click();
  assert.equal(await lowestSeat(), 3);
});

test("the embed lets the reader pass, and shows a game up to its illegal card", async (t) => {
  const page = await openArticle(
    t,
    '<trick-table id="table" game="ordinary-hearts" seat="0"></trick-table>',
  );
  for (const card of (await lastStep(page)).hands[0].slice(0, 3)) await pick(page, card);
  assert.equal((await lastStep(page)).phase, "trick");
  await page.getByRole("button", { name: "Take back my card" }).click();
  await expectText(page, CAPTION, /choose 1 more card/);

  await page.locator("#table").evaluate((table, deal) => {
    table.removeAttribute("seat");
    table.setAttribute("deal", deal);
  }, UNBROKEN);
  await expectText(page, CAPTION, /West may not play A♥/);
  await expectText(page, '#table [part="error"]', /line 7, column 10/);
});
