// The element in a page: starting, waiting, being moved and being thrown away.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  expectAccessible,
  expectText,
  goTo,
  newPage,
  openArticle,
  siteUrl,
  stepOf,
} from "../support/browser.js";
import { set, TABLE, table } from "../support/element.js";

test("a policy that blocks wasm gives a message, and a strict one that allows it a table", async (t) => {
  const policy = (scripts) => ({
    head: `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; script-src 'self' ${scripts}">`,
  });
  const blocked = await openArticle(t, table(), policy(""));
  await expectText(blocked, "[part=error]", /wasm-unsafe-eval/);
  const allowed = await openArticle(t, table('step="start"'), policy("'wasm-unsafe-eval'"));
  assert.equal(
    await allowed
      .locator(".paper")
      .first()
      .evaluate((paper) => getComputedStyle(paper).fill),
    "rgb(255, 254, 250)",
  );
});

for (const width of [340, 700]) {
  test(`at ${width} px a table that starts hidden fits, keeps its height and can be read`, async (t) => {
    const hostile =
      "<style>body{font-size:40px;letter-spacing:9px;color:red;text-transform:uppercase}p,button{display:none}</style>";
    const page = await openArticle(
      t,
      `<main hidden style="width:${width}px"><h1>A</h1>${table()}<trick-table game="high-card"></trick-table></main>`,
      { head: hostile },
    );
    await page.locator("main").evaluate((main) => main.removeAttribute("hidden"));
    await page
      .locator(width < 590 ? ".frame:not(.round)" : ".frame.round")
      .nth(1)
      .waitFor();
    const facts = await page.locator(TABLE).evaluateAll((tables) =>
      tables.map((table) => {
        const [sizes, indexes] = [new Set(), []];
        for (const { id } of table.show.steps) {
          table.step = id;
          sizes.add(`${table.offsetWidth} ${table.offsetHeight}`);
          for (const index of table.shadowRoot.querySelectorAll(".card:not(.gone) .index"))
            indexes.push(index.getBoundingClientRect().height);
        }
        return {
          sizes: sizes.size,
          smallest: Math.min(...indexes),
          caption: getComputedStyle(table.shadowRoot.querySelector("[aria-live]")).letterSpacing,
        };
      }),
    );
    for (const { sizes, smallest, caption } of facts) {
      assert.deepEqual([sizes, caption], [1, "normal"]);
      // Capitals of 9 px are those of 13 px type.
      assert.ok(smallest >= 9 && smallest < 20, `${smallest} px`);
    }
    await expectAccessible(page);
  });
}

test("autoplay waits until the table is seen, and idle tables ask for no frames or timers", async (t) => {
  const page = await openArticle(
    t,
    `<script src="tricktable.js"></script>${table('step="2.2"').repeat(29)}${table('id="last" autoplay speed="50"')}`,
  );
  const wakeUps = await page.evaluate(async () => {
    const wait = window.setTimeout.bind(window);
    await new Promise((resolve) => wait(resolve, 300));
    let count = 0;
    for (const name of ["requestAnimationFrame", "setTimeout"]) {
      const original = window[name];
      window[name] = (...args) => ++count && original(...args);
    }
    await new Promise((resolve) => wait(resolve, 300));
    return count;
  });
  assert.deepEqual([wakeUps, await stepOf(page, "#last")], [0, "start"]);
  await page.locator("#last").scrollIntoViewIfNeeded();
  await expectText(page, "#last [aria-live]", /game is over/);
});

test("a moved table keeps its state, and a thousand removed ones are freed", async (t) => {
  const page = await openArticle(t, `${table()}<aside></aside>`);
  await goTo(page, "5.3", TABLE);
  await page
    .locator(TABLE)
    .evaluate((table) => document.querySelector("aside").append(table) ?? table.ready);
  assert.equal(await stepOf(page, TABLE), "5.3");
  await page.evaluate(async () => {
    window.removed = [];
    for (let count = 0; count < 1000; count++) {
      const table = document.body.appendChild(document.createElement("trick-table"));
      table.setAttribute("seed", count);
      await table.ready;
      table.play();
      table.remove();
      window.removed.push(new WeakRef(table));
    }
  });
  let alive = 1000;
  for (let tries = 0; alive > 1 && tries < 10; tries++) {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.requestGC();
    alive = await page.evaluate(() => window.removed.filter((table) => table.deref()).length);
  }
  assert.ok(alive <= 1, `${alive} are still alive`);
});

test("two lines opened from disk, which name no encoding, play in either language", async (t) => {
  writeFileSync(
    "build/two-lines.html",
    `<script src="../dist/tricktable.js"></script>\n${table('step="1.1"')}`,
  );
  for (const [locale, caption] of [
    ["en", /^Dealer’s left leads 10♠/],
    ["zh-CN", /^庄家左一引牌 10♠/],
  ]) {
    const page = await newPage(t, { locale });
    await page.goto(pathToFileURL("build/two-lines.html").href);
    await expectText(page, "[aria-live]", caption);
  }
});

test("a table that is handed its game needs no engine", async (t) => {
  const source = await openArticle(t, table());
  const show = await source.locator(TABLE).evaluate((table) => table.show);
  const page = await openArticle(t, '<trick-table handed step="1.2"></trick-table>', {
    head: "<script>delete window.WebAssembly</script>",
  });
  await expectText(page, "[part=error]", "");
  await page.locator(TABLE).evaluate((table, show) => Object.assign(table, { show }).ready, show);
  await set(page, "seat", "2");
  await expectText(page, "[aria-live]", /plays K♠/);
  await expectText(page, "[part=error]", "");
});

test("a table does not wait for the rest of a slow page, and a script after it hears its first step", async (t) => {
  const page = await newPage(t);
  const html = `<link rel="icon" href="data:,"><script src="tricktable.js"></script><script src="late.js"></script>
    <figure>${table()}</figure><script>addEventListener("stepchange", ({ detail }) => { document.title = detail.step })</script>
    <script src="never.js"></script>`;
  await page.route("**/slow.html", (route) =>
    route.fulfill({ contentType: "text/html", body: html }),
  );
  await page.route("**/late.js", (route) => setTimeout(() => route.fulfill({ body: "" }), 300));
  await page.route("**/never.js", () => {});
  await page.goto(siteUrl("slow.html"), { waitUntil: "commit" });
  await page.waitForFunction(() => document.title === "start");
  assert.equal(await page.evaluate(() => document.readyState), "loading");
});
