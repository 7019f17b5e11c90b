// A table fits wherever a writer puts it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { expectText, goTo, openArticle, pressCard, stepOf } from "../support/browser.js";
import { TABLE, table } from "../support/element.js";

const boxes = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));

for (const width of [360, 1280]) {
  test(`at ${width} px, a box that shrinks to its content gets a whole table`, async (t) => {
    const places = [
      `<div style="display:flex;justify-content:center">${table()}</div>`,
      `<div style="display:flex;flex-direction:column;align-items:center">${table()}</div>`,
      `<div style="display:grid;place-items:center">${table()}</div>`,
      `<div style="float:right">${table()}</div>`,
      `<table style="clear:both"><tr><td>${table()}</td></tr></table>`,
      `<figure style="width:fit-content;max-width:100%;margin:auto">${table()}<figcaption>A</figcaption></figure>`,
    ];
    const page = await openArticle(t, places.join(""), { viewport: { width, height: 800 } });
    for (const box of await boxes(page, "[part=table]"))
      assert.ok(
        box.width > Math.min(width - 30, 700) && box.right <= width && box.height > 400,
        JSON.stringify(box),
      );
  });
}

test("it is hidden with its parent", async (t) => {
  const page = await openArticle(t, `<div style="visibility:hidden">${table('step="2.2"')}</div>`);
  assert.equal(await page.locator("[data-card]").count(), 52);
  assert.equal(await page.locator(`${TABLE} :visible`).count(), 0);
});

test("it works under Trusted Types with no policy allowed, and when moved into a frame", async (t) => {
  const page = await openArticle(
    t,
    `${table('step="1.1"')}<iframe width="400" height="700"></iframe>`,
    {
      head: `<meta http-equiv="Content-Security-Policy" content="require-trusted-types-for 'script'; trusted-types 'none'">`,
    },
  );
  await expectText(page, "[aria-live]", /leads 10♠/);
  await page.locator(TABLE).evaluate((table) => frames[0].document.body.append(table));
  const frame = page.frameLocator("iframe");
  await frame.locator(".frame:not(.round)").waitFor();
  await frame.getByLabel("Next step").click();
  assert.equal(await stepOf(frame, TABLE), "1.2");
  const paper = frame.locator("[data-card=KS] .paper");
  assert.equal(await paper.evaluate((paper) => getComputedStyle(paper).fill), "rgb(255, 254, 250)");
});

test("after the full-screen button, Space plays", async (t) => {
  const page = await openArticle(t, table());
  await page.getByLabel("Full screen").click();
  await page.locator(".frame:fullscreen").waitFor();
  await page.keyboard.press("Space");
  await page.locator(".frame:fullscreen").getByLabel("Pause").waitFor();
});

test("a phone held sideways shows the table, the caption and the controls", async (t) => {
  const page = await openArticle(t, table('step="2"'), { viewport: { width: 740, height: 360 } });
  const parts = await boxes(page, "[part=table], [aria-live], [part=controls]");
  assert.deepEqual(
    parts.map(({ bottom, right }) => bottom <= 360 && right <= 740),
    [true, true, true],
  );
  assert.ok(parts[0].height > 320);
});

test("a huge attribute is refused by name", async (t) => {
  const page = await openArticle(t, table());
  for (const name of ["lang", "hide", "quiz", "view"]) {
    await page
      .locator(TABLE)
      .evaluate((table, name) => table.setAttribute(name, "a-".repeat(7e6)), name);
    await expectText(page, "[part=error]", new RegExp(`^“${name}” must be under 1,000 characters`));
    await page.locator(TABLE).evaluate((table, name) => table.removeAttribute(name), name);
  }
});

test("at 320 px the names under a trick stay apart, even in a wide font", async (t) => {
  const wide = 'step="1.5" style="--tricktable-font:DejaVu Sans,Verdana"';
  const page = await openArticle(t, table(wide), { viewport: { width: 320, height: 700 } });
  const names = (await boxes(page, ".title text[font-size='11']")).sort((a, b) => a.x - b.x);
  assert.equal(names.length, 5);
  for (const [at, name] of names.slice(1).entries()) assert.ok(name.left - names[at].right > 3);
});

test("cards fly by animations that need no script, and turn round from where they are", async (t) => {
  const page = await openArticle(t, table('step="1.1"'), { reducedMotion: "no-preference" });
  const { properties, home, midway, turned, back } = await page.locator(TABLE).evaluate((table) => {
    const king = table.shadowRoot.querySelector("[data-card=KS]");
    const place = () => Math.round(king.getBoundingClientRect().y);
    const home = place();
    table.next();
    const flights = table.shadowRoot.getAnimations();
    const frames = flights.flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys));
    for (const flight of flights) flight.currentTime = 250;
    const midway = place();
    table.previous();
    const turned = place();
    for (const flight of table.shadowRoot.getAnimations()) flight.finish();
    const properties = [...new Set(frames)].filter((key) => !/offset|easing|composite/i.test(key));
    return { properties: properties.sort(), home, midway, turned, back: place() };
  });
  assert.deepEqual([properties, back], [["opacity", "transform"], home]);
  assert.ok(midway > home + 20 && Math.abs(turned - midway) <= 1, `${home} ${midway} ${turned}`);
});

test("each signal has one meaning, and pressing a card goes to where it is played", async (t) => {
  const page = await openArticle(t, table('step="3.2"'));
  const cards = (selector) =>
    page.locator(selector).evaluateAll((nodes) => nodes.map((node) => node.dataset.card).sort());
  assert.deepEqual(await cards(".card.winning"), ["AC"]);
  assert.match(
    await page.getAttribute(".acting", "aria-label"),
    /^Seat 3, Second right, score 0\. 6♠/,
  );
  assert.deepEqual(
    (await cards(".card.trump")).map((card) => card[1]),
    Array(13).fill("C"),
  );
  const inSight = await cards(".card:not(.gone)");
  assert.deepEqual(
    ["AH", "KH", "QH", "TH", "9H", "AS"].map((card) => inSight.includes(card)),
    [true, true, true, true, true, false],
  );
  await goTo(page, "3", TABLE);
  const layers = await page
    .locator(".card")
    .evaluateAll((nodes) => nodes.map((node) => [+node.style.zIndex, node.dataset.card]));
  assert.equal(layers.sort((a, b) => b[0] - a[0])[0][1], "AC");
  await pressCard(page, "AD");
  assert.equal(await stepOf(page, TABLE), "6.3");
});

test("in both games the first card's reason comes within six seconds", async (t) => {
  const page = await openArticle(t, `${table()}<trick-table game="high-card"></trick-table>`);
  const waits = await page.locator(TABLE).evaluateAll((tables) =>
    tables.map((table) => {
      let next;
      window.setTimeout = (task, milliseconds) => {
        next = [task, milliseconds];
      };
      let total = 0;
      for (table.play(); table.step !== "1.1"; next[0]()) total += next[1];
      return total;
    }),
  );
  assert.equal(waits.length, 2);
  for (const waited of waits) assert.ok(waited > 4000 && waited < 5900, `${waited} ms`);
});

test("a clicker passes the deal in three presses", async (t) => {
  const page = await openArticle(t, table());
  await goTo(page, "start", TABLE);
  await page.locator(TABLE).evaluate((table) => table.focus());
  const steps = [];
  for (const key of ["PageDown", "PageDown", "PageDown", "PageUp", "ArrowLeft"]) {
    await page.keyboard.press(key);
    steps.push(await stepOf(page, TABLE));
  }
  assert.deepEqual(steps, ["deal.5", "deal.50", "trump", "deal.50", "deal.49"]);
});
