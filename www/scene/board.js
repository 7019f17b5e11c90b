// What a board of bridge adds to the table: its number, the auction, the contract and the tricks.

import { LAYER } from "./around.js";
import { box, ems, tag, text } from "./shapes.js";

/** @import { BoardView } from "#build/full/engine.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Sheet } from "./layout.js" */

/** An auction is written in columns from West. */
const WEST = 3;

/**
 * The calls so far, on a slip of paper. A long auction shows its last rows.
 * @param {Sheet} sheet
 * @param {BoardView} board
 * @param {Point & { width: number, rows: number }} slip
 */
function calls({ show, step, words, draw }, board, { width, rows, ...place }) {
  const [column, skipped] = [width / 4, ((board.dealer ?? WEST) + 4 - WEST) % 4];
  const [size, line] = [Math.min(17, column * 0.38), Math.min(24, column * 0.56)];
  const lines = Math.min(rows, Math.max(1, Math.ceil((skipped + board.calls.length) / 4)));
  const first = Math.max(0, Math.ceil((skipped + step.calls) / 4) - lines);
  const height = (lines + 1) * line + 8;
  /** @type {(cell: number) => [number, number]} */
  const centreOf = (cell) => [
    ((cell % 4) - 1.5) * column,
    (Math.floor(cell / 4) + 0.5) * line + 4 - height / 2,
  ];
  const heads = [0, 1, 2, 3].flatMap((cell) => {
    const seat = (WEST + cell) % 4;
    const look = board.vulnerable[seat] ? "vulnerable" : "pill";
    return [
      box(look, column - 5, line - 3, 4, ...centreOf(cell)),
      text(`${show.seats[seat].number}`, ...centreOf(cell), size * 0.85, column, "white"),
    ];
  });
  const made = board.calls.slice(0, step.calls);
  const cells = made.flatMap(({ label, alert }, index) => {
    const cell = skipped + index + 4 * (1 - first);
    if (cell < 4) return [];
    const word = text(
      words.word(label),
      ...centreOf(cell),
      size,
      column - 5,
      `ink called ${label.suit ?? ""}`,
    );
    return alert === null ? word : [box("note", column - 5, line - 3, 4, ...centreOf(cell)), word];
  });
  const label = `${words.text("title.auction")}: ${words.word(made.map(({ label }) => label))}`;
  const traits = { role: "img", "aria-label": label, part: "auction" };
  draw("auction", { ...place, traits, size: [width, height] }, "", [
    box("paper", width, height, 8),
    ...heads,
    ...cells,
  ]);
}

/** The auction, in the middle of the table.
 * @param {Sheet} sheet */
export function auction(sheet) {
  const { show, at } = sheet;
  const { x, y, width } = at.middle;
  const rows = at.isRound ? 8 : 3;
  if (show.board?.calls.length)
    calls(sheet, show.board, { x, y, width: Math.min(232, width), rows });
}

/** The contract and how it came out, in the middle of the table.
 * @param {Sheet} sheet */
export function result({ show: { board }, at, words, draw }) {
  if (!board) return;
  const { x, y, width } = at.middle;
  const size = at.isRound && at.zoom === 1 ? 26 : 18;
  const lines = [board.label, ...(board.verdict ? [board.verdict] : [])].map((line, row, all) =>
    text(
      words.word(line),
      0,
      (row - (all.length - 1) / 2) * size * 1.4,
      size * (row ? 0.8 : 1),
      width - 20,
    ),
  );
  draw("result", { x, y, from: { scale: 0.6 } }, "", [
    box("paper", Math.min(width, 264), size * 3.8, 10),
    ...lines,
  ]);
}

/** What each seat is to this board, on the edge of its plate.
 * @param {Sheet} sheet
 * @param {BoardView} board
 * @param {boolean} isSet Whether the contract is known. */
function roles({ show, at, words, draw }, board, isSet) {
  const held =
    isSet && board.dummy !== null
      ? { "board.declarer": show.replay.declarer, "board.dummy": board.dummy }
      : { "board.deals": board.dealer };
  for (const [code, seat] of Object.entries(held)) {
    if (typeof seat !== "number") continue;
    const [{ plate }, label] = [at.seats[seat], words.text(code)];
    const size = at.zoom === 1 ? 12 : 10;
    const x = plate.x + plate.width / 2 - (ems(label) / 2 + 1.2) * size;
    const place = { x, y: plate.y - plate.height / 2 - 2 };
    draw(
      code,
      {
        ...place,
        layer: LAYER.label,
        traits: { role: "img", "aria-label": `${label}: ${words.word(show.seats[seat])}` },
      },
      "role",
      tag(` ${label} `, size),
    );
  }
}

/** The corners of the table.
 * @param {Sheet} sheet
 * @param {BoardView} board */
export function surroundings(sheet, board) {
  const { step, at, words, draw } = sheet;
  const isSet = !/^(start|call)$/.test(step.kind);
  const isWide = at.isRound && at.zoom === 1;
  /** @type {(key: string, place: Point, line: string, size: number, look?: string) => void} */
  const write = (key, place, line, size, look = "") =>
    draw(key, { ...place, traits: { role: "img", "aria-label": line } }, "title", [
      text(line, 0, 0, size, isWide ? 200 : at.width / 2 - 20, look),
    ]);
  const [ns, ew] = step.scores;
  const [label, sides] = [words.word(board.label), words.text("board.sides", { ns, ew })];
  const number = board.title && words.word(board.title);
  if (isWide) {
    if (number) write("number", { x: 106, y: 84 }, number, 24);
    if (isSet) write("contract", { x: at.aside.x, y: 516 }, label, 22);
    if (step.played || step.phase === "end") write("sides", { x: at.aside.x, y: 550 }, sides, 18);
    const isAway = step.phase !== "auction" && step.calls > 0;
    if (isAway) calls(sheet, board, { x: at.aside.x + 10, y: 82, width: 156, rows: 5 });
  } else {
    const [right, foot] = [at.width - 12, at.height - 20];
    if (isSet) write("contract", { x: right, y: 18 }, label, 15, "end");
    if (number && at.isRound) write("number", { x: 12, y: foot }, number, 15, "start");
    if (at.isRound && (step.played || step.phase === "end"))
      write("sides", { x: right, y: foot }, sides, 15, "end");
  }
  if (at.isRound) roles(sheet, board, isSet);
}
