import assert from "node:assert/strict";
import { test } from "node:test";
import { init, judge, shuffle } from "tricktable";
import {
  downloaded,
  expectText,
  newPage,
  openFile,
  openSite,
  paste,
  siteUrl,
} from "../support/browser.js";
import { SAMPLE, SAMPLE_LINE } from "../support/decks.js";

await init();
const OTHER = shuffle({ seed: 4 });
const lineOf = (text) => judge(text).slice(0, -1);
const bare = (text) => text.replace(/#\n?/, "");
const marks = (page) => page.locator("#deal-marks mark").allTextContents();
const selection = (page) =>
  page.locator("#deal").evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));

async function expectCurrent(page, text) {
  await expectText(page, "#judge-line", lineOf(text));
  await expectText(page, "#stale", "");
}

async function expectOld(page) {
  await expectText(page, "#stale", /Out of date|已过时/);
  assert.equal(await page.isVisible("#judge-line"), false);
}

/** Selects some text in the box, as a drag over it does. */
async function select(page, text, nth = 0) {
  await page.locator("#deal").evaluate(
    (box, [text, nth]) => {
      const { index } = [...box.value.matchAll(text)][nth];
      box.focus();
      box.setSelectionRange(index, index + text.length);
    },
    [text, nth],
  );
}

test("a typo is marked and not selected, the old result is marked old, and the mended deck plays", async (t) => {
  const page = await openSite(t);
  const text = `牌局🂡：${OTHER.replace(/\b\w\w\b(?=\n)/, "6X")}`;
  await paste(page, "#deal", text);
  await expectText(page, "#deal-problems", /^Deck 1, line 1, column 41: 6X is not a card\./);
  assert.deepEqual([await marks(page), await selection(page)], [["6X"], ""]);
  await expectOld(page);
  await page.selectOption("#language", "zh");
  await page.reload();
  await expectText(page, "#deal-problems", /第 1 行第 41 列：6X 不是一张牌/);
  assert.equal(await page.inputValue("#deal"), text);
  await expectOld(page);
  await page.click("#deal-problems button");
  await paste(page, "#deal", OTHER);
  await expectCurrent(page, OTHER);
  assert.equal(await page.inputValue("#deal"), OTHER);
});

test("a deck plays when it is pasted a line at a time, with or without line ends", async (t) => {
  for (const end of ["\n", ""]) {
    const page = await openSite(t);
    for (const line of OTHER.split("\n", 4)) {
      await paste(page, "#deal", line + end);
      await page.waitForFunction(
        (line) => document.querySelector("#deal").value.includes(line),
        line,
      );
    }
    await expectCurrent(page, OTHER);
  }
});

test("a mistyped card is mended by typing, and Back gives the earlier text with its game", async (t) => {
  const page = await openSite(t);
  await select(page, "7D");
  await page.keyboard.type("7C");
  await expectText(page, "#deal-problems", /7C is already at/);
  assert.deepEqual(await marks(page), ["7C", "7C"]);
  assert.equal(await selection(page), "");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("D");
  await expectCurrent(page, SAMPLE);

  await select(page, "AH");
  await page.keyboard.type("2D");
  await select(page, "2D");
  await page.keyboard.type("AH");
  const swapped = SAMPLE.replace(/AH|2D/g, (card) => (card === "AH" ? "2D" : "AH"));
  await expectCurrent(page, swapped);
  await page.goBack();
  await expectCurrent(page, SAMPLE);
  assert.equal(await page.inputValue("#deal"), SAMPLE);
});

test("a phone keyboard's clipboard replaces the sample, whole or a line at a time", async (t) => {
  const page = await openSite(t, { isMobile: true, viewport: { width: 360, height: 740 } });
  await page.focus("#deal");
  await page.keyboard.insertText(OTHER);
  await expectCurrent(page, OTHER);
  await page.click("#shuffle");
  await page.focus("#deal");
  for (const line of SAMPLE.split("\n")) await page.keyboard.insertText(`${line}\n`);
  await expectCurrent(page, SAMPLE);
  await page.focus("#paste");
  await page.keyboard.insertText(OTHER);
  await expectCurrent(page, OTHER);
});

test("the rest of a deck joins its first line", async (t) => {
  const page = await openSite(t);
  const firstLine = OTHER.slice(0, OTHER.indexOf("\n") + 1);
  await paste(page, "#deal", firstLine);
  await page.locator(".problem").first().waitFor();
  await paste(page, "#deal", OTHER.slice(firstLine.length));
  await expectCurrent(page, OTHER);
});

test("a deck pasted on a line that was made for it joins the text, and elsewhere replaces it", async (t) => {
  const page = await openSite(t);
  await paste(page, "#deal", bare(OTHER));
  await expectCurrent(page, OTHER);
  await page.keyboard.press("Enter");
  await paste(page, "#deal", SAMPLE);
  await expectText(page, "#batch", /of 2/);
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.press("Delete");
  await paste(page, "#deal", OTHER);
  assert.equal(await page.inputValue("#deal"), OTHER);
});

test("Shuffle deals a typed seed once, and then new ones", async (t) => {
  const page = await openSite(t);
  await page.locator("#seed").pressSequentially("7");
  await page.click("#shuffle");
  await expectCurrent(page, shuffle({ seed: 7 }));
  await page.click("#shuffle");
  await page.waitForFunction(() => document.querySelector("#seed").value !== "7");
  await expectCurrent(page, shuffle({ seed: +(await page.inputValue("#seed")) }));
  await page.fill("#seed", "seven");
  await page.click("#shuffle");
  await expectText(page, "#deal-refusal", /“seed” must be/);
});

test("Undo brings typed cards back after Shuffle, Examples, Game and Clear", async (t) => {
  const page = await openSite(t);
  await page.click("#deal-clear");
  await page.keyboard.type("AS KH 7");
  const ways = [
    [() => page.click("#shuffle"), () => page.keyboard.press("ControlOrMeta+Z")],
    [() => page.selectOption("#examples", "ruff"), () => page.click("#deal-undo")],
    [() => page.selectOption("#game", "high-card"), () => page.press("#deal", "ControlOrMeta+Z")],
    [() => page.click("#deal-clear"), () => page.reload().then(() => page.click("#deal-undo"))],
  ];
  for (const [replace, undo] of ways) {
    await replace();
    await page.waitForFunction(() => document.querySelector("#deal").value !== "AS KH 7");
    await undo();
    assert.equal(await page.inputValue("#deal"), "AS KH 7");
    await expectOld(page);
  }
});

test("many decks give numbered results and a picker, around a bad one", async (t) => {
  const page = await openSite(t);
  const [deck, other] = [SAMPLE, OTHER].map(bare);
  await paste(page, "#deal", `${deck}${deck.replace("6C 3C", "")}${other}#\n${deck}`);
  await expectText(page, "#deal-problems", /Deck 2 ends on line 8 with 50 of 52 cards/);
  await expectText(page, "#output", `1${SAMPLE_LINE}2cannot be read3${lineOf(other)}`);
  await page.click("[data-deck='1']");
  await expectOld(page);
  await page.click("text=Read past the #");
  await page.fill("#deck", "3");
  await page.press("#deck", "Enter");
  await expectCurrent(page, other);
  await page.press("#deal", "ControlOrMeta+End");
  await page.keyboard.type(" ");
  await page.reload();
  await expectText(page, "#batch", /of 4/);
  await expectCurrent(page, other);
});

test("a file of 5,000 decks survives Back and Reload, and each bad line can be seen", async (t) => {
  const page = await openSite(t);
  const lines = shuffle({ seed: 6, count: 5000 }).split("\n");
  const deckOf = (number) => lines.slice(number * 4 - 4, number * 4).join("\n");
  for (const number of [17, 4000]) lines[number * 4 - 2] = `ZZ${lines[number * 4 - 2].slice(2)}`;
  await openFile(page, lines.join("\r\n"));
  await expectText(page, "#deal-problems .quoted", `67${lines[66]}\r\n`);
  await page.click("#problem-pager >> text=Next");
  await expectText(page, "#deal-problems", new RegExp(`Deck 4000.*15999${lines[15998]}`));
  for (const number of [4321, 9]) {
    await page.fill("#deck", `${number}`);
    await page.press("#deck", "Enter");
    await expectText(page, "#output [aria-current]", `${number}${lineOf(deckOf(number))}`);
  }
  await page.goBack();
  await expectCurrent(page, deckOf(4321));
  await page.reload();
  await expectText(page, "#batch", /of 5000/);
  await expectCurrent(page, deckOf(4321));
});

test("100,000 decks stay out of the text area and download in full; Reload says what it lost", async (t) => {
  const page = await openSite(t);
  const text = shuffle({ seed: 6, count: 100_000 });
  await paste(page, "#deal", text);
  await expectText(page, "#batch", /of 100000/);
  assert.ok((await page.inputValue("#deal")).length < 2000);
  assert.equal(`${await downloaded(page, "#batch button >> text=Download")}`, judge(text));
  await page.reload();
  await expectText(page, "#deal-hint", /too long to keep/);
  await expectCurrent(page, shuffle({ seed: 6 }));
});

test("files open by button and by drop, in UTF-16 too, up to the limit", async (t) => {
  const page = await openSite(t);
  await openFile(page, Buffer.from(`\ufeff${OTHER}`, "utf16le"));
  await expectCurrent(page, OTHER);
  const drop = (text, size) =>
    page.evaluate(
      ([text, size]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text, new Uint8Array(size)], "in.txt"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [text, size],
    );
  await drop(SAMPLE, 0);
  await expectCurrent(page, SAMPLE);
  await drop(OTHER, 64 * 2 ** 20);
  await expectText(page, "#deal-refusal", /64 MiB.*command/);
  assert.equal(await page.inputValue("#deal"), SAMPLE);
});

test("offline after loading, a paste and an export work, and the script says why it cannot", async (t) => {
  const page = await newPage(t);
  await page.goto(siteUrl(), { waitUntil: "networkidle" });
  await page.waitForFunction(() =>
    performance.getEntriesByType("resource").some(({ name }) => name.includes("share")),
  );
  await page.context().setOffline(true);
  await paste(page, "#deal", OTHER);
  await expectCurrent(page, OTHER);
  await page.click("#tab-share");
  assert.equal(`${(await downloaded(page, "text=PNG of this step")).subarray(1, 4)}`, "PNG");
  await page.click("text=Download tricktable.js");
  await expectText(page, "#share .problem", /could not be fetched/);
  await page.click("#tab-lab");
  await expectText(page, "#lab", /could not be loaded/);
  page.complaints = page.complaints.filter((text) => !text.includes("Failed to load resource"));
});

test("when the server fails, the page says so, keeps the text and saves no error page", async (t) => {
  const page = await newPage(t);
  const fail = (route) => route.fulfill({ status: 503, contentType: "text/html", body: "Busy" });
  await page.route(/assets\/full-/, fail, { times: 1 });
  await page.route(/tricktable\.js/, fail);
  await page.goto(siteUrl());
  await expectText(page, "#troubles", /engine could not be loaded/);
  await paste(page, "#deal", OTHER);
  await expectOld(page);
  await page.click("#troubles button");
  await expectCurrent(page, OTHER);
  await page.click("#tab-share");
  await page.click("text=Download tricktable.js");
  await expectText(page, "#share .problem", /could not be fetched/);
  page.complaints = page.complaints.filter((text) => !text.includes("Failed to load resource"));
});

test("five numbered lines, and a trump that the deck belies, offer each reading", async (t) => {
  const page = await openSite(t);
  const cards = SAMPLE.match(/\w\w/g);
  const hand = (seat) => cards.slice(0, 50).filter((_, at) => (at + 1) % 5 === seat);
  const lines = [0, 1, 2, 3, 4].map((seat) => hand(seat).join(" "));
  const spare = cards.slice(50).join(" ");
  await page.fill("#deal", `${lines.map((line, seat) => `${seat}: ${line}\n`).join("")}${spare}`);
  await expectText(page, "#deal-problems .problem", /could be 5 hands or one deck/);
  await page.click(".offers >> text=Read it as a deck");
  await expectText(page, "#judge-line", lineOf([...lines, spare].join(" ")));
  await page.click("text=Read it afresh");
  await page.click(".offers >> text=Read it as hands, from seat 0");
  await expectText(page, "#judge-line", SAMPLE_LINE);

  await page.click("#deal-clear");
  await page.fill("#deal", `Hearts are trumps\n\n${SAMPLE}`);
  await expectText(page, "#deal-problems .problem", /hearts are trump, but .* make it clubs/);
  await page.click(".offers >> text=Trump: hearts");
  await expectText(page, "#judge-line", judge(SAMPLE, { trump: "H" }).slice(0, -1));
});
