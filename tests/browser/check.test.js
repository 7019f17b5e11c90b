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
  await press(page, "Copy");
  await page.getByText("Copied").waitFor();
  return { page, input: await clipboard(page) };
}

/** Opens a file as a browser that cannot watch one does. */
async function openFile(page, step, buffer) {
  await page.evaluate(() => Object.assign(window, { showOpenFilePicker: undefined }));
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
  await expectText(page, ".finding.cause", /第 52 张牌定将牌.*重现你的全部 40 行/);
  await expectText(page, ".yours [aria-live]", /^你的程序把..定为将牌/);
});

test("a second paste replaces the first, and Right offers more decks", async (t) => {
  const { page, input } = await openWithTrickyInput(t);
  await paste(page, "#check-output", judge(input).replaceAll("\n", " \n"));
  await expectText(page, ".summary", /^The scores are right/);
  await expectText(page, ".excerpts mark", "·");
  await paste(page, "#check-output", judge(input));
  await expectText(page, ".summary", /^Right\. All 40/);
  await expectText(page, ".finding.limits", /the # line/);
  await press(page, "1,000 more");
  await expectText(page, ".waiting", /Run your program/);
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
  await page.waitForFunction(() => {
    const { top, bottom } = document.querySelector(".summary").getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });
});

test("one deck gives a suspicion at most, and the tricky input settles it", async (t) => {
  const page = await openSite(t, { tab: "check" });
  const decks = shuffle({ count: 20 }).match(/(.+\n){4}/g);
  const deck = decks.find((deck) => runProgram(deck, lastCardIsTrump).output !== judge(deck));
  await paste(page, "#check-input", deck);
  await paste(page, "#check-output", runProgram(deck, lastCardIsTrump).output);
  await page.locator(".finding.suspect").first().waitFor();
  assert.equal(await page.locator(".finding.cause").count(), 0);
  await page.locator("#check-result").getByRole("button", { name: "Get tricky input" }).click();
  const { output } = runProgram(await page.inputValue("#check-input"), lastCardIsTrump);
  await paste(page, "#check-output", output);
  await expectText(page, ".finding", /^The cause.*card 52/);
});

test("the texts survive Reload, and a replaced one can be brought back", async (t) => {
  const page = await openSite(t, { tab: "check" });
  await paste(page, "#check-input", SAMPLE);
  await paste(page, "#check-output", "  0 68  0 14 22");
  await expectText(page, ".summary", /^Wrong/);
  await page.getByText("Add the cards as played").click();
  await paste(page, "#check-played", "TS KS 9S QS AS");
  await paste(page, "#check-output", judge(SAMPLE).trimEnd());
  await expectText(page, ".summary", /^Right/);
  assert.equal(await page.inputValue("#check-played"), "");
  await page.reload();
  await expectText(page, ".summary", /^Right/);
  await press(page, "Bring back");
  await expectText(page, ".summary", /^Wrong/);
  assert.equal(await page.inputValue("#check-played"), "TS KS 9S QS AS");
});

test("a program that stops is given the deck that it stopped at", async (t) => {
  const { page, input } = await openWithTrickyInput(t);
  await paste(page, "#check-output", `${judge(input).slice(0, 6 * 16)}Segmentation fault\n`);
  await expectText(page, ".summary", /deck 7/);
  await page.locator(".stopped").getByRole("button").click();
  await page.locator(".stopped").getByText("Copied").waitFor();
  assert.equal(judge(await clipboard(page)), judge(input).slice(6 * 16, 7 * 16));
});

test("all that a High Card program prints is checked from either box", async (t) => {
  const rows = [..."ABCD"].map((suit, seat) => {
    const cards = Array.from({ length: 13 }, (_, at) => `${at + 1}${suit}`);
    return `${"甲乙丙丁"[seat]} ${cards.join(" ")}\n`;
  });
  for (const box of ["#check-output", "#check-input"]) {
    const page = await openSite(t, { tab: "check" });
    await paste(page, box, `${rows.join("")}总分\n甲：0\n乙：0\n丙：0\n丁：364\n`);
    await expectText(page, ".summary.right", /./);
    await paste(page, box, `${rows.join("")}总分\n甲：0\n乙：0\n丙：0\n丁：360\n`);
    await expectText(page, ".finding.unread", /364 for 丁.*丁：360/s);
    await expectText(page, ".summary.caution", /^Nothing is proved wrong/);
  }
});

test("bad input and unreadable output are said plainly, as text", async (t) => {
  const page = await openSite(t, { tab: "check" });
  await paste(page, "#check-input", SAMPLE.replace("QC", "QX"));
  await expectText(page, "#check-result .problem", /QX is not a card/);
  await paste(page, "#check-input", SAMPLE);
  await paste(page, "#check-output", `<img src=x>\n${judge(SAMPLE)}`);
  await expectText(page, ".finding.lines", /line 1: “<img src=x>”/);
});

test("a long check shows progress, can be cancelled, and covers every deck", async (t) => {
  const page = await openSite(t, { tab: "check" });
  const input = shuffle({ count: 100_000 });
  await openFile(page, "input", Buffer.from(input));
  await page.locator("#check-input[readonly]").waitFor();
  await expectText(page, "#check-result:not([aria-busy]) .waiting", /Run your program/);
  // A worker that never answers stands for one with a long way to go.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = () => Object.assign(Worker.prototype, { postMessage });
  });
  await openFile(page, "output", Buffer.from(`${judge(input).slice(0, -16)}  1  2  3  4  5\n`));
  await press(page, "Cancel");
  await expectText(page, "#check-result", /cancelled/);
  await press(page, "Check again");
  await expectText(page, ".summary", "Wrong on 1 of 100000 decks.");
});

test("an opened output is checked again whenever it changes", async (t) => {
  const { page, input } = await openWithTrickyInput(t);
  const write = (text) =>
    page.evaluate(async (text) => {
      const folder = await navigator.storage.getDirectory();
      const handle = await folder.getFileHandle("out.txt", { create: true });
      const stream = await handle.createWritable();
      await stream.write(text);
      await stream.close();
      window.showOpenFilePicker = async () => [handle];
    }, text);
  await write(runProgram(input, lastCardIsTrump).output);
  await page.locator(".step-output").getByRole("button", { name: "Open a file" }).first().click();
  await expectText(page, ".finding.cause", /card 52/);
  await expectText(page, ".step-output", /out\.txt is checked again/);
  await write(judge(input));
  await expectText(page, ".summary", /^Right/);
  await paste(page, "#check-output", runProgram(input, lastCardIsTrump).output);
  await expectText(page, ".summary", /^Wrong/);
  assert.doesNotMatch(await page.locator(".step-output").innerText(), /checked again/);
});

test("one paste does, and the try before is never blamed on it", async (t) => {
  const { page, input } = await openWithTrickyInput(t);
  await page.evaluate((text) => navigator.clipboard.writeText(text), judge(input));
  await page.keyboard.press("ControlOrMeta+V");
  await expectText(page, ".summary", /^Right/);
  await paste(page, "#check-input", SAMPLE);
  await expectText(page, ".waiting", /Run your program/);
  await press(page, "Use it after all");
  await expectText(page, ".summary", /^Wrong/);
  assert.equal(await page.inputValue("#check-input"), SAMPLE);
});

test("a teacher's variant has a handout, and a link with its rules and no solutions", async (t) => {
  const page = await openSite(t, { tab: "what-if" });
  const rules = "players:4,follow:suit,points:tricks";
  await page.getByRole("button", { name: "Whist" }).click();
  await page.click("#show-rules");
  await page.getByText("For teachers").click();
  await page.getByRole("button", { name: "Copy as a handout" }).click();
  await page.getByText("Copied").waitFor();
  const handout = await clipboard(page);
  const [, sample, , answer] = handout.split("```\n");
  assert.equal(answer, judge(sample, { rules }));
  assert.match(handout, /Four players get 13.*trumping is a choice.*counts 1.*with 4 scores/s);
  await page.getByRole("button", { name: "Copy a link without solutions" }).click();
  await page.waitForFunction(async () => (await navigator.clipboard.readText()).includes("#v="));
  await page.goto(await clipboard(page));
  await page.click("#tab-watch");
  assert.equal(await page.locator("#show-code").isVisible(), false);
  await page.click("#tab-learn");
  await page.locator(".tutorial").waitFor();
  assert.equal(
    await page
      .locator("#learn")
      .getByRole("button", { name: /program/i })
      .count(),
    0,
  );

  await page.click("#tab-check");
  await expectText(page, "#check-rules summary", /four players/);
  const input = await page.inputValue("#check-input");
  await paste(page, "#check-output", judge(input, { rules }));
  await expectText(page, ".summary", /^Right\. All 40/);
  await page.click("#check-rules summary");
  await page.selectOption("#check-lead", "left");
  await expectText(page, ".finding.suspect", /house rule.*left always leads/);
  await expectAccessible(page);
});

test("a print in GBK is no mistake, and can be read as that", async (t) => {
  const page = await openSite(t, { tab: "check" });
  const names = ["\xbc\xd7", "\xd2\xd2", "\xb1\xfb", "\xb6\xa1"];
  const rows = [..."ABCD"].map((suit, seat) => {
    const cards = Array.from({ length: 13 }, (_, at) => `${at + 1}${suit}`);
    return `${names[seat]} ${cards.join(" ")}\n`;
  });
  await openFile(page, "output", Buffer.from(`${rows.join("")}${names[3]} 364\n`, "latin1"));
  await expectText(page, "#check-result .problem", /not UTF-8/);
  await press(page, "Read as GBK");
  await expectText(page, ".summary", /^Right/);
});

test("a question about the input is answered with a button", async (t) => {
  const page = await openSite(t, { tab: "check" });
  const lines = SAMPLE.split(/\s+/)
    .slice(0, 52)
    .join(" ")
    .match(/(\S\S ?){1,10}/g);
  await paste(page, "#check-input", lines.join("\n"));
  await paste(page, "#check-output", judge(SAMPLE));
  await press(page, "Read it as a deck");
  await expectText(page, ".summary", /^Right/);
});
