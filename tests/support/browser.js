// One server and one Chromium for a test file, and a fresh page for each test.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before } from "node:test";
import axe from "axe-core";
import { launchChromium } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/server.js";
import { ROOT } from "../../scripts/lib/shell.js";

let server;
let browser;

before(async () => {
  // The checkout's top is served, so that the site is tested under a sub-path.
  [server, browser] = await Promise.all([serve(ROOT), launchChromium("shell")]);
});

after(async () => {
  await browser.close();
  server.close();
});

export const siteUrl = (path = "") => `${server.url}dist/${path}`;

/** A page that fails its test if it logs an error or asks another host for anything. */
export async function newPage(test, options) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    locale: "en-GB",
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  page.complaints = [];
  page.on("pageerror", (error) => page.complaints.push(error.message));
  page.on(
    "console",
    (message) => message.type() === "error" && page.complaints.push(message.text()),
  );
  page.on("request", (request) => {
    const url = request.url();
    if (/^http/.test(url) && !url.startsWith(server.url)) page.complaints.push(`Asked for ${url}`);
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(page.complaints, []);
  });
  return page;
}

/** The site, once its table is drawn. `tab` is the id of a tab to open, such as "lab". */
export async function openSite(test, { url = siteUrl(), tab, ...options } = {}) {
  const page = await newPage(test, options);
  await page.goto(url);
  await page.locator("#judge-line").waitFor({ state: "attached" });
  if (tab) {
    await page.click(`#tab-${tab}`);
    await page.locator(`#${tab} > *`).first().waitFor();
  }
  return page;
}

/** Learn, at an article such as "hearts" or "hearts-program", once its tables are drawn. */
export async function openLesson(test, article, options) {
  const page = await openSite(test, { tab: "learn", ...options });
  const game = article.replace("-program", "");
  await page.click(`#learn-${game}`);
  await page.click(game === article ? "#learn-rules" : "#learn-program");
  const tables = page.locator("#learn trick-table");
  await tables.evaluateAll((all) => Promise.all(all.map((table) => table.ready)));
  return page;
}

/** Somebody else's page, with the embed's script in its head. */
export async function openArticle(test, body, { head = "", ...options } = {}) {
  const page = await newPage(test, options);
  const html = `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Article</title><link rel="icon" href="data:,">${head}<script src="tricktable.js"></script></head><body>${body}`;
  await page.route(siteUrl("article.html"), (route) =>
    route.fulfill({ contentType: "text/html", body: html }),
  );
  await page.goto(siteUrl("article.html"));
  await page.evaluate(() =>
    Promise.all([...document.querySelectorAll("trick-table")].map((table) => table.ready)),
  );
  return page;
}

/** Pastes through the real clipboard. */
export async function paste(page, selector, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.focus(selector);
  await page.keyboard.press("ControlOrMeta+V");
}

/** Opens a file with the Deal box's button. */
export async function openFile(page, contents) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#open")]);
  await chooser.setFiles({ name: "in.txt", mimeType: "text/plain", buffer: Buffer.from(contents) });
}

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Waits until an element's text matches, and fails with the text that it had if it never does. */
export async function expectText(page, selector, expected) {
  const matches = (text) => (expected instanceof RegExp ? expected.test(text) : text === expected);
  let text;
  for (const deadline = Date.now() + 20_000; Date.now() < deadline; await page.waitForTimeout(25)) {
    text = await page.locator(selector).first().textContent();
    if (matches(text)) return text;
  }
  assert.fail(`${selector} reads ${JSON.stringify(text)}, not ${expected}`);
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run());
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`)),
    [],
  );
}

/** Stops a table at a step. */
export const goTo = (page, step, selector = "#table") =>
  page.locator(selector).evaluate((table, step) => {
    table.pause();
    table.step = step;
  }, step);

export const stepOf = (page, selector = "#table") =>
  page.locator(selector).evaluate((table) => table.step);

/** Presses a card on its corner, which is all that shows of it in a hand. */
export const pressCard = (page, card) =>
  page.locator(`[data-card="${card}"]`).click({ position: { x: 9, y: 14 } });

/** The bytes of the file that a click downloads. */
export async function downloaded(page, selector) {
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 120_000 }),
    page.click(selector),
  ]);
  return readFile(await download.path());
}
