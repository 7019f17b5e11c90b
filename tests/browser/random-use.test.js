import assert from "node:assert/strict";
import { test } from "node:test";
import { init, shuffle } from "tricktable";
import { startEngine } from "../../www/engine/full.js";
import { withOptions } from "../../www/engine/options.js";
import { openSite, paste } from "../support/browser.js";

await init();
const engine = await startEngine();
const MOVES = 300;

let seed = 14;
function any(items) {
  seed = (seed * 48271) % 2147483647;
  return items[seed % items.length];
}

const TEXTS = [1, 2, 3].flatMap((seed) => [
  shuffle({ seed, count: seed }),
  shuffle({ game: "high-card", seed }),
]);

/** The things that a person does. One whose control is out of reach does nothing. */
function movesOn(page) {
  const inTab = (name, move) => async () => {
    await page.locator(`#tab-${name}`).dispatchEvent("click");
    await page
      .locator(name === "watch" ? "#deal" : `#${name} > *`)
      .first()
      .waitFor();
    await move();
  };
  const isUsable = async (control) => (await control.isVisible()) && control.isEnabled();
  const press = (selector) => async () => {
    const control = page.locator(selector).first();
    if (await isUsable(control)) await control.dispatchEvent("click");
  };
  const choose = (selector) => async () => {
    const control = page.locator(selector);
    if (!(await isUsable(control))) return;
    const values = await control.evaluate(({ options }) => [...options].map(({ value }) => value));
    await control.selectOption(any(values.filter((value) => !/^fair/.test(value))));
  };
  const type = (keys) => async () => {
    await page.press("#deal", any(["ControlOrMeta+Home", "ControlOrMeta+End"]));
    for (const key of keys) await page.keyboard.press(key);
  };
  const swap = async () => {
    const cards = await page.locator("#table [data-card][role=button]").all();
    if (!cards.length || (await page.inputValue("#seat"))) return;
    for (const card of [any(cards), any(cards)]) await card.dispatchEvent("click");
  };
  const back = async () => {
    if (!(await page.evaluate(() => navigation.canGoBack))) return;
    await page.goBack();
  };
  return {
    paste: inTab("watch", () => paste(page, "#deal", any(TEXTS))),
    spoil: inTab("watch", () => paste(page, "#deal", any(TEXTS).replace(/ \w+/, " 0X"))),
    type: inTab("watch", type(["Enter", "7", "C", "Space"])),
    erase: inTab("watch", type(["Delete", "Backspace"])),
    shuffle: inTab("watch", () => page.fill("#seed", `${any([5, 6, 7])}`).then(press("#shuffle"))),
    example: inTab("watch", choose("#examples")),
    deck: inTab("watch", press("[aria-label='Next deck']")),
    undo: inTab("watch", press("#deal-undo")),
    trump: inTab("what-if", choose("#trump")),
    strategy: inTab("what-if", choose("#strategy-1")),
    rules: inTab("what-if", () => press(any(["#preset-whist", "#house-rules button"]))()),
    seat: inTab("what-if", choose("#seat")),
    swap: inTab("what-if", swap),
    "undo a change": inTab("what-if", press("#what-if button:has-text('Undo')")),
    passage: inTab("share", choose("#from")),
    tab: () => inTab(any(["check", "learn"]), () => {})().then(back),
    step: () => page.evaluate(() => document.querySelector("#table").next()),
    back,
    reload: () => page.reload(),
  };
}

/** What the page shows, once it has nothing left to read or play. */
const seen = (page) =>
  page.evaluate(async () => {
    const find = (selector) => document.querySelector(selector);
    const texts = (selector) =>
      [...document.querySelectorAll(selector)].map((cell) => cell.textContent);
    const isBusy = () =>
      !find("#table")?.show || /not been read|still playing/.test(find("#stale").textContent);
    do await new Promise(requestAnimationFrame);
    while (isBusy() && !find("#workbench").hidden);
    const { show, step } = find("#table");
    return {
      isAtTable: !find("#workbench").hidden,
      isWhist: !!show?.houseRules,
      stale: find("#stale").textContent,
      text: find("#deal").value,
      deck:
        find("#batch").hidden || /swaps/.test(find("#deal-hint").textContent)
          ? 0
          : find("#deck").value - 1,
      replay: show?.replay,
      scores: show?.steps.find(({ id }) => id === step).scores,
      totals: texts("#sheet tfoot td").map(Number),
      line: find("#result").hidden ? undefined : find("#judge-line").textContent,
      expectedLine: show?.line,
      link: location.hash,
    };
  });

const cardsOf = ({ hands, trump, tricks }) => [
  hands,
  trump,
  tricks.map(({ plays }) => plays.map(({ card }) => card)),
];

/** Full hands have a deck, which What if can deal to a table of another size. */
function handsIn(deal, deck, rules) {
  const ask = (attributes, question) => {
    try {
      return withOptions(engine, attributes, question);
    } catch {
      return undefined;
    }
  };
  const hands = (options) => options.show().replay.hands;
  const chosen = { deal, index: `${deck}` };
  const asDeck = () => ask(chosen, (options) => options.deck()) ?? "";
  return ask({ ...chosen, rules }, hands) ?? ask({ deal: asDeck(), rules }, hands);
}

function linkedGame(link) {
  const { step, from, to, speed, autoplay, loop, hide, ...game } = engine.readLink(link);
  return withOptions(engine, game, (options) => options.show()).replay;
}

test(`after each of ${MOVES} random things, all agrees or is marked as out of date`, async (t) => {
  const page = await openSite(t);
  await page.click("h1");
  const [moves, done] = [movesOn(page), []];
  const counts = { current: 0, old: 0 };
  while (done.length < MOVES) {
    done.push(any(Object.keys(moves)));
    await moves[done.at(-1)]();
    const story = `Move ${done.length}, after ${done.slice(-8).join(", ")}`;
    const now = await seen(page);
    if (!now.isAtTable) continue;
    assert.deepEqual(now.totals, now.scores, story);
    const hands = handsIn(now.text, now.deck, now.isWhist ? "players:4" : null);
    counts[now.stale ? "old" : "current"]++;
    if (now.stale) {
      assert.equal(now.line, undefined, story);
      if (/earlier deal/.test(now.stale)) assert.equal(hands, undefined, story);
      continue;
    }
    assert.equal(`${now.replay.hands}`, `${hands}`, `${story}\n${now.text}`);
    assert.equal(now.line ?? now.expectedLine, now.expectedLine, story);
    // The address may wait a moment for the browser's limit on writing it.
    const agrees = (link) =>
      link && JSON.stringify(cardsOf(linkedGame(link))) === JSON.stringify(cardsOf(now.replay));
    if (!agrees(now.link))
      await page.waitForURL(({ hash }) => agrees(hash)).catch(() => assert.fail(story));
  }
  assert.ok(counts.current > 100 && counts.old > 20, JSON.stringify(counts));
});
