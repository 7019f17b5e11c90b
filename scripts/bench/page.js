// The embed's size, and the site in Chromium.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../lib/browsers.js";
import { serve } from "../lib/server.js";
import { duration, number, percentile, within } from "./figures.js";
import { api, freshSeed } from "./subjects.js";
import { watchPage } from "./watch.js";

/** @import { Browser, Page } from "playwright-core" */

const VISITS = 5;
/** About how long somebody takes between clicking in the box and pasting. */
const PAUSE_MS = 500;

/** @param {Uint8Array[]} files
 * @param {number} most */
function gzipped(files, most) {
  const bytes = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  return { measured: `${number(bytes)} B`, target: `${number(most)} B`, isMet: bytes <= most };
}

/** Opens the site with nothing cached.
 * @param {Browser} browser
 * @param {string} url */
async function visit(browser, url) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, permissions });
  /** @type {Promise<Buffer>[]} */
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await page.addInitScript(watchPage);
  await page.goto(url);
  const drawnMs = await page.evaluate(() => window.watched.drawn);
  // The tools are the last to be fetched.
  await page.waitForFunction(() =>
    performance.getEntriesByType("resource").some(({ name }) => name.includes("share")),
  );
  await page.waitForTimeout(PAUSE_MS);
  page.removeAllListeners("response");
  return { page, drawnMs, files: await Promise.all(bodies) };
}

/** The files with which the site draws its table, when the engine never arrives.
 * @param {Browser} browser
 * @param {string} url */
async function firstFiles(browser, url) {
  const page = await browser.newPage();
  /** @type {Promise<Buffer>[]} */
  const bodies = [];
  await page.route(/assets\/full-/, () => {});
  page.on("response", (response) => bodies.push(response.body()));
  await page.goto(url);
  await page.locator("#table [data-card]").first().waitFor({ state: "attached" });
  return Promise.all(bodies).finally(() => page.close());
}

/** Pastes through the real clipboard, and times it until the new deal is drawn.
 * @param {Page} page
 * @param {number} count */
async function paste(page, count) {
  const text = api.shuffle({ seed: freshSeed(), count });
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.focus("#deal");
  await page.waitForTimeout(PAUSE_MS);
  await page.keyboard.press("ControlOrMeta+V");
  return page.evaluate(() => window.watched.pasted ?? Promise.reject(new Error("No paste")));
}

/** Watches a game and then drags its slider to and fro, on a slow processor.
 * @param {Page} page */
async function playAndScrub(page) {
  const session = await page.context().newCDPSession(page);
  const slider = await page.locator("#table input[type=range]").boundingBox();
  if (!slider) throw new Error("The table has no slider");
  const [left, right, middle] = [
    slider.x + 2,
    slider.x + slider.width - 2,
    slider.y + slider.height / 2,
  ];
  await page.mouse.move(left, middle);
  await page.waitForTimeout(PAUSE_MS);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate(() => void window.watched.startRecording());
  await page.waitForTimeout(8000);
  await page.mouse.down();
  for (const x of [right, left]) await page.mouse.move(x, middle, { steps: 60 });
  await page.mouse.up();
  return page.evaluate(() => window.watched.recording);
}

/** The frames of several visits together, since one has only a few that are late.
 * @param {Browser} browser
 * @param {string} url */
async function recordFrames(browser, url) {
  const all = { longTasks: /** @type {number[]} */ ([]), frames: 0, lateFrames: 0 };
  for (let count = 0; count < VISITS; count++) {
    const { page } = await visit(browser, url);
    const { longTasks, frames, lateFrames } = await playAndScrub(page);
    all.longTasks.push(...longTasks);
    all.frames += frames;
    all.lateFrames += lateFrames;
    await page.close();
  }
  return all;
}

/** @type {import("./figures.js").Section} */
export async function* rows() {
  yield {
    what: "`dist/tricktable.js`, gzipped",
    ...gzipped([readFileSync("dist/tricktable.js")], 100_000),
  };
  const [server, browser] = await Promise.all([serve("dist"), launchChromium()]);
  try {
    /** @type {number[][]} */
    const [opened, pastedOne, pastedMany] = [[], [], []];
    for (let count = 0; count < VISITS; count++) {
      const { page, drawnMs } = await visit(browser, server.url);
      opened.push(drawnMs);
      pastedOne.push(await paste(page, 1));
      pastedMany.push(await paste(page, 100_000));
      await page.close();
    }
    const { page, files } = await visit(browser, server.url);
    await page.close();
    const first = await firstFiles(browser, server.url);
    yield {
      what: "The site's first load, which plays the sample, gzipped",
      ...gzipped(first, 100_000),
      against: `${gzipped(files, Infinity).measured} with the engine and tools that follow it`,
    };
    yield { what: "Opening the page, to a drawn table", ...within(percentile(opened, 0.5), 300) };
    yield { what: "Pasting a deck, to its first frame", ...within(percentile(pastedOne, 0.5), 50) };
    yield {
      what: "Pasting 100,000 decks, to their results",
      ...within(percentile(pastedMany, 0.5), 1000),
    };

    const { longTasks, frames, lateFrames } = await recordFrames(browser, server.url);
    const longest = longTasks.length ? `, up to ${duration(Math.max(...longTasks))}` : "";
    yield {
      what: "Late frames, playing and scrubbing with the CPU slowed 4×",
      measured: `${number((100 * lateFrames) / frames)}% of ${number(frames)}`,
      against: `${longTasks.length} tasks over 50 ms${longest}`,
      target: "under 2%",
      isMet: lateFrames < 0.02 * frames,
    };
  } finally {
    await browser.close();
    server.close();
  }
}
