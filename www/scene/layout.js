// A pure function from a step and a width to a scene.

import { aside, hands, piles, plates, title } from "./around.js";
import { surroundings } from "./board.js";
import { compass } from "./compass.js";
import { geometry, NARROWEST_ROUND } from "./geometry.js";
import { hiddenCards } from "./hiding.js";
import { MIDDLES } from "./middle.js";
import { CARD_BACK, CARD_HEIGHT, CARD_WIDTH, cardFace, faceFor } from "./pack.js";
import { box, ems, text } from "./shapes.js";

/** @import { CardView, Show, Step } from "../engine/types.js" */
/** @import { Language } from "../words/language.js" */
/** @import { Geometry, Point, Spot, ViewName } from "./geometry.js" */
/** @import { Face } from "./pack.js" */
/** @import { Scene, Sprite } from "./scene.js" */
/** @import { Shape } from "./shapes.js" */

/**
 * What a tool adds to the cards of a step.
 * @typedef {object} Overlay
 * @property {string[]} [pickable] The cards that act as buttons.
 * @property {string} [picked]
 * @property {Record<string, (number | string)[]>} [notes] Short lines to print on a card.
 */

/**
 * How a writer has a step shown.
 * @typedef {object} Staging
 * @property {ViewName} [view]
 * @property {number} [seat] The reader's, which is at the bottom.
 * @property {number} [turns] How many places the reader has turned the table.
 * @property {number[] | "others"} [hide] The hands that lie face down.
 * @property {number} [chooser] The seat from whose hand the reader must choose.
 * @property {string[]} [marked]
 */

/**
 * @typedef {object} Sheet What the parts of a layout draw on.
 * @property {Show} show
 * @property {Step} step
 * @property {Staging} staging
 * @property {Geometry} at
 * @property {Language} words
 * @property {Map<string, CardView>} unplaced
 * @property {Set<string>} hidden
 * @property {(names: string[]) => string} aloud The cards among these that may be seen, as words.
 * @property {(key: string, place: Point & Partial<Sprite>, look: string, shapes: Shape[]) => void} draw
 * @property {(name: string, place: Spot & Partial<Sprite> & { face?: Face }) => void} card
 *   If it is hidden, its back is drawn, under `place.key`.
 */

/** A tool's lines, on the edge that a fan leaves in sight. Words run up that edge.
 * @param {(number | string)[]} lines */
function noteOn(lines) {
  if (lines.every((line) => ems(`${line}`) < 2)) {
    const rows = lines.map((line, at) => text(line, -22, 11 + at * 15, 13, 18));
    return [box("note", 20, 15 * lines.length + 3, 4, -22, 7.5 * lines.length + 2), ...rows];
  }
  const size = Math.min(13, 46 / ems(lines.join(" ")));
  const length = ems(lines.join(" ")) * size + 6;
  const line = text(lines.join(" "), length / 2 - 44, -22, size);
  line.traits.transform = "rotate(-90)";
  return [box("note", 18, length, 4, -22, 44 - length / 2), line];
}

/**
 * @param {Show} show
 * @param {Step} step
 * @param {number} width
 * @param {Language} words
 * @param {Overlay & Staging} [staging]
 * @returns {Scene}
 */
export function layout(show, step, width, words, staging = {}) {
  const { view = "table", seat, turns = 0, pickable = [], picked, notes, marked = [] } = staging;
  const longestName = Math.max(...show.seats.map((label) => ems(words.word(label))));
  const cards = new Map(show.cards.map((card) => [card.name, card]));
  const [unplaced, hidden] = [new Map(cards), hiddenCards(show, step, staging)];
  const isCompass = view === "table" && !!show.board;
  // Rows are in seat order unless the reader has a seat.
  const isAround = isCompass || (view === "table" && width >= NARROWEST_ROUND);
  const bottom = seat ?? (isAround || turns ? (show.bottom ?? undefined) : undefined);
  const request = {
    width,
    seats: show.seats.length,
    handSize: show.replay.hands[0].length,
    nameWidth: Math.max(46, Math.min(width / 4, longestName * 12)),
    won: step.won.map(({ length }) => (step.phase === "end" ? 0 : length)),
    isChoosing: staging.chooser !== undefined,
    suits: step.hands.map((hand) =>
      hand.map((name) => (hidden.has(name) ? "" : (cards.get(name)?.suit ?? ""))),
    ),
    bottom: bottom === undefined ? bottom : (bottom + turns) % show.seats.length,
  };
  const at = isCompass ? compass(request) : geometry(view, request);
  /** @type {Sprite[]} */
  const sprites = [];

  /** @type {Sheet["draw"]} */
  const draw = (key, place, look, shapes) => {
    const traits = { "aria-hidden": "true" };
    sprites.push({ scale: 1, turn: 0, opacity: 1, layer: 0, traits, ...place, key, look, shapes });
  };

  /** @type {Sheet["card"]} */
  const card = (name, { look = "", key = "", face, ...spot }) => {
    const card = /** @type {CardView} */ (cards.get(name));
    const place = { size: [CARD_WIDTH, CARD_HEIGHT], ...spot };
    unplaced.delete(name);
    if (hidden.has(name))
      return draw(
        key,
        { ...place, traits: { part: "back", "aria-hidden": "true" } },
        "",
        CARD_BACK,
      );
    const [isButton, isMarked, note] = [
      pickable.includes(name),
      marked.includes(name) || (step.kind === "misplay" && name === step.card),
      notes?.[name],
    ];
    const isTrump = card.isTrump && !/^(deck|hands)$/.test(step.phase) && step.kind !== "call";
    const shapes = cardFace(card, face ?? faceFor(spot.scale), isTrump);
    // A seat's plate reads its hand aloud, so a card speaks only when there is more to say.
    const speaks = (isButton || isMarked) && spot.opacity !== 0;
    const remark = note?.join("–") ?? (isMarked ? words.text("marked") : "");
    const traits = {
      part: isMarked ? "card marked" : "card",
      "data-card": name,
      role: isButton ? "button" : "img",
      "aria-label": speaks ? `${words.word(card.label)} ${remark}`.trim() : undefined,
      "aria-hidden": speaks ? undefined : "true",
    };
    const states = [
      isTrump && "trump",
      isMarked && "marked",
      name === picked && "picked",
      card.playedAt && "played",
    ];
    const classes = ["card", card.suit, look, ...states].filter(Boolean).join(" ");
    draw(name, { ...place, traits }, classes, note ? [...shapes, ...noteOn(note)] : shapes);
  };

  /** @type {Sheet["aloud"]} */
  const aloud = (names) =>
    words.word(names.flatMap((name) => (hidden.has(name) ? [] : (cards.get(name)?.label ?? []))));

  const sheet = { show, step, staging, at, words, unplaced, hidden, aloud, draw, card };
  title(sheet);
  MIDDLES[step.phase]?.(sheet);
  if (show.board) surroundings(sheet, show.board);
  else aside(sheet);
  if (view !== "trick") plates(sheet);
  hands(sheet);
  piles(sheet);
  return { width: at.width, height: at.height, isRound: at.isRound && at.zoom === 1, sprites };
}
