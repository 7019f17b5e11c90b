// What a writer can do in plain HTML: notes, links, views, hidden hands and questions.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ARTICLE_READ, readArticle, saveArticle } from "../support/article.js";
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

const [TABLE, CAPTION] = ["#game", "#game [aria-live]"];
const table = (attributes = "", notes = "") =>
  `<trick-table id="game" ${attributes}>${SAMPLE}${notes}</trick-table>`;
const record = (page, type) =>
  page.evaluate((type) => {
    window.heard = [];
    document.addEventListener(type, ({ detail }) => window.heard.push(detail));
  }, type);
const heard = (page) => page.evaluate(() => window.heard);

test("the manual's article works from disk", async (t) => {
  const page = await newPage(t);
  await page.goto(saveArticle("chromium"));
  assert.deepEqual(await page.evaluate(readArticle), ARTICLE_READ);
});

test("notes replace the caption over their range, keep the height, and get time to be read", async (t) => {
  const long = "A long note with <a href='#x'>a link</a> in it, and 2C QS too. ".repeat(6);
  const notes = `<p data-step="3.1-3.2">${long}</p><p data-step="3.3" data-mark="kc, A♣"></p>`;
  const page = await openArticle(t, `<main><h1>A</h1>${table('step="2"', notes)}</main>`);
  const seen = await page.locator(TABLE).evaluate((table) => {
    let stay;
    window.setTimeout = (_, milliseconds) => {
      stay = milliseconds;
    };
    return ["2", "3.1", "3.2", "3.3"].map((step) => {
      table.step = step;
      table.play();
      const all = (selector) => [...table.shadowRoot.querySelectorAll(selector)];
      const marked = all("[part~=marked]").map((card) => card.dataset.card);
      return [table.offsetHeight, all("[aria-live] a").length, stay > 15_000, marked.sort().join()];
    });
  });
  const [[height]] = seen;
  assert.deepEqual(seen, [
    [height, 0, false, ""],
    [height, 6, true, ""],
    [height, 6, true, ""],
    [height, 0, false, "AC,KC"],
  ]);
  await expectText(page, CAPTION, /must follow clubs and plays 10♣/);
  await page.locator("[data-mark]").evaluate((note) => note.append("Written later."));
  await expectText(page, CAPTION, "Written later.");
  await page.reload();
  await goTo(page, "3.1", TABLE);
  await expectAccessible(page);
});

test("a slip in a note or a question is named above a table that still works", async (t) => {
  for (const [attributes, note, message] of [
    ["", '<p data-step="11.1">x</p>', /“data-step” .* not “11\.1”/],
    ["", '<p data-step="4-3">x</p>', /“data-step” .* not “4-3”/],
    ["", '<p data-step="3" data-mark="ZZ"></p>', /“data-mark” .* not “ZZ”/],
    ['quiz="3,deal.4"', "", /“quiz” .* not “deal\.4”/],
  ]) {
    const page = await openArticle(t, table(`step="1.1" ${attributes}`, note));
    await expectText(page, "[part=error]", message);
    await expectText(page, CAPTION, /leads 10♠/);
  }
});

test("links, lit lines and values follow their own table, by key too, and when added later", async (t) => {
  const page = await openArticle(
    t,
    `${table('step="1.1"')}<trick-table id="other" seed="1"></trick-table>`,
  );
  await record(page, "stepchange");
  await page.evaluate(() =>
    document.body.insertAdjacentHTML(
      "afterbegin",
      `<span id="link" data-table="game" data-step="2.2-2">go</span><i id="line" data-table="game" data-when="ruff follow"></i>
      <b id="scores" data-table="game" data-show="scores"></b><b id="theirs" data-table="other" data-show="step"></b>`,
    ),
  );
  await expectText(page, "#scores", "0 0 0 0 0");
  const current = () =>
    page.locator("[data-current]").evaluateAll((nodes) => nodes.map(({ id }) => id));
  assert.deepEqual(await current(), []);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.deepEqual(await current(), ["link", "line"]);
  assert.deepEqual(await heard(page), [
    {
      step: "2.2",
      kind: "follow",
      seat: 1,
      card: "TH",
      reason: "follow",
      trump: "C",
      leader: 0,
      winning: "QH",
      scores: [0, 0, 0, 0, 0],
    },
  ]);
  await goTo(page, "2", TABLE);
  assert.deepEqual(await current(), ["link"]);
  await expectText(page, "#scores", "0 0 58 0 0");
  await expectText(page, "#theirs", "start");
});

for (const hide of ['hide="0,3"', 'hide="others" seat="2" from="10.1"', 'hide="others"']) {
  test(`with ${hide}, nothing names a hidden card at any step`, async (t) => {
    const page = await openArticle(t, table(hide, '<p data-step="1.1" data-mark="AS"></p>'));
    const { leaks, checked } = await page.locator(TABLE).evaluate((table) => {
      const [leaks, { show }] = [[], table];
      let [checked, told] = [0, ""];
      table.removeAttribute("from");
      table.addEventListener("stepchange", ({ detail }) => (told = JSON.stringify(detail)));
      for (const step of table.show.steps.filter(({ id }) => id !== "end")) {
        table.step = step.id;
        const shown = +(table.getAttribute("seat") ?? step.seat ?? -1);
        const isHidden = (_, seat) =>
          table.getAttribute("hide") === "others" ? seat !== shown : [0, 3].includes(seat);
        const undealt = step.phase === "deck" ? step.middle.slice(step.dealt) : [];
        const source = table.shadowRoot.innerHTML + told;
        for (const name of [...step.hands.filter(isHidden).flat(), ...undealt]) {
          const { text } = show.cards.find((card) => card.name === name).label;
          checked++;
          if (source.includes(`"${name}"`) || source.includes(text))
            leaks.push(`${step.id} ${name}`);
        }
      }
      return { leaks, checked };
    });
    assert.deepEqual(leaks, []);
    assert.ok(checked > 1000);
  });
}

test("a quiz stops play and the controls, gives the rule for a wrong answer, and goes on", async (t) => {
  const page = await openArticle(
    t,
    `<main><h1>A</h1>${table('quiz="trump,1.2,1" speed="100"')}</main>`,
  );
  await record(page, "answer");
  const height = async () => (await page.locator(TABLE).boundingBox()).height;
  const before = await height();
  await page.getByLabel("Play", { exact: true }).click();
  await expectText(page, CAPTION, /Turned up: 6♣ and 3♣\. Which suit is trump\?/);
  assert.doesNotMatch(await page.textContent(".marks"), /♣/);
  await page.getByRole("button", { name: "hearts" }).press("Enter");
  await expectText(page, CAPTION, /^No\. .*higher.* Try again\./);
  await expectAccessible(page);
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Space");
  await expectText(page, CAPTION, /Which card does Second left play/);
  await page.keyboard.press("End");
  assert.equal(await stepOf(page, TABLE), "1.1");
  await pressCard(page, "AH");
  await expectText(page, CAPTION, /holds spades, the suit led, and must play one/);
  await pressCard(page, "JS");
  await expectText(page, CAPTION, /the highest held/);
  await pressCard(page, "KS");
  await expectText(page, CAPTION, /^Right! Second left must follow/);
  await page.keyboard.press("End");
  await expectText(page, CAPTION, /Who takes it\?/);
  assert.deepEqual([await page.locator(".winning").count(), await height()], [0, before]);
  await page.getByRole("button", { name: "Second left", exact: true }).click();
  await expectText(page, CAPTION, /highest trump.*suit led/);
  await pressCard(page, "AS");
  assert.deepEqual((await heard(page)).map(Object.values).map(String), [
    "trump,H,false",
    "trump,C,true",
    "1.2,AH,false",
    "1.2,JS,false",
    "1.2,KS,true",
    "1,2,false",
    "1,0,true",
  ]);
  assert.equal(await stepOf(page, TABLE), "1");
});

test("a passage may open with its question", async (t) => {
  const page = await openArticle(
    t,
    table('from="3.2" to="3.2" quiz="3.2" view="trick" hide="others"'),
  );
  await pressCard(page, "KC");
  await expectText(page, CAPTION, /^Right!/);
});

for (const width of [320, 1280]) {
  test(`at ${width} px the trick view is at most 300 px high, and rows are rows`, async (t) => {
    const long = `<p data-step="2">${"Long. ".repeat(200)}</p>`;
    const tables = [
      table('view="trick"'),
      table('view="trick" quiz="1,2.2"', long),
      table('view="rows"'),
    ];
    const page = await openArticle(t, tables.join(""), { viewport: { width, height: 800 } });
    const [plain, full, rows] = await page.locator("trick-table").evaluateAll((tables) =>
      tables.map((table) => {
        table.step = "1.3";
        const all = (selector) =>
          [...table.shadowRoot.querySelectorAll(selector)].map((node) =>
            node.getBoundingClientRect(),
          );
        const isWhole = all("[part=controls]")[0].bottom <= table.getBoundingClientRect().bottom;
        return {
          isShort: table.offsetHeight <= 300 && isWhole,
          cards: all(".card:not(.gone)").length,
          columns: new Set(all("[part=seat]").map(({ x }) => x)).size,
        };
      }),
    );
    const trick = { isShort: true, cards: 5, columns: 0 };
    assert.deepEqual(
      [plain, full, rows],
      [trick, trick, { isShort: false, cards: 52, columns: 1 }],
    );
  });
}

test("the reader sits at the bottom, and `from` starts their game there", async (t) => {
  const page = await openArticle(t, table('seat="2" from="7.1"'));
  await expectText(page, CAPTION, /^Your turn/);
  const seats = await page
    .locator("[part=seat]")
    .evaluateAll((seats) => seats.map((seat) => seat.getBoundingClientRect().y));
  assert.equal(seats.indexOf(Math.max(...seats)), 2);
  assert.equal(await page.locator(".card[role=button]").count(), 4);
  await page.locator(".legal").first().press("Enter");
  assert.match(await stepOf(page, TABLE), /^7/);
  const first = await page.locator(TABLE).evaluate(({ show }) => show.replay.tricks[0].plays[1]);
  assert.deepEqual([first.seat, first.reason], [2, "follow"]);
});

test("a bad overlay is reported and dropped, and a word on a card is whole", async (t) => {
  const page = await openArticle(t, table('step="1.1"'));
  for (const bad of [
    "5",
    "() => { throw 1 }",
    "() => ({ pickable: 3 })",
    "() => ({ notes: { KS: null } })",
  ]) {
    await page.evaluate(`game.step = "1.1"; game.overlay = ${bad}; game.next()`);
    await expectText(page, "[part=error]", /“overlay”/);
    await expectText(page, CAPTION, /plays K♠/);
  }
  await page.evaluate(`void (game.overlay = () => ({ notes: { JS: ["keep this"] } }))`);
  assert.equal(await page.textContent("[data-card=JS] text"), "keep this");
});

test("<trick-card> reads either spelling, leaves other text alone, and follows edits", async (t) => {
  const page = await openArticle(
    t,
    `<trick-card id="one">ts, 5C or</trick-card><trick-card lang="zh" game="high-card">5C 20K</trick-card>`,
  );
  await page.getByRole("img").nth(3).waitFor();
  const names = () =>
    page.getByRole("img").evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  assert.deepEqual(await names(), ["10 of spades", "5 of clubs", "红桃 5", "大王"]);
  await expectText(page, "#one span", "10♠, 5♣ or");
  await page.locator("#one").evaluate((card) => card.replaceChildren("QH"));
  await page.getByRole("img", { name: "queen of hearts" }).waitFor();
});

test("in the trick view, a question shows the turned-up cards, and they cover no hand", async (t) => {
  const position =
    "Dealer: AS\nLeft: KS\nSecond left: 2C\nSecond right: AH\nRight: QS\nTrump: TS 3D";
  const page = await openArticle(
    t,
    `<trick-table id="game" view="trick" quiz="trump,1.1">${position}</trick-table>`,
  );
  assert.deepEqual(
    [await page.locator(".card").count(), await page.locator(".trump").count()],
    [2, 0],
  );
  await page.getByRole("button", { name: "spades" }).click();
  const [turned, held] = await Promise.all(
    ["TS", "KS"].map((card) => page.locator(`[data-card=${card}]`).boundingBox()),
  );
  assert.ok(turned.y + turned.height <= held.y);
  await pressCard(page, "KS");
  await expectText(page, CAPTION, /^Right!/);
});

test("a game with no trump says so during play, also where cards are left over", async (t) => {
  const page = await openArticle(t, table('trump="none" step="3.2"'));
  await page.locator("trick-table").getByRole("img", { name: "No trump" }).waitFor();
});
