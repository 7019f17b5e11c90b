// The element's attributes, text and events.

import assert from "node:assert/strict";
import { test } from "node:test";
import { expectText, goTo, openArticle } from "../support/browser.js";
import { SAMPLE } from "../support/decks.js";
import { cards, set, TABLE, table } from "../support/element.js";

test("each game has its named steps, with every card at each, and events tell of them", async (t) => {
  const page = await openArticle(
    t,
    `${table()}<trick-table game="high-card" seed="1"></trick-table>`,
  );
  const [hearts, highCard] = await page.locator(TABLE).evaluateAll((tables) =>
    tables.map((table) => {
      const [events, counts] = [[table.step], new Set()];
      table.addEventListener("stepchange", ({ detail }) => events.push(detail.step));
      table.addEventListener("ended", () => events.push("ended"));
      for (let step = 0; step < 200; step++) {
        table.next();
        counts.add(table.shadowRoot.querySelectorAll('[part="card"][data-card]').length);
      }
      return [...events, ...counts];
    }),
  );
  const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
  const deal = (count) => upTo(count).map((card) => `deal.${card}`);
  const tricks = (count, seats) =>
    upTo(count).flatMap((trick) => [...upTo(seats).map((turn) => `${trick}.${turn}`), `${trick}`]);
  assert.deepEqual(hearts, ["start", ...deal(50), "trump", ...tricks(10, 5), "end", "ended", 52]);
  assert.deepEqual(highCard, [
    "start",
    "shuffle",
    "seats",
    ...deal(52),
    "leftover",
    ...tricks(13, 4),
    "end",
    "ended",
    54,
  ]);
});

test("attributes are live", async (t) => {
  const page = await openArticle(t, table('step="1.2"'));
  assert.deepEqual((await cards(page, ".legal, .winning.card")).sort(), ["JS", "KS"]);
  await set(page, "names", "Ann,Bo,<img src=x onerror=alert(1)>,Di,Ed");
  await expectText(page, "[aria-live]", /^<img src=x onerror=alert\(1\)> must follow spades/);
  assert.equal(await page.locator("img").count(), 0);
  await set(page, "names", "");
  await set(page, "lang", "zh-CN");
  await expectText(page, "[aria-live]", /庄家左二有黑桃，必须跟牌/);
  await set(page, "strategies", "highest,highest,lowest,highest,highest");
  await expectText(page, "[aria-live]", /J♠：能出的最小的牌/);
  await set(page, "trump", "H");
  await set(page, "plays", "2C");
  await expectText(page, "[aria-live]", /4♣/);
  assert.equal(await page.locator(TABLE).evaluate((table) => table.replay.trump), "H");
});

test("a bad attribute is named in place, and the table works afterwards", async (t) => {
  const page = await openArticle(t, table('step="2"'));
  await page.evaluate(() =>
    document.addEventListener("dealerror", ({ detail }) =>
      document.body.setAttribute("data-error", detail.message),
    ),
  );
  for (const name of [
    "game",
    "seed",
    "step",
    "from",
    "to",
    "speed",
    "trump",
    "strategies",
    "plays",
    "seat",
    "names",
    "theme",
  ]) {
    for (const value of ["NaN", "1e300", "[object Object]"]) {
      await set(page, name, value);
      const message = await expectText(page, "[part=error]", new RegExp(`“${name}”`));
      assert.equal(await page.getAttribute("body", "data-error"), message);
      await set(page, name, "");
      await expectText(page, "[part=error]", "");
    }
  }
  await goTo(page, "3.1", TABLE);
  await expectText(page, "[aria-live]", /leads A♣/);
});

test("a deal survives Markdown, and a bad one says why", async (t) => {
  const lines = SAMPLE.split("\n");
  const wrapped = [
    `<p>${lines.join("<br>")}</p>`,
    `<pre><code>${SAMPLE}</code></pre>`,
    `<p>${lines.slice(0, 4).join("</p><p>")}</p><h1></h1>`,
  ];
  const page = await openArticle(
    t,
    [...wrapped, SAMPLE.replace("3C", "")]
      .map((text) => `<trick-table>${text}</trick-table>`)
      .join(""),
  );
  const scores = await page
    .locator(TABLE)
    .evaluateAll((tables) => tables.map((table) => table.replay?.scores[2]));
  assert.deepEqual(scores, [68, 68, 68, undefined]);
  assert.match(await page.locator("[part=error]").last().innerText(), /3C is missing/);
});

test("house rules are live and always named, and a position plays without a deal", async (t) => {
  const position =
    "Dealer: AS 5H\nLeft: KD 2H\nSecond left: AD 9H\nSecond right: 2C QH\nRight: 5C 3S\nTrump: C";
  const page = await openArticle(t, `<trick-table autoplay speed="100">${position}</trick-table>`);
  await expectText(page, "[aria-live]", /game is over/);
  const scores = () => page.locator(TABLE).evaluate((table) => table.replay.scores);
  assert.deepEqual(
    [await scores(), await page.isVisible("[part=rules]")],
    [[0, 0, 0, 0, 28], false],
  );
  await set(page, "rules", "points:tricks");
  await set(page, "view", "trick");
  await expectText(page, "[part=rules]:visible", "House rules: a point a trick");
  assert.deepEqual(await scores(), [0, 0, 0, 0, 2]);
});
