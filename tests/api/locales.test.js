import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { startEngine } from "../../www/engine/full.js";
import { withOptions } from "../../www/engine/options.js";
import { BOARD } from "../support/records.js";

const read = (path) => readFileSync(path, "utf8");
const files = readdirSync("locales/en");
const english = Object.assign(
  {},
  ...files
    .filter((file) => file.endsWith(".json"))
    .map((file) => JSON.parse(read(`locales/en/${file}`))),
);
const slots = (template) => [...new Set(template.match(/{\w+}/g))].sort();

test("every language has every template, with the same slots", () => {
  for (const language of readdirSync("locales")) {
    assert.deepEqual(readdirSync(`locales/${language}`), files);
    for (const file of files.filter((file) => file.endsWith(".json"))) {
      const shape = (language) =>
        Object.entries(JSON.parse(read(`locales/${language}/${file}`))).map(([code, template]) => [
          code,
          slots(template),
        ]);
      assert.deepEqual(
        Object.fromEntries(shape(language)),
        Object.fromEntries(shape("en")),
        `${language}/${file}`,
      );
    }
  }
});

test("every code that is written out in the source has a template", () => {
  const sources = ["src", "www"].flatMap((top) =>
    readdirSync(top, { recursive: true }).map((path) => `${top}/${path}`),
  );
  const uses =
    /(?:Message::new\(|\b(?:t|fault|button|copyButton|labelled|words\.text)\(\s*|code: |data-t(?:-label)?=)"([\w.-]+)"/g;
  const codes = sources
    .filter((path) => /\.(rs|js|html)$/.test(path))
    .flatMap((path) => [...read(path).matchAll(uses)].map((use) => use[1]));
  assert.ok(codes.length > 100);
  const controls = ["back", "previous", "toggle", "next", "forward", "undo", "rotate", "full"];
  assert.deepEqual(
    codes.filter((code) => !(code in english) && !controls.includes(code)),
    [],
  );
});

test("every sentence of many games has a template, and a value for each slot", async () => {
  const engine = await startEngine();
  const seen = new Set();
  const check = (value) => {
    if (typeof value !== "object" || !value) return;
    if ("code" in value) {
      assert.ok(value.code in english, value.code);
      for (const slot of slots(english[value.code]))
        assert.ok(slot.slice(1, -1) in value, `${value.code} ${slot}`);
      seen.add(value.code);
    }
    Object.values(value).forEach(check);
  };
  for (let seed = 0; seed < 110; seed++) {
    for (const options of [
      {},
      { game: "high-card" },
      { trump: "D", strategies: "lowest,random,cheapest-win,most,recorded" },
      { seat: `${seed % 5}` },
      { rules: "players:4,follow:suit,points:tricks", trump: [undefined, "D", "none"][seed % 3] },
      { rules: "players:3,lead:left,points:ordinary", seat: seed % 2 ? "0" : undefined },
      { rules: "players:3,points:clubs", deal: "Dealer: AS\nLeft: 2C\nRight: 3D\nTrump: D" },
      { game: "high-card", strategies: "highest,fewest,lowest,random" },
      {
        game: "ordinary-hearts",
        seat: seed % 4 ? undefined : "1",
        rules: seed % 3 ? undefined : "breaks:hearts",
      },
      { game: "ordinary-hearts", strategies: "lowest,random,fair-fewest,highest" },
    ]) {
      if (seed < 10 || !options.strategies)
        check(withOptions(engine, { ...options, seed: `${seed}` }, (game) => game.show()));
    }
  }
  const suit = (letter) => "23456789TJQKA".replace(/./g, `$&${letter} `);
  const [clubs, hearts, spades, diamonds] = [..."CHSD"].map(suit);
  // North wins the first trick with its only club, and then holds nothing but hearts.
  const [lone, rest] = [hearts.replace("2H", "AC"), clubs.replace("AC", "2H")];
  for (const deal of [
    BOARD,
    `Game: ordinary-hearts\nN: ${clubs}\nE: ${hearts}\nS: ${spades}\nW: ${diamonds}`,
    `Game: ordinary-hearts\nN: ${lone}\nE: ${rest}\nS: ${spades}\nW: ${diamonds}`,
  ])
    check(withOptions(engine, { deal }, (game) => game.show()));
  assert.deepEqual(
    Object.keys(english).filter((code) => /^(play|win|gain|trump)\./.test(code) && !seen.has(code)),
    [],
  );
});
