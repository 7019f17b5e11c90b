// The rules and the tutorials, and whether their tables show what their prose says.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { init, solve } from "../../lib/index.js";
import {
  clipboard,
  expectAccessible,
  expectText,
  openArticle,
  openSite,
} from "../support/browser.js";

/** For each lesson: the steps that it is about, the sentences that they must say, and the facts
 * that the prose and the captions must share, in any language. The last lesson is the puzzle. */
const LESSONS = {
  hearts: [
    ["deal.1 deal.5", "deal", "4♦ 3♣"],
    ["trump", "trump.tie", "9♠ 9♦"],
    ["1.1 1.5 1", "play.follow win.led-suit", "K♦ A♦"],
    ["2.1", "why.lead-tie-trump", "A♠"],
    ["4.1 4.3 4.4 4", "play.ruff play.overruff win.highest-trump", "Q♦ 6♠ 8♠"],
    ["8.2 8", "play.discard win.led-suit", "5♦ J♥ 10♥ 6♥ 27"],
    ["end", "end.suit", ""],
    ["turn", "turn.lead", ""],
  ],
  "high-card": [
    ["shuffle seats", "shuffle.deck seats.deck", "乙 丙 丁 甲"],
    ["leftover", "leftover", "11♦ 3♥"],
    ["1.1 1", "why.random win.highest-card", "6♠ 14"],
    ["3", "win.tie", "12♠ 29"],
    ["6", "win.jokers", "66"],
    ["end", "end.winner end.teams end.rounds", "丁 132 164 226"],
    ["turn", "turn.free", "甲"],
  ],
};
const GAMES = Object.keys(LESSONS);
const PUZZLE = "#learn section:last-child";

const words = (text) => text.split(" ").filter(Boolean);
const tables = (page) => page.locator("#learn trick-table");

async function choose(page, game) {
  await page.click(`#learn-${game}`);
  await tables(page).evaluateAll((all) => Promise.all(all.map((table) => table.ready)));
}

/** Walks a lesson's table through some steps, as far as its `from` and `to` allow. */
function visit(section, ids) {
  const table = section.querySelector("trick-table");
  const opening = table.hasAttribute("autoplay") ? undefined : table.step;
  const seen = ids.map((id) => {
    table.pause();
    table.step = id;
    const { say } = table.show.steps.find((step) => step.id === table.step);
    const caption = table.shadowRoot.querySelector("[aria-live]").textContent;
    return { id: table.step, say, caption };
  });
  return { prose: section.querySelector(".prose").textContent, opening, seen };
}

for (const game of GAMES) {
  const file = (language) => `locales/${language}/${game}.md`;
  const languages = readdirSync("locales").filter((language) => existsSync(file(language)));

  test(`every translation of ${game} has the same deck and tables`, () => {
    const read = (language) =>
      readFileSync(file(language), "utf8").match(/```[^`]+```|<trick-table.*/g);
    assert.ok(languages.includes("zh"));
    for (const language of languages) assert.deepEqual(read(language), read("en"), language);
  });

  for (const language of languages) {
    test(`each table of ${game} shows its lesson, in ${language}`, async (t) => {
      const page = await openSite(t, { tab: "learn", locale: language });
      await choose(page, game);
      assert.equal(await page.getAttribute("#learn article", "lang"), language);
      const sections = await page.locator("#learn section").all();
      assert.equal(sections.length, LESSONS[game].length);
      for (const [index, section] of sections.entries()) {
        const [ids, codes, facts] = LESSONS[game][index].map(words);
        const { prose, opening, seen } = await section.evaluate(visit, ids);
        const captions = seen.map(({ caption }) => caption).join(" ");
        const said = JSON.stringify(seen.map(({ say }) => say));
        assert.deepEqual(
          seen.map(({ id }) => id),
          ids,
        );
        if (opening) assert.equal(opening, ids.at(-1));
        for (const code of codes) assert.ok(said.includes(`"${code}"`), `${code}: ${captions}`);
        for (const fact of facts) {
          assert.ok(prose.includes(fact) && captions.includes(fact), `${fact}: ${captions}`);
        }
      }
    });
  }
}

/** The puzzle's prose, and what the solver makes of its table. */
async function examinePuzzle(page) {
  const table = page.locator(`${PUZZLE} trick-table`);
  const [deal, seat, plays] = await table.evaluate((table) => [
    table.textContent,
    +table.getAttribute("seat"),
    table.getAttribute("plays")?.split(","),
  ]);
  await init();
  const prose = await page.textContent(`${PUZZLE} .prose`);
  const usual = await tables(page)
    .first()
    .evaluate((table) => table.replay.scores);
  return { table, prose, usual, ...solve(deal, { seat, plays }) };
}

test("the Hearts puzzle's answer, played by hand, scores the fewest points possible", async (t) => {
  const page = await openSite(t, { tab: "learn" });
  await choose(page, "hearts");
  const { table, prose, usual, fewest } = await examinePuzzle(page);
  assert.match(prose, new RegExp(`ends on ${usual[4]}\\..*away with ${fewest}\\?.*7♠.*2♣`, "s"));
  const line = await tables(page)
    .first()
    .evaluate((table) => table.show.line);
  assert.equal(await page.textContent("#learn section .prose pre"), `${line}\n`);

  await table.evaluate((table) => table.setAttribute("speed", "100"));
  for (const card of ["7S", "2C", "5D", "3D"]) {
    await table.locator(`[role=button][data-card="${card}"]`).press("Enter");
  }
  await expectText(page, `${PUZZLE} trick-table [aria-live]`, /game is over/);
  assert.equal(await table.evaluate((table) => table.replay.scores[4]), fewest);
});

test("the High Card puzzle's figures are true, and its hint reaches the goal", async (t) => {
  const page = await openSite(t, { tab: "learn" });
  await choose(page, "high-card");
  const { prose, usual, most } = await examinePuzzle(page);
  const names = await tables(page)
    .first()
    .evaluate((table) => table.replay.names);
  assert.match(
    await page.textContent("#learn section"),
    new RegExp(`gives ${names.join("\\W+(and )?")}`),
  );
  assert.match(prose, new RegExp(`brings you ${usual[3]} .*Perfect play scores ${most}\\.`, "s"));
  const hinted = await tables(page)
    .first()
    .evaluate((table) => {
      table.setAttribute("strategies", "random,random,random,cheapest-win");
      return table.replay.scores[3];
    });
  assert.ok(hinted >= +prose.match(/reach (\d+)\?/)[1], `The hint scores ${hinted}`);
});

test("a switch of language or theme reaches every table, and keeps its place", async (t) => {
  const page = await openSite(t, { tab: "learn" });
  await choose(page, "high-card");
  await choose(page, "hearts");
  const discard = "#learn section:nth-of-type(6) trick-table";
  await page.locator(`${discard} [data-do=previous]`).click();
  await page.selectOption("#language", "zh");
  await page.selectOption("#theme", "dark");
  await expectText(page, "#learn h2", /^红心/);
  await expectText(page, `${discard} [aria-live]`, /垫牌 6♥/);
  await choose(page, "high-card");
  await expectText(page, "#learn h2", /^比大小/);
  await expectText(page, `${PUZZLE} trick-table [aria-live]`, /^轮到你/);
  const themes = await tables(page).evaluateAll((all) => all.map((t) => t.getAttribute("theme")));
  assert.deepEqual(new Set(themes), new Set(["dark"]));
});

test("the two lines behind a table draw the same table in another page", async (t) => {
  const page = await openSite(t, { tab: "learn" });
  const figure = page.locator("#learn .figure").nth(5);
  await figure.locator("summary").click();
  await figure.getByRole("button", { name: "Copy" }).click();
  await figure.getByText("Copied").waitFor();
  const lines = await clipboard(page);
  assert.equal(lines, await figure.locator("pre").textContent());
  assert.match(lines, /^<script src="tricktable.js"><\/script>\n<trick-table .*<\/trick-table>$/);
  const caption = await figure.locator("trick-table [aria-live]").textContent();
  assert.match(caption, /27/);
  await expectText(await openArticle(t, lines), "trick-table [aria-live]", caption);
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

test("the one-file site has them too", async (t) => {
  const url = pathToFileURL("dist/tricktable.html").href;
  const page = await openSite(t, { url, tab: "learn" });
  await expectText(page, `${PUZZLE} trick-table [aria-live]`, /^Your turn/);
  await page.click("#show-rules");
  await expectText(page, "#rules h2", "The rules");
});

for (const [game, colorScheme, locale, width] of [
  ["hearts", "light", "en", 1280],
  ["high-card", "dark", "zh", 360],
]) {
  test(`axe finds nothing, and nothing overflows: ${game}, ${colorScheme}, ${width} px`, async (t) => {
    const viewport = { width, height: 800 };
    const page = await openSite(t, { tab: "learn", colorScheme, locale, viewport });
    await choose(page, game);
    await tables(page).evaluateAll((all) => all.map((table) => table.pause()));
    for (const summary of await page.locator(`${PUZZLE} summary`).all()) await summary.click();
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= width);
    await expectAccessible(page);
    await page.click("#show-rules");
    await page.locator("#rules[open]").waitFor();
    await expectAccessible(page);
  });
}
