// "Check my answer", from test input to the two tables.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import { init, judge, shuffle } from "../../lib/index.js";
import { lastCardIsTrump, runProgram, tieKeepsFirstCard } from "../support/answers.js";
import { clipboard, expectAccessible, expectText, openSite, paste } from "../support/browser.js";
import { SAMPLE } from "../support/decks.js";

before(() => init());

const press = (page, name) => page.locator("#check").getByRole("button", { name }).first().click();
const steps = (page) =>
  page.locator("#check trick-table").evaluateAll((all) => all.map(({ step }) => step));

async function openWithTrickyInput(t, options) {
  const page = await openSite(t, { tab: "check", ...options });
  await press(page, "Get tricky input");
  await press(page, "Copy");
  await page.getByText("Copied").waitFor();
  return { page, input: await clipboard(page) };
}

async function openFile(page, step, buffer) {
  const chooser = page.waitForEvent("filechooser");
  await page.locator(`.step-${step}`).getByRole("button", { name: "Open a file" }).first().click();
  await (await chooser).setFiles({ name: "file.txt", mimeType: "text/plain", buffer });
}

test("the four steps lead to the rule, in both languages", async (t) => {
  const { page, input } = await openWithTrickyInput(t);
  await paste(page, "#check-output", runProgram(input, lastCardIsTrump).output);
  await expectText(page, ".finding.cause", /card 52.*higher rank gives.*all 40 of your lines/);
  await expectText(page, ".yours [aria-live]", /^Your program makes \w+ trump, not \w+\.$/);
  assert.deepEqual(await steps(page), ["trump", "trump"]);

  await page.locator(".sides .yours [data-do=next]").click();
  await page.locator(".sides .right [data-do=next]").click();
  assert.deepEqual(await steps(page), ["1.2", "1.2"]);
  await press(page, "Back to the first difference");
  assert.deepEqual(await steps(page), ["trump", "trump"]);
  await expectAccessible(page);

  await page.selectOption("#language", "zh");
  await expectText(page, ".finding.cause", /第 52 张牌定将牌.*40 行输出全部重现/);
  await expectText(page, ".yours [aria-live]", /^你的程序把..定为将牌/);
});

test("a second paste replaces the first, and Right offers more decks", async (t) => {
  const { page, input } = await openWithTrickyInput(t);
  await paste(page, "#check-output", judge(input).replaceAll("\n", " \n"));
  await expectText(page, ".summary", "Right numbers, wrong layout.");
  await expectText(page, ".excerpts mark", "·");
  await paste(page, "#check-output", judge(input));
  await expectText(page, ".summary", /^Right\. All 40/);
  await expectText(page, ".finding.limits", /the # line/);
  await press(page, "1,000 more");
  await expectText(page, ".waiting", /run your program/);
  assert.equal(judge(await page.inputValue("#check-input")).length, 16_000);
  assert.equal(await page.inputValue("#check-output"), "");
});

test("a suspicion, then the first wrong card, on a phone", async (t) => {
  const { page, input } = await openWithTrickyInput(t, { viewport: { width: 360, height: 740 } });
  const { output, played } = runProgram(input, tieKeepsFirstCard);
  await openFile(page, "output", Buffer.from(`\ufeff${output}`, "utf16le"));
  await expectText(page, ".finding.suspect", /probably lies in the choice of trump/);
  await page.getByText("Add the cards as played").click();
  await paste(page, "#check-played", played);
  await expectText(page, ".finding.misplay", /Deck \d+, Trick \d+, card \d\. Your program/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("tied causes offer an input that tells them apart", async (t) => {
  const page = await openSite(t, { tab: "check" });
  const decks = shuffle({ count: 20 }).match(/(.+\n){4}/g);
  const deck = decks.find(
    (deck) => runProgram(deck, lastCardIsTrump).output !== judge(deck) && deck.at(-2) > deck.at(-5),
  );
  await paste(page, "#check-input", deck);
  await paste(page, "#check-output", runProgram(deck, lastCardIsTrump).output);
  await expectText(page, ".finding h3", /^Possible cause 1 of/);
  await press(page, "tells them apart");
  await paste(
    page,
    "#check-output",
    runProgram(await page.inputValue("#check-input"), lastCardIsTrump).output,
  );
  await expectText(page, ".finding", /^The cause.*card 52/);
});

test("bad input and unreadable output are said plainly, as text", async (t) => {
  const page = await openSite(t, { tab: "check" });
  await paste(page, "#check-input", SAMPLE.replace("QC", "QX"));
  await expectText(page, "#check-result .problem", /QX is not a card/);
  await paste(page, "#check-input", SAMPLE);
  await paste(page, "#check-output", "<img src=x>\n");
  await expectText(page, ".finding.lines", /Line 1, for deck 1, can’t be read.*<img src=x>/);
});

test("a long check shows progress, can be cancelled, and covers every deck", async (t) => {
  const page = await openSite(t, { tab: "check" });
  const input = shuffle({ count: 100_000 });
  await openFile(page, "input", Buffer.from(input));
  await expectText(page, ".waiting", /run your program/);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  // Cancel is pressed as it appears, since a click from outside could come after the end.
  await page.locator("#check-result").evaluate((result) => {
    const observer = new MutationObserver(() => {
      result.querySelector("progress[value] + button").click();
      observer.disconnect();
    });
    observer.observe(result, { childList: true });
  });
  await openFile(page, "output", Buffer.from(`${judge(input).slice(0, -16)}  1  2  3  4  5\n`));
  await expectText(page, "#check-result", /cancelled/);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await press(page, "Check again");
  await expectText(page, ".summary", "Wrong on 1 of 100000 decks.");
});
