// Watch's Code panel: whether its programs are right, and whether what it lights is true.

import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnose, init, judge, replay, shuffle } from "../../lib/index.js";
import { startEngine } from "../../www/engine/full.js";
import { withOptions } from "../../www/engine/options.js";
import { SAMPLE } from "../../www/site/deal/examples.js";
import { clipboard, expectAccessible, expectText, goTo, openSite } from "../support/browser.js";
import { program } from "../support/programs.js";

/** Both of the rare cases below come soon after these. */
const FIRST_SEED = { cpp: 3407, py: 2994 };
const JOKERS_MEET = /20[KQ],.*20[KQ],/;
const SHARED_WIN = /: [甲乙丙丁] [甲乙丙丁]\n$/;

await init();
const engine = await startEngine();
const stepsOf = (deal, index) =>
  withOptions(engine, { deal, index }, (options) => options.show().steps);
const lit = (page) => page.locator("#code-panel [data-current]").allTextContents();
const values = (page) => page.locator("#code-panel dd").allTextContents();

async function openCode(t, options) {
  const page = await openSite(t, options);
  await page.click("#show-code");
  await page.locator("#code-panel .line").first().waitFor();
  return page;
}

/** The text that Copy gives, which must be the text on show, and each line's `data-when`. */
async function copyListing(page, language) {
  await page.click(`#code-panel [value=${language}]`);
  await page.click("#code-panel .bar > [aria-live]");
  await page
    .locator("#code-panel .bar")
    .getByText(/Copied|已复制/)
    .waitFor();
  const text = await clipboard(page);
  assert.equal(text, await page.textContent("#code-panel pre"));
  const lines = page.locator("#code-panel .line");
  return { text, whens: await lines.evaluateAll((all) => all.map((line) => line.dataset.when)) };
}

/** A line that is lit at some steps must have run a whole number of times for each. */
function assertLitLinesRan(whens, counts, steps) {
  const litAt = whens.map((when = "") =>
    steps.filter(({ kind, reason }) => when.split(" ").some((one) => [kind, reason].includes(one))),
  );
  for (const [at, { length }] of litAt.entries()) {
    const count = counts[at + 1];
    if (whens[at]) assert.equal(count % length, 0, `Line ${at + 1}: ${count} runs, ${length} lit`);
  }
  assert.equal(new Set(litAt.flat()).size, steps.length, "Some step lights no line");
}

for (const locale of ["en", "zh"]) {
  for (const language of ["cpp", "py"]) {
    test(`Hearts in ${language} agrees with the judge, in ${locale}`, async (t) => {
      const { text, whens } = await copyListing(await openCode(t, { locale }), language);
      const { run, counts } = program(t, language, text);
      const few = shuffle({ seed: 15, count: 7 });
      assert.equal(run(few), judge(few));
      const steps = [...Array(7).keys()].flatMap((index) => stepsOf(few, `${index}`));
      assertLitLinesRan(whens, counts(), steps);
      const tricky = withOptions(engine, {}, (options) => options.tricky());
      const many = shuffle({ seed: 181, count: 100 });
      for (const input of [SAMPLE, tricky, many, many.replaceAll("\n", "\r\n")])
        assert.equal(run(input), judge(input));
    });

    test(`High Card in ${language} prints true games, in ${locale}`, async (t) => {
      const page = await openSite(t, { locale });
      await page.selectOption("#game", "high-card");
      await page.click("#shuffle");
      await page.click("#show-code");
      await expectText(page, "#code-panel pre", /ABCDQK/);
      const { text, whens } = await copyListing(page, language);
      const { run, counts } = program(t, language, text);
      const prints = [];
      const lacks = (rare) => !prints.some((print) => rare.test(print));
      while (prints.length < 3 || [JOKERS_MEET, SHARED_WIN].some(lacks)) {
        const print = run("", FIRST_SEED[language] + prints.length);
        const { tone, checked } = diagnose(print);
        assert.equal(tone, "right", print);
        for (const claim of ["deck", "hands", "leftover", "winners", "points", "totals", "teams"])
          assert.ok(checked.includes(claim), `${claim}\n${print}`);
        const { names, scores } = replay(print);
        const winners = names.filter((_, seat) => scores[seat] === Math.max(...scores));
        assert.ok(print.endsWith(`: ${winners.join(" ")}\n`), print);
        assert.ok(prints.push(print) < 2000, "The rare cases never come");
      }
      assertLitLinesRan(
        whens,
        counts(),
        prints.flatMap((print) => stepsOf(print)),
      );
    });
  }
}

test("the panel is fetched when it is opened, follows the table and survives Reload", async (t) => {
  const page = await openSite(t, { viewport: { width: 1366, height: 768 } });
  assert.equal(await page.locator("#code-panel *").count(), 0);
  await goTo(page, "1.1");
  await page.press("#show-code", "Enter");
  await page.locator("#code-panel pre:focus").waitFor();
  assert.match((await lit(page)).join(""), /highest\(hand, trump\).*leader = winner/s);

  const steps = stepsOf(SAMPLE);
  const ruff = steps.find(({ kind }) => kind === "ruff");
  await page.click("#code-panel [value=py]");
  await goTo(page, ruff.id);
  const expected = [replay(SAMPLE).trump, `${ruff.leader}`, ruff.best, ruff.scores.join(" ")];
  assert.deepEqual(await values(page), expected);
  assert.match((await lit(page))[0], /return highest\(of_suit\(hand, trump\)\)/);
  for (const step of ["deal.3", ruff.id, "end", "start", "trump"]) {
    await goTo(page, step);
    const line = await page.locator("#code-panel [data-current]").first().boundingBox();
    const pane = await page.locator("#code-panel pre").boundingBox();
    assert.ok(line.y >= pane.y && line.y + line.height <= pane.y + pane.height, step);
  }

  await page.click("#tab-share");
  assert.ok(await page.isHidden("#code-panel"));
  await page.click("#tab-watch");
  await page.reload();
  await expectText(page, "#code-panel [data-current]", /highest\(\[deck\[50\]/);
  await page.getByRole("button", { name: "Close" }).press("Enter");
  await page.locator("#show-code:focus").waitFor();
  assert.ok(await page.isHidden("#code-panel"));
});

test("it lights nothing, and says why, when the table's game is not the program's", async (t) => {
  const page = await openCode(t);
  const link = new URL(page.url());
  await page.waitForURL(/deck=/);
  const deck = page.url().match(/deck=.*/)[0];
  const follow = (fields) =>
    page.goto(`${link.origin}${link.pathname}#v=1&step=1.1&${fields}${deck}`);
  const type = (text) => page.fill("#deal", text);
  const { hands, trump } = replay(SAMPLE);
  const seats = ["Dealer", "Left", "Second left", "Second right", "Right"];
  const held = (size) =>
    seats.map((seat, at) => `${seat}: ${hands[at].slice(0, size).join(" ")}\n`);
  for (const [change, why] of [
    [() => follow("trump=H&"), /trump was set by hand/],
    [() => follow("strategies=highest,lowest,highest,highest,highest&"), /not chosen as/],
    [() => follow("seat=2&"), /not chosen as/],
    [() => type(`Rules: follow:suit\n${held(10).join("")}`), /house rules/],
    [() => type(`${held(2).join("")}Trump: ${trump}`), /from a position/],
    [() => type(`${held(10).join("")}Lead: Dealer`), /set by hand|from a position/],
  ]) {
    await change();
    await expectText(page, "#code-remark", why);
    assert.deepEqual([await lit(page), await values(page)], [[], []]);
    await follow("");
    await expectText(page, "#code-remark", "");
    await expectText(page, "#code-panel [data-current]", /highest\(hand, trump\)/);
  }
});

for (const [colorScheme, locale, width] of [
  ["light", "en", 1366],
  ["dark", "zh", 360],
]) {
  test(`axe finds nothing, and nothing overflows: ${colorScheme}, ${width} px`, async (t) => {
    const page = await openCode(t, { colorScheme, locale, viewport: { width, height: 768 } });
    await goTo(page, "3.2");
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= width);
    await expectAccessible(page);
  });
}
