// The rules, and Learn as a student uses it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  clipboard,
  expectAccessible,
  expectText,
  openArticle,
  openLesson,
  openSite,
  stepOf,
} from "../support/browser.js";
import { CLAIMS } from "../support/claims.js";

const tables = (page) => page.locator("#learn trick-table");
const beside = (id) => `#learn section:has(#${id})`;

for (const article of Object.keys(CLAIMS)) {
  test(`each question of ${article} is on show, and can be answered by keyboard`, async (t) => {
    const page = await openLesson(t, article);
    const asking = await page.locator("#learn trick-table[quiz]").all();
    assert.ok(asking.length >= 3);
    for (const table of asking) {
      for (const id of (await table.getAttribute("quiz")).split(" ")) {
        const { kind, seat, card, trump } = await table.evaluate(({ show, replay }, id) => {
          return { ...show.steps.find((step) => step.id === id), trump: replay.trump };
        }, id);
        const choice = { trump, taken: `${seat}` }[kind];
        const answer = choice ? `[data-answer="${choice}"]` : `[role=button][data-card="${card}"]`;
        await table.locator(answer).press("Enter");
        assert.equal(await table.evaluate(({ step }) => step), id);
      }
    }
  });
}

test("a lesson's code follows its table, in the language chosen for every listing", async (t) => {
  const page = await openLesson(t, "hearts-program");
  const lit = `${beside("choosing")} [data-current]`;
  await page.locator("#choosing [data-card=QD]").press("Enter");
  await expectText(page, lit, /return highest\(hand, trump\);/);
  const python = page.locator(`${beside("choosing")} [value=py]`);
  await python.scrollIntoViewIfNeeded();
  const { y } = await python.boundingBox();
  await python.press("Enter");
  assert.ok(Math.abs((await python.boundingBox()).y - y) < 2);
  await page.locator("#choosing [data-card='9D']").press("Enter");
  await expectText(page, lit, /return highest\(of_suit\(hand, led\)\)\n/);
  await expectText(page, `${beside("dealing")} [data-current]`, /append\(deck\[i\]\)/);

  await page.click(`${beside("dealing")} .prose summary`);
  await page.press(`${beside("dealing")} .prose a`, "Enter");
  assert.equal(await stepOf(page, "#dealing"), "deal.8");
});

test("the rules lead to the program, and the program to Check my answer", async (t) => {
  const page = await openLesson(t, "high-card");
  await page.press("[data-opens]", "Enter");
  await expectText(page, "#learn h2", "Program High Card");
  await page.locator("#learn-program:focus").waitFor();
  await page.getByText("Show the whole program").click();
  await page.locator("#learn section:last-child").getByRole("button", { name: "Copy" }).click();
  await page.getByText("Copied").waitFor();
  assert.match(await clipboard(page), /^#include <algorithm>\n.*int main\(\) {.*}\n$/s);
  await page.press("[data-opens]", "Enter");
  await page.locator("#tab-check[aria-selected=true]:focus").waitFor();
});

test("the races run to their ends, and count what they show", async (t) => {
  const page = await openLesson(t, "high-card-program");
  const [shuffling, playing] = await page.locator("#learn .race").all();
  const counts = (race) => race.locator(".count").allTextContents();
  await shuffling.getByRole("button", { name: "One step" }).press("Enter");
  assert.deepEqual(await counts(shuffling), [
    "Swaps: 1. Settled: 1 of 54.",
    "Draws: 1. Settled: 1 of 54.",
  ]);
  await page.clock.install();
  await shuffling.getByRole("button", { name: "Play" }).click();
  await playing.getByRole("button", { name: "Play" }).click();
  await page.clock.runFor(120_000);
  const [swaps, draws] = await counts(shuffling);
  assert.equal(swaps, "Swaps: 53. Settled: 54 of 54.");
  assert.match(draws, /^Draws: \d+\. Settled: 54 of 54\.$/);
  const played = await playing.locator(".played").last().locator("span").allTextContents();
  const repeats = played.length - new Set(played).size;
  assert.deepEqual(await counts(playing), [
    "Played: 13. Repeats: 0.",
    `Played: 13. Repeats: ${repeats}.`,
  ]);
  assert.equal(await playing.locator(".played .wasted").count(), repeats);
  assert.equal(await page.getByRole("button", { name: "Pause" }).count(), 0);
});

test("Reload returns to the same place in the same course, with the same parts open", async (t) => {
  const page = await openLesson(t, "hearts-program", { viewport: { width: 360, height: 740 } });
  for (const at of [1, 2, 3]) await page.locator(".mistake > summary").nth(at).click();
  const table = page.locator("#discard-right");
  await table.evaluate((table) => table.scrollIntoView({ block: "center" }));
  await page.waitForFunction(() => {
    const { learn } = JSON.parse(sessionStorage["tricktable.value.desk"]);
    const section = document.querySelector("#learn section:has(.mistake)");
    return learn?.top === section.getBoundingClientRect().top;
  });
  const { y } = await table.boundingBox();
  await page.reload();
  await page.waitForFunction((y) => {
    return Math.abs(document.querySelector("#discard-right")?.getBoundingClientRect().y - y) < 8;
  }, y);
});

test("a switch of language or theme reaches every table, and keeps its place", async (t) => {
  const page = await openLesson(t, "hearts-program");
  await page.click("#learn-rules");
  await page.locator('#discarding [data-answer="4"]').click();
  await page.selectOption("#language", "zh");
  await page.selectOption("#theme", "dark");
  await expectText(page, "#learn h2", /^红心/);
  await expectText(page, "#discarding [aria-live]", /小小的 5♦/);
  await page.click("#learn-program");
  await expectText(page, "#learn .listing pre", /一张牌就是它的写法/);
  await expectText(page, "#ranks [aria-live]", /^大家都出过牌了。谁/);
  const themes = await tables(page).evaluateAll((all) => all.map((t) => t.getAttribute("theme")));
  assert.deepEqual(new Set(themes), new Set(["dark"]));
});

test("the HTML behind a table draws the same table in another page", async (t) => {
  const page = await openLesson(t, "hearts");
  const figure = page.locator("#learn .figure:has(#discarding)");
  await figure.locator("summary").click();
  await figure.getByRole("button", { name: "Copy" }).click();
  await figure.getByText("Copied").waitFor();
  const lines = await clipboard(page);
  assert.equal(lines, await figure.locator("pre").textContent());
  assert.match(lines, /^<script src="tricktable.js"><\/script>\n<trick-table .*<\/trick-table>$/s);
  const article = await openArticle(t, lines);
  await article.click('[data-answer="4"]');
  await expectText(article, "trick-table [aria-live]", /A mere 5♦ takes it/);
});

test("the rules cover both games, close three ways and lead to the tutorial", async (t) => {
  const page = await openSite(t);
  for (const close of [
    () => page.keyboard.press("Escape"),
    () => page.mouse.click(5, 5),
    () => page.getByRole("button", { name: "Close" }).click(),
  ]) {
    await page.click("#show-rules");
    await expectText(page, "#rules[open]", /not the ordinary four-player game.*High Card/s);
    await close();
    await page.locator("#rules").waitFor({ state: "hidden" });
  }
  await page.selectOption("#language", "zh");
  await page.click("#show-rules");
  await expectText(page, "#rules[open]", /不是常见的四人红心大战.*比大小/s);
  await page.click("#rules .primary");
  await expectText(page, "#learn h2", /^红心/);
});

test("no lesson has an id that another tab uses", async (t) => {
  const page = await openSite(t);
  for (const tab of ["what-if", "share", "check", "lab"]) {
    await page.click(`#tab-${tab}`);
    await page.locator(`#${tab} > *`).first().waitFor();
  }
  const ids = await page.locator("[id]").evaluateAll((all) => all.map(({ id }) => id));
  const taken = Object.values(CLAIMS)
    .flatMap(Object.keys)
    .filter((id) => ids.includes(id));
  assert.deepEqual(taken, []);
});

test("the one-file site has them too", async (t) => {
  const page = await openLesson(t, "hearts", { url: pathToFileURL("dist/tricktable.html").href });
  await expectText(page, "#puzzle [aria-live]", /^Your turn/);
  await page.click("#show-rules");
  await expectText(page, "#rules h2", "The rules");
});

for (const [article, colorScheme, locale, width] of [
  ["hearts", "light", "en", 1280],
  ["hearts-program", "light", "en", 360],
  ["high-card-program", "dark", "zh", 360],
]) {
  test(`axe finds nothing, and nothing overflows: ${article}, ${width} px`, async (t) => {
    const viewport = { width, height: 800 };
    const page = await openLesson(t, article, { colorScheme, locale, viewport });
    await tables(page).evaluateAll((all) => all.map((table) => table.pause()));
    await page
      .locator("#learn details")
      .evaluateAll((all) => all.map((details) => details.toggleAttribute("open", true)));
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= width);
    await expectAccessible(page);
    await page.click("#show-rules");
    await page.locator("#rules[open]").waitFor();
    await expectAccessible(page);
  });
}
