// The embed beside two players of its kind, taking turns in one Chromium. They are fetched only
// for this, into `build/`, and are no dependencies of the package.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../lib/browsers.js";
import { serve } from "../lib/server.js";
import { run, write } from "../lib/shell.js";
import { duration, number, percentile } from "./figures.js";

/** @import { Browser } from "playwright-core" */

const FOLDER = "build/peers";
const PACKAGES = ["@lichess-org/pgn-viewer@2.5.9", "asciinema-player@3.19.0"];
const ROUNDS = 41;
const [STEPS, STEP_MS] = [10, 900];
const SLOW_NETWORK = {
  offline: false,
  latency: 40,
  downloadThroughput: 1.25e6,
  uploadThroughput: 1.25e6,
};

const CHESS = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7";
const CAST = [{ version: 2, width: 80, height: 24 }, [0.1, "o", "hello"], [9, "o", "!"]];

/** Each page's files and body, what shows that it has drawn, and how to take a step. */
const PLAYERS = {
  tricktable: {
    files: ["dist/tricktable.js"],
    body: `<script src="tricktable.js"></script><trick-table seed="1"></trick-table>`,
    drawn: `document.querySelector("trick-table")?.shadowRoot?.querySelector("[data-card]")`,
    start: `document.querySelector("trick-table").step = "trump"`,
    step: `document.querySelector("trick-table").next()`,
  },
  "pgn-viewer": {
    files: ["min.js", "css"].map(
      (type) => `${FOLDER}/node_modules/@lichess-org/pgn-viewer/dist/lichess-pgn-viewer.${type}`,
    ),
    body: `<link rel="stylesheet" href="lichess-pgn-viewer.css"><div id="at"></div><script type="module">
      import view from "./lichess-pgn-viewer.min.js"; window.viewer = view(at, { pgn: "${CHESS}" })</script>`,
    drawn: `document.querySelector("piece")`,
    start: `viewer.goTo("first")`,
    step: `viewer.goTo("next")`,
  },
  "asciinema-player": {
    files: ["min.js", "css"].map(
      (type) => `${FOLDER}/node_modules/asciinema-player/dist/bundle/asciinema-player.${type}`,
    ),
    body: `<link rel="stylesheet" href="asciinema-player.css"><div id="at"></div><script src="asciinema-player.min.js"></script>
      <script>AsciinemaPlayer.create({ data: ${JSON.stringify(CAST)} }, at, { poster: "npt:1" })</script>`,
    drawn: `document.querySelector(".ap-row")?.textContent.includes("hello")`,
  },
};

/** @typedef {keyof typeof PLAYERS} Name */

async function writePages() {
  const flags = ["--prefix", FOLDER, "--no-save", "--ignore-scripts"];
  await run("npm", ["install", ...flags, ...PACKAGES], {
    shell: process.platform === "win32",
    stdio: ["ignore", 2, 2],
  });
  for (const [name, { files, body }] of Object.entries(PLAYERS)) {
    const head = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">`;
    write(`${FOLDER}/site/${name}.html`, `${head}<body style="width:700px">${body}`);
    for (const file of files)
      write(`${FOLDER}/site/${file.split("/").at(-1)}.gz`, gzipSync(readFileSync(file)));
  }
}

/** Opens a page with nothing cached, and times its first painted frame with the player in it.
 * @param {Browser} browser
 * @param {string} url
 * @param {Name} name
 * @param {boolean} isSlow */
async function open(browser, url, name, isSlow) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const session = await page.context().newCDPSession(page);
  if (isSlow) {
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  }
  await page.addInitScript(`window.drawn = new Promise(function look(resolve, reject) {
    if (performance.now() > 30000) return reject(new Error("It never drew"));
    requestAnimationFrame(() => ${PLAYERS[name].drawn} ? setTimeout(() => resolve(performance.now())) : look(resolve, reject));
  })`);
  await page.goto(`${url}${name}.html`);
  return { page, session, drawnMs: /** @type {number} */ (await page.evaluate("window.drawn")) };
}

/** The main thread's own time for one animated step, which other programs' load does not change.
 * @param {Browser} browser
 * @param {string} url
 * @param {"tricktable" | "pgn-viewer"} name */
async function stepCost(browser, url, name) {
  const { page, session } = await open(browser, url, name, false);
  const spent = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find((metric) => metric.name === "TaskDuration")?.value ?? NaN);
  };
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.evaluate(`void (${PLAYERS[name].start})`);
  await page.waitForTimeout(STEP_MS);
  const before = await spent();
  await page.evaluate(`(async () => { for (let step = 0; step < ${STEPS}; step++) {
    ${PLAYERS[name].step}; await new Promise((resolve) => setTimeout(resolve, ${STEP_MS})); } })()`);
  const cost = ((await spent()) - before) / STEPS;
  await page.close();
  return cost;
}

/**
 * Each player's median.
 * @template {Name} Some
 * @param {number} rounds
 * @param {Some[]} names
 * @param {(name: Some) => Promise<number>} measure
 */
async function inTurn(rounds, names, measure) {
  /** @type {number[][]} */
  const samples = names.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [at, name] of names.entries()) samples[at].push(await measure(name));
  const [ours, ...theirs] = samples.map((times) => percentile(times, 0.5));
  return {
    measured: duration(ours),
    against: theirs
      .map((ms, at) => `${number(ours / ms)}× ${names[at + 1]}'s ${duration(ms)}`)
      .join("; "),
    target: "under 1×",
    isMet: theirs.every((ms) => ours < ms),
  };
}

/** @type {import("./figures.js").Section} */
export async function* rows() {
  await writePages();
  const [server, browser] = await Promise.all([serve(`${FOLDER}/site`), launchChromium()]);
  try {
    yield {
      what: "Main-thread CPU for one animated step",
      ...(await inTurn(3, ["tricktable", "pgn-viewer"], (name) =>
        stepCost(browser, server.url, name),
      )),
    };
    yield {
      what: "An embed's first picture: CPU slowed 4×, 10 Mbit/s, 40 ms latency",
      ...(await inTurn(ROUNDS, ["tricktable", "pgn-viewer", "asciinema-player"], async (name) => {
        const { page, drawnMs } = await open(browser, server.url, name, true);
        await page.close();
        return drawnMs;
      })),
    };
  } finally {
    await browser.close();
    server.close();
  }
}
