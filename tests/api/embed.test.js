import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import locales from "#build/locales/table.js";
import { initSync, Options } from "#build/small/engine.js";
import { startEngine } from "../../www/engine/full.js";
import { withOptions } from "../../www/engine/options.js";

initSync({ module: readFileSync("build/small/engine_bg.wasm") });
const engine = await startEngine();

function shown(engine, options) {
  try {
    return withOptions(engine, options, (game) => game.show());
  } catch (fault) {
    return fault;
  }
}
const small = (options) => shown({ Options }, options);

const POSITION = "Dealer: AS 2H\nLeft: 2C 3H\nRight: 3D 4H\nTrump: D\nRules: players:3";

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
      { deal: `${POSITION}\nTrick 1: 3H\nShow: view=rows\nNote 1.1 [3H]: Look.` },
      { deal: "Dealer\tLeft\tRight\nAS\t2C\t3D\n2H\t3H\t4H\nTrump: D\nRules: players:3" },
      { deal: `${POSITION}\nNext: Right` },
    ]) {
      const asked = { ...options, seed: `${seed}` };
      assert.deepEqual(small(asked), shown(engine, asked));
    }
  }
});

test("it has a sentence for each of its errors", () => {
  const templates = locales.en;
  for (const [options, code] of [
    [{ rules: "players:9" }, "bad-option"],
    [{ strategies: "most,most,most,most,most" }, "no-solver"],
    [{ deal: POSITION, plays: "AS" }, "illegal-play"],
    [{ deal: "Nothing here" }, "no-deck"],
    [{ deal: "TS QC 8S" }, "short-deck"],
    [{ deal: POSITION.replace("3H", "") }, "unequal-hands"],
    [{ deal: POSITION.replace("Trump: D", "") }, "no-trump-given"],
    [{ deal: `${POSITION}\nNext: Right` }, "unread-words"],
    [{ deal: `${POSITION}\nTrick 1: AS` }, "illegal-card"],
    [{ deal: "word ".repeat(1e5) }, "no-deck"],
  ]) {
    const [said] = small(options).say;
    assert.equal(said.code, code);
    for (const [, slot] of templates[code].matchAll(/{(\w+)}/g)) assert.ok(slot in said, slot);
  }
});
