import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { expectText, goTo, newPage, openSite, siteUrl, stepOf } from "../support/browser.js";
import { SAMPLE_DECK, SAMPLE_LINE } from "../support/decks.js";

const CAPTION = "#table [aria-live]";
const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
const expectTab = (page, name) => page.locator(`#tab-${name}[aria-selected=true]`).waitFor();
const expectStep = (page, step) =>
  page.waitForFunction((step) => document.querySelector("#table").step === step, step);

test("Reload and Back keep the user's place", async (t) => {
  const page = await openSite(t);
  await page.click("h1");
  await goTo(page, "4.2");
  await page.waitForURL(/step=4\.2/);
  await page.selectOption("#examples", "overruff");
  await page.waitForURL(/seed=/);
  await page.reload();
  await expectText(page, CAPTION, /must trump, beating/);
  await page.goBack();
  await expectText(page, "#judge-line", SAMPLE_LINE);
  await expectStep(page, "4.2");
});

test("Back from a tab returns to the tab before, and keeps what was done since", async (t) => {
  const page = await openSite(t, { tab: "what-if" });
  await page.selectOption("#trump", "D");
  await page.click("#tab-learn");
  await page.goBack();
  await expectTab(page, "what-if");
  await page.goBack();
  await expectTab(page, "watch");
  await page.waitForURL(/trump=D/);
  await page.goForward();
  await page.reload();
  await expectTab(page, "what-if");
  await page.click("#what-if >> text=Undo");
  await expectText(page, "#judge-line", SAMPLE_LINE);
});

test("a game does not play on behind another tab, or off the screen", async (t) => {
  const page = await newPage(t, PHONE);
  await page.clock.install();
  await page.goto(siteUrl());
  const isMoving = async () => {
    const before = await stepOf(page);
    await page.clock.runFor(10_000);
    return before !== (await stepOf(page));
  };
  const leavings = [
    () => page.click("#tab-learn"),
    () => page.evaluate(() => scrollTo(0, document.body.scrollHeight)),
  ];
  for (const leave of leavings) {
    await page.click("#tab-watch");
    await goTo(page, "1.1");
    await page.locator("#table").getByRole("button", { name: "Play", exact: true }).click();
    assert.equal(await isMoving(), true);
    await leave();
    await page.locator("#table [aria-label=Play]").waitFor({ state: "attached" });
    assert.equal(await isMoving(), false);
  }
});

test("speed, language and colours survive Reload, whatever the address asked for", async (t) => {
  const page = await openSite(t, { url: siteUrl("?lang=zh&four-colour") });
  await page.reload();
  await expectText(page, "#tab-watch", "回放");
  await page.selectOption("#table select", "4");
  await page.selectOption("#language", "en");
  await page.selectOption("#theme", "dark");
  await page.click("#four-colour");
  for (const again of [() => page.reload(), () => page.goto(siteUrl())]) {
    await again();
    await expectText(page, "#tab-watch", "Watch");
    await page.locator("#table[speed='4'][theme=dark]:not([four-colour])").waitFor();
  }
});

test("Reload keeps the place in Learn", async (t) => {
  const page = await openSite(t, { tab: "learn" });
  await page.click("#learn-high-card");
  await page
    .locator("#learn section")
    .nth(2)
    .evaluate((lesson) => lesson.scrollIntoView());
  await page.waitForFunction(() => /"lesson":2/.test(sessionStorage["tricktable.value.desk"]));
  await page.reload();
  await page.waitForFunction(() => {
    const lesson = document.querySelectorAll("#learn section")[2];
    return lesson && Math.abs(lesson.getBoundingClientRect().top) < 2;
  });
  assert.equal(await page.getAttribute("#learn-high-card", "aria-pressed"), "true");
});

test("a damaged or newer link says so on a phone's first screen, and plays nothing", async (t) => {
  const page = await newPage(t, PHONE);
  for (const [fields, message] of [
    ["v=1&deck=jobZqB", /damaged/],
    [`v=1&speed=fast&deck=${SAMPLE_DECK}`, /damaged/],
    [`v=1&from=5&to=3&deck=${SAMPLE_DECK}`, /damaged/],
    [`v=1&strategies=custom,lowest,lowest,lowest,lowest&deck=${SAMPLE_DECK}`, /damaged/],
    ["v=99&deck=jobZqB", /newer version/],
  ]) {
    await page.goto(siteUrl(`#${fields}`));
    await page.reload();
    await expectText(page, "#troubles", message);
    const { y, height } = await page.locator("#troubles").boundingBox();
    assert.ok(y > 0 && y + height < 740);
    assert.equal(await page.isVisible("#table"), false);
  }
  await page.click("text=Watch the sample instead");
  await page.locator("#table").waitFor();
  await page.waitForURL(/v=1/);
});

test("a full stop or bracket that a chat app adds to a link is no damage", async (t) => {
  for (const extra of [".", ")", ").", "。", "%29%2C"]) {
    const page = await openSite(t, { url: siteUrl(`#v=1&step=3.2&deck=${SAMPLE_DECK}${extra}`) });
    await expectStep(page, "3.2");
  }
});

test("a link to a passage says so, and the score sheet or one press leads out of it", async (t) => {
  const url = siteUrl(`#v=1&from=3.1&to=5&deck=${SAMPLE_DECK}`);
  const page = await openSite(t, { url });
  await expectText(page, "#passage", /Only Trick 3 to Trick 5/);
  await expectStep(page, "3.1");
  await page.click('#sheet [data-step="1.2"]');
  await expectStep(page, "1.2");
  await expectText(page, "#passage", "");

  await page.goto(url);
  await page.click("text=Show the whole game");
  await page.locator("#table [part=frame]").press("End");
  await expectStep(page, "end");

  await page.goto(url);
  await page.click("#tab-what-if");
  await page.selectOption("#strategy-1", "lowest");
  await page.click("text=Show it");
  await expectStep(page, "1");
});

test("the history is written fewer than 100 times in ten seconds, as Safari demands", async (t) => {
  const page = await openSite(t, { tab: "what-if" });
  const writes = await page.evaluate(() => {
    let count = 0;
    for (const name of ["pushState", "replaceState"]) {
      const write = history[name].bind(history);
      history[name] = (...args) => write(...args, count++);
    }
    for (let turn = 0; turn < 301; turn++)
      document.querySelector(turn % 2 ? "#tab-what-if" : "#tab-watch").click();
    return count;
  });
  assert.ok(writes > 10 && writes < 100, `${writes} writes`);
});

test("index.html opened from disk gives way to the one-file site", async (t) => {
  const page = await newPage(t);
  await page.goto(`${pathToFileURL("dist/index.html")}#v=1&step=3.2&deck=${SAMPLE_DECK}`);
  await page.waitForURL(/tricktable\.html/);
  await expectText(page, "#judge-line", SAMPLE_LINE);
  await expectStep(page, "3.2");
  page.complaints = page.complaints.filter((text) => !/CORS|Failed to load resource/.test(text));
});
