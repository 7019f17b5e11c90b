import assert from "node:assert/strict";
import { test } from "node:test";
import { expectText, openArticle, openSite, siteUrl } from "../support/browser.js";
import { SAMPLE_LINE } from "../support/decks.js";
import { blocks, PAGES } from "../support/docs.js";

test("every table in the docs draws", async (t) => {
  const examples = PAGES.flatMap((page) => blocks(page, "html")).filter((html) =>
    html.includes("<trick-table"),
  );
  const page = await openArticle(t, examples.join(""));
  const count = examples.join("").match(/<\/trick-table>/g).length;
  assert.ok(count >= 5);
  assert.deepEqual(await page.locator("[part=error]").allTextContents(), Array(count).fill(""));
  assert.equal(await page.locator("[part=table]:visible").count(), count);
});

test("the embedding manual's script and styles do what it says", async (t) => {
  const manual = "docs/embedding.md";
  const page = await openArticle(t, blocks(manual, "html")[1], {
    head: `<style>${blocks(manual, "css")[0]}</style>`,
  });
  assert.equal(await page.locator("[part=controls]").isVisible(), false);
  const logged = page.waitForEvent("console");
  await page.locator("trick-table").evaluate((table) => table.setAttribute("speed", "100"));
  await page.addScriptTag({ type: "module", content: blocks(manual, "js")[0] });
  assert.equal((await logged).text(), "[22, 0, 68, 0, 14]");
});

test("the link in the docs opens", async (t) => {
  const page = await openSite(t, { url: siteUrl(blocks("docs/page.md", "text")[0].trim()) });
  await expectText(page, "#judge-line", SAMPLE_LINE);
  await expectText(page, "#deal-problems", "");
});
