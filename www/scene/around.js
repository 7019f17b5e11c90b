// What lies around the table at every step.

import { fan } from "./geometry.js";
import { SUITS } from "./outlines.js";
import { faceFor } from "./pack.js";
import { badge, box, ems, path, placed, text } from "./shapes.js";

/** @import { Sheet } from "./layout.js" */

/** Back to front. A card adds its place in its fan. */
export const LAYER = { plate: 2, deck: 10, hand: 70, pile: 110, middle: 200, label: 300 };

/** @param {string} label */
const image = (label) => ({ role: "img", "aria-label": label });

/** @param {Sheet} sheet */
export function title({ step, at, words, aloud, draw }) {
  const name = words.word(step.title ?? "");
  const traits = image(`${name} ${aloud(step.middle.slice(step.dealt))}`);
  const line =
    at.isRound && at.zoom === 1 ? text(name, 0, 0, 24, 170) : text(name, 0, 0, 15, 110, "start");
  draw("title", { ...at.title, traits }, "title", [line]);
}

/** @param {Sheet} sheet */
export function plates({ show, step, staging, at, words, aloud, draw }) {
  for (const [seat, { plate }] of at.seats.entries()) {
    const { width, height } = plate;
    const left = -width / 2;
    const name = step.unseated ? "?" : words.word(show.seats[seat]);
    const points = step.scores[seat];
    const isActing = (staging.chooser ?? step.seat) === seat;
    const isWinner = step.winners.includes(seat) || (step.phase === "taken" && step.seat === seat);
    const [sign, isVulnerable] = [`${show.seats[seat].number}`, show.board?.vulnerable[seat]];
    const whose = isVulnerable ? words.text("board.vulnerable", { name }) : name;
    const label = words.text("plate", {
      seat: sign,
      name: whose,
      points,
      cards: aloud(step.hands[seat]),
    });
    const traits = { part: "seat", ...image(label) };
    draw(
      `seat ${seat}`,
      { ...plate, size: [width, height], layer: LAYER.plate, traits },
      `plate ${isWinner ? "winning" : isActing ? "acting" : ""}${isVulnerable ? " at-risk" : ""}`,
      at.isRound
        ? [
            box("pill", width, height, height / 2),
            ...badge(sign, left + height / 2),
            text(name, left + height + 1, 0, height / 2, width - (show.board ? 38 : 76), "start"),
            // A side's tricks stand once, in a corner.
            ...(show.board ? [] : [text(points, -left - 12, 0, 17, Infinity, "end")]),
          ]
        : [
            box("row", width, height, 9),
            box("pill", at.nameWidth + 10, height, 9, left + at.nameWidth / 2 + 5),
            text(name, left + 6, -12, 12, at.nameWidth, "start"),
            ...badge(sign, left + 14, 11),
            text(points, left + at.nameWidth + 5, 11, at.nameWidth > 50 ? 17 : 14, Infinity, "end"),
          ],
    );
  }
}

/** @param {Sheet} sheet */
export function hands({ show, step, staging, at, hidden, card }) {
  const { view, chooser } = staging;
  for (const [seat, hand] of step.hands.entries()) {
    if (view === "trick" && seat !== chooser) continue;
    // A card is dealt straight to its place in the whole hand, so that no other has to move.
    const whole = step.phase === "deck" ? show.replay.hands[seat] : hand;
    const spots = hand.map((name, index) =>
      at.seats[seat].inHand(hidden.has(name) ? index : whole.indexOf(name), whole.length),
    );
    const isChoosing = step.phase === "trick" && step.seat === seat && (chooser ?? seat) === seat;
    const isPicking = step.phase === "pass" && step.kind === "turn";
    for (const [index, name] of hand.entries()) {
      const isHidden = hidden.has(name);
      const isLit = (isChoosing || step.phase === "pass") && !isHidden && step.lit.includes(name);
      const [spot, next, last] = [spots[index], spots[index + 1], spots[hand.length - 1]];
      // What shows of it: all, unless the next card or a second line lies over it.
      const isUnder = next?.y === spot.y || !at.isRound;
      const showing =
        last.y > spot.y && !at.isRound ? 0 : next && isUnder ? next.x - spot.x : Infinity;
      card(name, {
        ...spot,
        face: faceFor(spot.scale, showing),
        y: spot.y - (isLit ? (at.isRound ? 7 * at.zoom : 2) * (isPicking ? 1.6 : 1) : 0),
        key: `back ${seat} ${index}`,
        look: isLit
          ? isPicking
            ? "picked"
            : "legal"
          : isChoosing || step.kind === "pass"
            ? "dim"
            : "",
        layer: LAYER.hand + (isHidden ? index : whole.indexOf(name)),
        from: step.phase === "deck" ? { ...at.middle, scale: 0.6, opacity: 1 } : undefined,
      });
    }
  }
}

/** The scoring cards that each seat has taken stay in sight. The rest slip under its plate.
 * @param {Sheet} sheet */
export function piles({ step, staging, at, unplaced, card }) {
  if (step.phase === "deck") return;
  for (const [seat, won] of staging.view === "trick" ? [] : step.won.entries()) {
    const pile = won.filter((name) => unplaced.has(name));
    for (const [index, name] of pile.entries()) {
      const spot = at.seats[seat].inPile(index, pile.length);
      card(name, { ...spot, face: "chip", layer: LAYER.pile + index });
    }
  }
  const held = step.hands.flat();
  for (const { name, taker } of unplaced.values()) {
    if (taker === null || held.includes(name)) continue;
    const { x, y } = at.seats[taker].plate;
    card(name, {
      x,
      y,
      scale: 0.3,
      opacity: 0,
      face: "full",
      look: "gone",
      layer: LAYER.plate - 1,
    });
  }
}

/** The trump and the cards left over, once they are known.
 * @param {Sheet} sheet */
export function aside({ show, step, at, words, unplaced, draw, card }) {
  if (!/^(trick|taken|end)$/.test(step.phase)) return;
  const { trump, leftover } = show.replay;
  const { x, y, scale } = at.aside;
  const resting = leftover.filter((name) => unplaced.has(name));
  for (const [index, name] of resting.entries()) {
    const spot = { x: x + fan(index, resting.length, 68 * scale, 68), y, scale };
    card(name, { ...spot, face: at.isRound ? "full" : "chip", layer: LAYER.hand + index });
  }
  const isLeftover = resting.length && !show.steps.some(({ kind }) => kind === "trump");
  const label = words.text(trump ? "title.trump" : isLeftover ? "title.leftover" : "no-trumps");
  const width = ems(label) * 14 + (trump ? 42 : 20);
  const beside = (resting.length ? x - 34 : at.width - 8) - width / 2;
  const place = at.isRound ? { x, y: resting.length ? y + 58 : at.title.y } : { x: beside, y };
  const traits = image(trump ? `${label}: ${words.text(`suit.${trump}`)}` : label);
  const sign = trump ? [path("ink", placed(SUITS[trump], width / 2 - 17, 0, 0.38))] : [];
  draw("trump", { ...place, traits }, trump ? `trump ${trump}` : "title", [
    box(trump ? "paper" : "pill", width, 24, 12),
    text(label, trump ? -10 : 0, 0, 14),
    ...sign,
  ]);
}
