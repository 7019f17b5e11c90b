import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { before, test } from "node:test";
import { diagnose, init, judge, shuffle } from "../../lib/index.js";
import { lastCardIsTrump, runProgram, tieKeepsFirstCard } from "../support/answers.js";
import { SAMPLE, SAMPLE_LINE } from "../support/decks.js";

let input;
before(async () => {
  await init();
  input = shuffle({ seed: 5, count: 300 });
});

const essentials = ({ verdict, wrong, causes, suspects }) => ({ verdict, wrong, causes, suspects });

test("right numbers match, or are only in the wrong layout", () => {
  const clean = { wrong: [], causes: [], suspects: [] };
  assert.deepEqual(essentials(diagnose(input, judge(input))), { verdict: "match", ...clean });
  assert.deepEqual(essentials(diagnose(SAMPLE, "22 0 68 0 14")), { verdict: "format", ...clean });
});

test("a known mistake is named, with the decks that it spoils", () => {
  const { output } = runProgram(input, lastCardIsTrump);
  const [right, lines] = [judge(input), output].map((text) => text.split("\n"));
  const wrong = [...right.keys()].filter((index) => right[index] !== lines[index]);
  assert.deepEqual(essentials(diagnose(input, output)), {
    verdict: "wrong",
    wrong,
    causes: [["trump-last-card"]],
    suspects: [],
  });
});

test("another bug gets a suspect and its counts", () => {
  const { causes, wrong, evidence } = diagnose(input, runProgram(input, tieKeepsFirstCard).output);
  assert.deepEqual(causes, []);
  assert.deepEqual(evidence[0], {
    suspect: "trump",
    explained: wrong.length,
    searched: wrong.length,
  });
});

test("a print gives the first wrong card", () => {
  const { misplay } = diagnose(SAMPLE, SAMPLE_LINE, { played: "TH" });
  assert.deepEqual([misplay.deck, misplay.trick, misplay.turn, misplay.card], [0, 0, 0, "TH"]);
  assert.equal(diagnose(SAMPLE, SAMPLE_LINE, { played: misplay.expected }).misplay, null);
});

test("house rules are those asked for", () => {
  const rules = "players:4,points:tricks";
  const output = judge(input, { rules });
  assert.equal(diagnose(input, output, { rules }).verdict, "match");
  assert.notEqual(diagnose(input, output).verdict, "match");
});

test("a recorded game is refereed", () => {
  const hands = "Rules: players:3\nDealer: AS 2H\nLeft: KS 3H\nRight: QS 4H\nTrump: C\n";
  assert.equal(diagnose(`${hands}Trick 1: KS QS AS`).verdict, "match");
  const misplay = { deck: 0, trick: 0, turn: 1, seat: 2, card: "4H", expected: null };
  assert.deepEqual(diagnose(`${hands}Trick 1: KS 4H AS`).misplay, misplay);
});

test("bad input and bad arguments throw, and bad output does not", () => {
  assert.throws(() => diagnose(SAMPLE.replace("QC", "QX"), ""), {
    code: "unknown-card",
    line: 1,
    column: 4,
  });
  assert.throws(() => diagnose(SAMPLE, 5), /“output” must be a string/);
  assert.throws(() => diagnose(SAMPLE, "", { played: [] }), /“played” must be a string/);
  assert.throws(() => diagnose(SAMPLE, "", { plays: "" }), /“plays” is not an option/);
  const { verdict, wrong, unread } = diagnose(SAMPLE, "\0\ud800 <b>");
  assert.deepEqual([verdict, wrong, unread], ["unconfirmed", [], [1]]);
});

test("every mistake and suspect has its sentences and its row in the docs", () => {
  const source = (file) => readFileSync(`src/study/mistakes/${file}.rs`, "utf8");
  const ids = [...source("known").matchAll(/\("([a-z-]+)", Decision/g)].map(([, id]) => id);
  const areas = [...source("area").matchAll(/^ {4}(\w+),$/gm)].map(([, name]) =>
    name.replace(/\B[A-Z]/g, "-$&").toLowerCase(),
  );
  assert.deepEqual([ids.length, areas.length], [23, 16]);
  const codes = [
    ...ids.map((id) => `mistake.${id}`),
    ...areas.flatMap((area) => [`area.${area}`, `correct.${area}`]),
  ];
  for (const language of readdirSync("locales")) {
    const templates = JSON.parse(readFileSync(`locales/${language}/check.json`, "utf8"));
    assert.deepEqual(
      codes.filter((code) => !templates[code]),
      [],
    );
  }
  const docs = readFileSync("docs/checking.md", "utf8");
  assert.deepEqual(
    [...ids, ...areas].filter((name) => !docs.includes(`\`${name}\``)),
    [],
  );
});
