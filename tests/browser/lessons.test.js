// Whether the lessons' tables show what their prose says, in every language.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { init, judge, replay, solve } from "../../lib/index.js";
import { expectText, openLesson } from "../support/browser.js";
import { CLAIMS } from "../support/claims.js";

await init();
const LANGUAGES = readdirSync("locales");
const CARD = /(?:\d+|[JQKA])[♣♦♥♠]/g;

/** The words about each table or animation, and the games that they are about. */
const passages = (page) =>
  page.locator("#learn :is(.mistake, section:not(:has(.mistake)))").evaluateAll((all) =>
    all.map((passage) => {
      const tables = [...passage.querySelectorAll("trick-table")];
      const notes = tables.flatMap((table) => [...table.children]);
      const prose = [...passage.querySelectorAll("p:not(.figure *, .race *), summary")];
      const race = [...passage.querySelectorAll(".lane")].map((lane) => lane.dataset.way);
      return {
        text: [...prose, ...notes].map((block) => block.textContent).join(" "),
        race: race.join(" "),
        tables: tables.map(({ id, show, shadowRoot }) => {
          return { id, show, problem: shadowRoot.querySelector(".problem").textContent };
        }),
      };
    }),
  );

/** Confirms a table's claims, and returns every card and number in them. */
function confirm({ id, show, problem }, { figures = [], ...steps }) {
  assert.equal(problem, "", id);
  const facts = Object.entries(steps).flatMap(([stepId, fields]) => {
    const step = show.steps.find((one) => one.id === stepId);
    const truth = { ...step, held: show.replay.hands[step.seat] };
    return Object.entries(fields).flatMap(([field, claimed]) => {
      const isSome = Array.isArray(truth[field]) && typeof claimed === "string";
      const parts = isSome ? claimed.split(" ") : claimed;
      const found = isSome ? parts.filter((card) => truth[field].includes(card)) : truth[field];
      assert.deepEqual(found, parts, `${id} ${stepId} ${field}`);
      return parts;
    });
  });
  const label = (fact) => show.cards.find(({ name }) => name === fact)?.label.text ?? fact;
  return [...facts.map(label), ...figures];
}

for (const [article, claims] of Object.entries(CLAIMS)) {
  test(`every translation of ${article} has the same tables, code and cards`, () => {
    const read = (language) => {
      const text = readFileSync(`locales/${language}/${article}.md`, "utf8");
      const markup = text.match(/```[^`]+```|<trick-table[^<]+|<\w+ [^>]*data-[^>]+>/g);
      return [markup, text.split("\n## ").map((lesson) => new Set(lesson.match(CARD)))];
    };
    for (const language of LANGUAGES) assert.deepEqual(read(language), read("en"), language);
  });

  for (const locale of LANGUAGES) {
    test(`all that ${article} says of its tables is true, in ${locale}`, async (t) => {
      const page = await openLesson(t, article, { locale });
      assert.equal(await page.getAttribute("#learn article", "lang"), locale);
      const seen = [];
      for (const { text, race, tables } of await passages(page)) {
        const facts = tables.flatMap((table) => confirm(table, claims[table.id]));
        facts.push(...(claims[race]?.figures ?? []));
        seen.push(...(race ? [race] : tables.map(({ id }) => id)));
        const numbers = text.replaceAll(CARD, "").match(/\b\d[\d,]*\d\b/g) ?? [];
        const said = [...(text.match(CARD) ?? []), ...numbers.map((one) => +one.replace(",", ""))];
        assert.deepEqual(
          said.filter((fact) => !facts.includes(fact)),
          [],
          text,
        );
      }
      assert.deepEqual(seen, Object.keys(claims));
    });
  }
}

const blocks = (page) => page.locator("#learn pre:not(.figure *, .listing *)").allTextContents();

test("the lines that the lessons quote are the judge's", async (t) => {
  const page = await openLesson(t, "hearts-program");
  const [input, output, touching] = await blocks(page);
  assert.equal(judge(input), output);
  assert.equal(touching, `${[0, 0, 0, 0, 104].map((score) => `${score}`.padStart(3)).join("")}\n`);
  const line = await page.locator("#printing").evaluate((table) => table.show.line);
  assert.equal(await page.textContent("#printing > p code"), line);
});

test("the Hearts puzzle's answer, played by hand, scores the fewest points possible", async (t) => {
  const page = await openLesson(t, "hearts");
  const [deck, line] = await blocks(page);
  assert.equal(judge(deck), line);
  const table = page.locator("#puzzle");
  const { plays, steps } = await table.evaluate(({ show }) => show);
  const { lit: hand, scores: opening } = steps.at(-1);
  assert.deepEqual([hand.length, opening[4]], [4, 0]);
  const after = (...cards) => solve(deck, { seat: 4, plays: [...plays, ...cards] }).fewest;
  const fewest = after();
  assert.deepEqual(
    hand.filter((card) => after(card) === fewest),
    ["7S"],
  );
  assert.deepEqual([replay(deck).scores[4], fewest], CLAIMS.hearts.puzzle.figures);

  await table.evaluate((table) => table.setAttribute("speed", "100"));
  for (const card of ["7S", "2C", "5D", "3D"])
    await table.locator(`[role=button][data-card="${card}"]`).press("Enter");
  await expectText(page, "#puzzle [aria-live]", /game is over/);
  const { scores, tricks } = await table.evaluate((table) => table.replay);
  assert.deepEqual([tricks[6].points, scores[4]], [fewest, fewest]);
  assert.ok(tricks.slice(7).every(({ winner }) => winner !== 4));
});

test("the High Card puzzle's figures are true, and its hint reaches the goal", async (t) => {
  const page = await openLesson(t, "high-card");
  const [deck] = await blocks(page);
  const { names, scores } = replay(deck);
  await expectText(page, "#learn section", new RegExp(`it is ${names.join(", ")}\\.`));
  const [usual, goal, best] = CLAIMS["high-card"].puzzle.figures;
  assert.deepEqual([scores[3], solve(deck, { seat: 3 }).most], [usual, best]);
  const strategies = ["random", "random", "random", "cheapest-win"];
  assert.ok(replay(deck, { strategies }).scores[3] >= goal);
});
