import assert from "node:assert/strict";
import { test } from "node:test";
import { expectText, openSite, siteUrl } from "../support/browser.js";

const LOWEST = "(v) => v.legal.at(-1)";
const names = (page) => page.locator("#own-list option").allTextContents();
const open = (page, label) => page.selectOption("#own-list", { label });

async function type(page, code) {
  await page.click("#code");
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.press("Backspace");
  await page.keyboard.type(code);
}

test("what is typed is what is kept, through examples, Delete and Reload", async (t) => {
  const page = await openSite(t, { tab: "lab" });
  await type(page, LOWEST);
  await expectText(page, "#code", LOWEST);
  await page.click("#own-name", { clickCount: 3 });
  await page.keyboard.type("<b>Low 1");
  for (const example of ["duck", "last", "duck", "last"])
    await page.selectOption("#own-new", example);
  assert.equal(await page.inputValue("#own-aim"), "more");
  await open(page, "<b>Low 1");
  await page.selectOption("#own-new", "copy");
  await page.click("#editor >> text=Delete");
  assert.deepEqual(await names(page), ["<b>Low 1", "Duck", "Win cheaply"]);
  await page.click("#editor >> text=Undo");
  await page.reload();
  await expectText(page, "#code", LOWEST);
  assert.deepEqual(await names(page), ["<b>Low 1", "Duck", "Win cheaply", "<b>Low 2"]);
});

test("a syntax error is true, has its line and is marked", async (t) => {
  const page = await openSite(t, { tab: "lab" });
  for (const [code, message] of [
    ["(v) => {\nconst a = 1;\nreturn v.legal[0] +;", /^Line 3: “;” cannot stand here/],
    ["function (v) {\nlet a;\nlet a;", /^Line 3: .*'a' has already been declared/],
    ["(v) =>\nv.legal[0]；", /^Line 2: .*；/],
  ]) {
    await type(page, code);
    await page.click("text=Watch it play");
    await expectText(page, "#editor-problem", message);
    await page.locator(".cm-lintRange-error, .cm-lintPoint-error").waitFor({ state: "attached" });
  }
  for (const code of [
    "const last = (cards) => cards.at(-1);\n(v) => last(v.legal); // function choose",
    "function (v) { return v.legal.at(-1) }",
  ]) {
    await page.click("#tab-lab");
    await type(page, code);
    await page.click("text=Watch it play");
    await page.locator("#origin").waitFor();
  }
});

test("an older browser tab follows newer work, and never writes over it", async (t) => {
  const older = await openSite(t, { tab: "lab" });
  const newer = await older.context().newPage();
  await newer.goto(siteUrl());
  await newer.click("#tab-lab");
  await type(newer, LOWEST);
  await expectText(older, "#code", LOWEST);

  // A tab hears nothing of its own writes, just as a frozen one hears nothing of another's.
  await older.evaluate(() => localStorage.setItem("tricktable.strategy", "(v) => v.legal[0]"));
  await older.click("#code");
  await older.keyboard.press("ControlOrMeta+End");
  await older.keyboard.type(" // mine");
  await expectText(older, "#code", `${LOWEST} // mine`);
  await open(older, "My strategy");
  await expectText(older, "#code", "(v) => v.legal[0]");
  await open(newer, "My strategy 2");
  await expectText(newer, "#code", `${LOWEST} // mine`);
});

test("a draft and the code that was set aside open as named strategies", async (t) => {
  const page = await openSite(t);
  await page.evaluate((code) => {
    localStorage.setItem("tricktable.strategy", code);
    localStorage.setItem("tricktable.strategy-aside", "(v) => v.legal[0]");
  }, LOWEST);
  await page.reload();
  await page.click("#tab-lab");
  await expectText(page, "#code", LOWEST);
  await open(page, "Set aside");
  await expectText(page, "#code", "(v) => v.legal[0]");
});
