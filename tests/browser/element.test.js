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
  pressCard,
  stepOf,
} from "../support/browser.js";
import { SAMPLE } from "../support/decks.js";

const TABLE = "trick-table";
const table = (attributes = "") => `<trick-table ${attributes}>${SAMPLE}</trick-table>`;
const set = (page, name, value) =>
  page.locator(TABLE).evaluate(
    (table, [name, value]) => {
      table.setAttribute(name, value);
      return table.ready;
    },
    [name, value],
  );
const cards = (page, selector) =>
  page.locator(selector).evaluateAll((nodes) => nodes.map((node) => node.dataset.card));

test("each game has its named steps, with every card at each, and events tell of them", async (t) => {
  const page = await openArticle(
    t,
    `${table()}<trick-table game="high-card" seed="1"></trick-table>`,
  );
  const [hearts, highCard] = await page.locator(TABLE).evaluateAll((tables) =>
    tables.map((table) => {
      const [events, counts] = [[table.step], new Set()];
      table.addEventListener("stepchange", ({ detail }) => events.push(detail.step));
      table.addEventListener("ended", () => events.push("ended"));
      for (let step = 0; step < 200; step++) {
        table.next();
        counts.add(table.shadowRoot.querySelectorAll('[part="card"][data-card]').length);
      }
      return [...events, ...counts];
    }),
  );
  const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
  const deal = (count) => upTo(count).map((card) => `deal.${card}`);
  const tricks = (count, seats) =>
    upTo(count).flatMap((trick) => [...upTo(seats).map((turn) => `${trick}.${turn}`), `${trick}`]);
  assert.deepEqual(hearts, ["start", ...deal(50), "trump", ...tricks(10, 5), "end", "ended", 52]);
  assert.deepEqual(highCard, [
    "start",
    "shuffle",
    "seats",
    ...deal(52),
    "leftover",
    ...tricks(13, 4),
    "end",
    "ended",
    54,
  ]);
});

test("attributes are live", async (t) => {
  const page = await openArticle(t, table('step="1.2"'));
  assert.deepEqual((await cards(page, ".legal, .winning.card")).sort(), ["JS", "KS"]);
  await set(page, "names", "Ann,Bo,<img src=x onerror=alert(1)>,Di,Ed");
  await expectText(page, "[aria-live]", /^<img src=x onerror=alert\(1\)> must follow spades/);
  assert.equal(await page.locator("img").count(), 0);
  await set(page, "names", "");
  await set(page, "lang", "zh-CN");
  await expectText(page, "[aria-live]", /庄家左二有黑桃，必须跟牌/);
  await set(page, "strategies", "highest,highest,lowest,highest,highest");
  await expectText(page, "[aria-live]", /J♠：能出的最小的牌/);
  await set(page, "trump", "H");
  await set(page, "plays", "2C");
  await expectText(page, "[aria-live]", /4♣/);
  assert.equal(await page.locator(TABLE).evaluate((table) => table.replay.trump), "H");
});

test("a bad attribute is named in place, and the table works afterwards", async (t) => {
  const page = await openArticle(t, table('step="2"'));
  await page.evaluate(() =>
    document.addEventListener("dealerror", ({ detail }) =>
      document.body.setAttribute("data-error", detail.message),
    ),
  );
  for (const name of [
    "game",
    "seed",
    "step",
    "from",
    "to",
    "speed",
    "trump",
    "strategies",
    "plays",
    "seat",
    "names",
    "theme",
  ]) {
    for (const value of ["NaN", "1e300", "[object Object]"]) {
      await set(page, name, value);
      const message = await expectText(page, "[part=error]", new RegExp(`“${name}”`));
      assert.equal(await page.getAttribute("body", "data-error"), message);
      await set(page, name, "");
      await expectText(page, "[part=error]", "");
    }
  }
  await goTo(page, "3.1", TABLE);
  await expectText(page, "[aria-live]", /leads A♣/);
});

test("a deal survives Markdown, and a bad one says why", async (t) => {
  const lines = SAMPLE.split("\n");
  const wrapped = [
    `<p>${lines.join("<br>")}</p>`,
    `<pre><code>${SAMPLE}</code></pre>`,
    `<p>${lines.slice(0, 4).join("</p><p>")}</p><h1></h1>`,
  ];
  const page = await openArticle(
    t,
    [...wrapped, SAMPLE.replace("3C", "")]
      .map((text) => `<trick-table>${text}</trick-table>`)
      .join(""),
  );
  const scores = await page
    .locator(TABLE)
    .evaluateAll((tables) => tables.map((table) => table.replay?.scores[2]));
  assert.deepEqual(scores, [68, 68, 68, undefined]);
  assert.match(await page.locator("[part=error]").last().innerText(), /3C is missing/);
});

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

test("keys work only with focus and never reach the host; the wheel is left alone", async (t) => {
  const page = await openArticle(t, `${table('step="1.1"')}<div style="height:3000px"></div>`);
  await page.evaluate(() =>
    document.addEventListener(
      "keydown",
      ({ key }) => key !== "Shift" && document.body.append(`[${key}]`),
    ),
  );
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Tab");
  const steps = [];
  for (const key of [
    "ArrowRight",
    "PageDown",
    "PageUp",
    "Shift+ArrowRight",
    "Shift+ArrowLeft",
    "ArrowLeft",
    "End",
    "Home",
  ]) {
    await page.keyboard.press(key);
    steps.push(await stepOf(page, TABLE));
  }
  assert.deepEqual(steps, ["1.2", "1.3", "1.2", "2.1", "1.1", "trump", "end", "start"]);
  assert.deepEqual((await page.textContent("body")).match(/\[\w+\]/g), ["[ArrowRight]", "[Tab]"]);
  await page.keyboard.press("f");
  await page.locator(".frame:fullscreen").waitFor();
  await page.keyboard.press("f");
  await page.locator(".frame:not(:fullscreen)").waitFor();
  await page.mouse.move(300, 300);
  await page.mouse.wheel(0, 400);
  await page.waitForFunction(() => scrollY > 0);
});

test("the buttons and the scrub bar stay inside a passage, which can loop", async (t) => {
  const page = await openArticle(t, table('from="3" to="3"'));
  await page.getByLabel("Previous trick").click();
  assert.equal(await stepOf(page, TABLE), "3.1");
  const { width } = await page.getByRole("slider").boundingBox();
  await page.getByRole("slider").click({ position: { x: width - 2, y: 20 } });
  assert.equal(await stepOf(page, TABLE), "3");
  await set(page, "loop", "");
  await page.getByLabel("Play", { exact: true }).click();
  await set(page, "speed", "100");
  const seen = await page.locator(TABLE).evaluate(
    (table) =>
      new Promise((resolve) => {
        const steps = [];
        table.addEventListener(
          "stepchange",
          ({ detail }) => steps.push(detail.step) === 13 && resolve(steps),
        );
      }),
  );
  assert.deepEqual([...new Set(seen)].sort(), ["3", "3.1", "3.2", "3.3", "3.4", "3.5"]);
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

test("the reader plays a seat: an illegal card is refused, and a card can be taken back", async (t) => {
  const page = await openArticle(t, table('seat="2" speed="100"'));
  await expectText(page, "[aria-live]", "Your turn, as Second left: follow spades.");
  await pressCard(page, "AH");
  await expectText(page, "[aria-live]", /holds spades, the suit led, and must play one/);
  await page.locator('[data-card="KS"]').focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expectText(page, "[aria-live]", /Your turn.*follow hearts/);
  assert.equal(await page.getAttribute(TABLE, "plays"), "TS,JS");
  await page.getByLabel("Take back my card").click();
  await expectText(page, "[aria-live]", /Your turn.*follow spades/);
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

test("a new deal forgets the reader's cards, and a refused step holds nothing up", async (t) => {
  const page = await openArticle(t, `<div>${table('seat="1"')}</div>`);
  await pressCard(page, "TS");
  await set(page, "deal", SAMPLE.split(/\s/).slice(0, 52).reverse().join(" "));
  await expectText(page, "[aria-live]", /Your turn.*lead any card/);
  await set(page, "step", "99");
  await expectText(page, "[part=error]", /“step”/);
  await set(page, "trump", "D");
  assert.equal(await page.locator(TABLE).evaluate((table) => table.replay.trump), "D");
  await page.evaluate(() => document.querySelector("div").setAttribute("lang", "zh"));
  await expectText(page, "[aria-live]", /轮到你/);
});

test("house rules are live and always named, and a position plays without a deal", async (t) => {
  const position =
    "Dealer: AS 5H\nLeft: KD 2H\nSecond left: AD 9H\nSecond right: 2C QH\nRight: 5C 3S\nTrump: C";
  const page = await openArticle(t, `<trick-table autoplay speed="100">${position}</trick-table>`);
  await expectText(page, "[aria-live]", /game is over/);
  const scores = () => page.locator(TABLE).evaluate((table) => table.replay.scores);
  assert.deepEqual(
    [await scores(), await page.isVisible("[part=rules]")],
    [[0, 0, 0, 0, 28], false],
  );
  await set(page, "rules", "points:tricks");
  await set(page, "view", "trick");
  await expectText(page, "[part=rules]:visible", "House rules: a point a trick");
  assert.deepEqual(await scores(), [0, 0, 0, 0, 2]);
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
