import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { initSync, show } from "#build/small/engine.js";
import { startEngine } from "../../www/engine/full.js";
import { withOptions } from "../../www/engine/options.js";

initSync({ module: readFileSync("build/small/engine_bg.wasm") });
const engine = await startEngine();

const small = (options) =>
  JSON.parse(Buffer.from(show(`${Object.entries(options).flat().join("\0")}\0`)));

const POSITION = "Dealer: AS 2H\nLeft: 2C 3H\nRight: 3D 4H\nTrump: D\nRules: players:3";

// A panic only traps in the small engine, and so does `format!`. This runs all that it has.
test("the small engine shows each game as the full one does", () => {
  for (let seed = 0; seed < 8; seed++) {
    for (const options of [
      {},
      { game: "high-card" },
      { trump: "none", strategies: "lowest,random,cheapest-win,highest,recorded" },
      { seat: `${seed % 5}`, names: 'a"b,c\\d,e\tf,甲,🂡' },
      { rules: "players:4,follow:suit,points:tricks" },
      { rules: "players:3,lead:left,points:ordinary", trump: "H" },
      { deal: POSITION, plays: "3H" },
    ]) {
      const asked = { ...options, seed: `${seed}` };
      assert.deepEqual(
        small(asked),
        withOptions(engine, asked, (game) => game.show()),
      );
    }
  }
});

test("it has a sentence for each of its errors", () => {
  const templates = JSON.parse(readFileSync("locales/en/table.json", "utf8"));
  for (const [options, code] of [
    [{ rules: "players:9" }, "bad-option"],
    [{ strategies: "most,most,most,most,most" }, "no-solver"],
    [{ deal: POSITION, plays: "AS" }, "illegal-play"],
    [{ deal: "Nothing here" }, "no-deck"],
    [{ deal: "TS QC 8S" }, "short-deck"],
    [{ deal: POSITION.replace("3H", "") }, "unequal-hands"],
    [{ deal: POSITION.replace("Trump: D", "") }, "no-trump-given"],
    [{ deal: "Ann Bob Cy\n2C 3C 4C\n5C 6C 7C" }, "not-plain"],
    [{ deal: "word ".repeat(1e6) }, "not-plain"],
  ]) {
    const [said] = small(options).say;
    assert.equal(said.code, code);
    for (const [, slot] of templates[code].matchAll(/{(\w+)}/g)) assert.ok(slot in said, slot);
  }
});
