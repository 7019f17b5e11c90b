// Every kind of table, laid out at every width.

import assert from "node:assert/strict";
import { test } from "node:test";
import locales from "#build/locales/table.js";
import { startEngine } from "../../www/engine/full.js";
import { withOptions } from "../../www/engine/options.js";
import { markup } from "../../www/scene/art.js";
import { layout } from "../../www/scene/layout.js";
import { language } from "../../www/words/language.js";
import { BOARD } from "../support/records.js";

const engine = await startEngine();
const GAMES = {
  "five seats": { seed: "1" },
  "four seats and nothing left over": { seed: "2", rules: "players:4" },
  "three seats and no trump": { seed: "3", rules: "players:3", trump: "none" },
  "High Card": { seed: "4", game: "high-card" },
  "a pass": { seed: "5", game: "ordinary-hearts" },
  "a board of bridge": { deal: BOARD },
  "one card each": { deal: "Dealer: AS\nLeft: KD\nRight: 2C\nTrump: C", rules: "players:3" },
};
/** How much of a card's width its corner takes. */
const CORNER = 15.5;

/** The cloth that shows between two upright cards. */
const gap = (one, other) =>
  Math.max(
    Math.abs(one.x - other.x) - 32 * (one.scale + other.scale),
    Math.abs(one.y - other.y) - 45 * (one.scale + other.scale),
  );

for (const [name, options] of Object.entries(GAMES)) {
  test(`with ${name}, every card is on the cloth once, shows its corner in a hand, and keeps clear of the hands otherwise`, () => {
    const show = withOptions(engine, options, (game) => game.show());
    for (const [width, tag] of [
      [304, "en"],
      [360, "zh"],
      [589, "en"],
      [1200, "zh"],
    ]) {
      const heights = new Set();
      for (const step of show.steps) {
        const scene = layout(show, step, width, language(locales, [tag]));
        const where = `${step.id} at ${width} px`;
        const cards = scene.sprites.filter(({ traits }) => traits["data-card"]);
        heights.add(scene.height);
        assert.equal(
          new Set(scene.sprites.map(({ key }) => key)).size,
          scene.sprites.length,
          where,
        );
        assert.equal(cards.length, show.cards.length, where);
        if (!step.dealt) assert.doesNotMatch(markup(scene), /NaN|undefined/, where);
        for (const { x, y, scale, key } of cards.filter(({ opacity }) => opacity)) {
          const fits =
            x >= 31 * scale && x + 31 * scale <= scene.width && y > 0 && y < scene.height;
          assert.ok(fits, `${key}, ${where}`);
        }
        const middle = step.middle.slice(step.dealt);
        const inHands = cards.filter(({ key }) => step.hands.flat().includes(key));
        for (const played of scene.isRound || step.phase === "trick" ? middle : []) {
          const card = cards.find(({ key }) => key === played);
          for (const other of inHands)
            assert.ok(
              gap(card, other) >= (step.phase === "trick" && !show.board ? 12 : 5),
              `${played}, ${where}`,
            );
        }
        for (const hand of step.hands) {
          const held = hand.map((name) => cards.find(({ key }) => key === name));
          for (const [at, { x, y, scale, key }] of held.slice(1).entries()) {
            const shows = x - held[at].x >= CORNER * scale || y - held[at].y > 20;
            assert.ok(shows, `${key} hides ${held[at].key}, ${where}`);
          }
        }
      }
      assert.equal(heights.size, 1);
    }
  });
}
