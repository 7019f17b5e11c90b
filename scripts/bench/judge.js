// Text to text: clean and untidy, in wasm and on the command line.

import { Advice } from "../lib/shell.js";
import { paced } from "./baseline.js";
import { bestTimes, duration, number, times } from "./figures.js";
import { api, COMMAND, execute, freshSeed, scratch } from "./subjects.js";

const LARGE = 200_000;
const MILLION = 1_000_000;
const DECK_BYTES = 156;
/** @type {Record<string, string>} */
const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };
/** @type {Record<string, string>} */
const NAMES = { C: "梅花", D: "方块", H: "红桃", S: "黑桃" };
/** @type {Record<string, string>} */
const WORDS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** Ways to write the same decks, with a target for those that have one.
 * @type {[string, (text: string) => string, number?][]} */
const STYLES = [
  ["commas", (text) => text.replaceAll(" ", ", "), 0.5],
  ["lower case", (text) => text.toLowerCase(), 0.5],
  ["suit symbols", (text) => text.replace(/[CDHS]/g, (suit) => SYMBOLS[suit]), 0.5],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n"), 0.5],
  ["`4 ♣`", (text) => text.replace(/[CDHS]/g, (suit) => ` ${SYMBOLS[suit]}`)],
  ["10 for T", (text) => text.replaceAll("T", "10")],
  ["a title over each deck", (text) => text.replace(/(.*\n){4}/g, "Next deck:\n$&")],
  ["every deck on one line", (text) => text.replaceAll("\n", " ")],
];

const PLAYERS = "甲乙丙丁";
const SEATS = ["Dealer's left", "Second left", "Second right", "Dealer's right", "Dealer"];

/** @param {string} deck */
function asHands(deck) {
  const cards = deck.split(/\s/, 50);
  const hand = (/** @type {number} */ turn) => cards.filter((_, at) => at % 5 === turn).join(" ");
  return `${SEATS.map((seat, turn) => `${seat}: ${hand(turn)}\n`).join("")}\n`;
}

/** @param {string} deck */
function asColumns(deck) {
  const lines = deck.replaceAll(/\s/g, "\t").replace(/((\w\w\t){4}\w\w)\t/g, "$1\n");
  return `${SEATS.join("\t")}\n${lines.replace(/.*$/, "Trump: $&")}\n\n`;
}

/** A game of High Card as its programs print it: by players, and by rounds.
 * @param {string} deck */
function asPrints(deck) {
  const { tricks } = api.replay(deck);
  const plays = tricks.flatMap(({ plays }) => plays);
  const byPlayer = [...PLAYERS].map((name, own) => {
    const cards = plays.filter(({ seat }) => seat === own).map(({ card }) => card);
    return `${name} ${cards.join("，")}\n`;
  });
  const byRound = tricks.map(({ plays }, at) => {
    const cards = plays.map(({ seat, card }) => `${PLAYERS[seat]}出${card}`);
    return `第${at + 1}轮：${cards.join(" ")}\n`;
  });
  return [byPlayer, byRound].map((lines) => `${lines.join("")}\n`);
}

/** Ways that the kernel cannot read. Each should cost no more for a byte than the baseline does.
 * @type {[string, (text: string) => string][]} */
const WORDY_STYLES = [
  ["a label on each line", (text) => text.replace(/^(?=\w)/gm, "row 1: ")],
  [
    "a sentence before each deck",
    (text) => text.replace(/(.*\n){4}/g, "Here is one more deck that I got wrong, as you see: $&"),
  ],
  ["`Card 1:` before each card", (text) => text.replace(/(\w\w)\s/g, "Card 1: $1\n")],
  [
    "Chinese suit names",
    (text) => text.replace(/(\w)([CDHS])/g, (_, rank, suit) => NAMES[suit] + rank),
  ],
  ["hands by seat", (text) => text.replace(/(.*\n){4}/g, asHands)],
  ["hands in columns", (text) => text.replace(/(.*\n){4}/g, asColumns)],
  ["a numbered line for each card", (text) => text.replace(/(\w\w)\s/g, "17. $1\n")],
  ["`4 of clubs`", (text) => text.replace(/([CDHS])\s/g, (_, suit) => ` of ${WORDS[suit]}\n`)],
];

/** @type {import("./figures.js").Section} */
export async function* rows(race) {
  for (const [count, least] of [[LARGE, 10], [1000]]) {
    const text = api.shuffle({ seed: freshSeed(), count });
    const texts = Array(LARGE / count).fill(text);
    const pace = await race(() => texts.map((text) => api.judge(text)), LARGE, 15);
    yield { what: `\`judge\` in wasm, ${number(count)} decks`, ...paced(pace, least) };
  }
  const deck = api.shuffle({ seed: freshSeed() });
  const [deckMs] = await bestTimes(1000, [() => api.judge(deck)]);
  yield { what: "`judge` in wasm, 1 deck", measured: duration(deckMs) };
  const highCard = api.shuffle({ game: "high-card", seed: freshSeed(), count: 100_000 });
  const [highCardMs] = await bestTimes(5, [() => api.judge(highCard)]);
  yield {
    what: "`judge` in wasm, 100,000 decks of High Card",
    measured: `${duration(highCardMs / 100_000)} a deck`,
  };

  const input = scratch("decks");
  /** @param {number} count */
  const deal = (count) =>
    execute(COMMAND, ["deal", "--seed", freshSeed(), "--count", count], { output: input });
  const [dealMs] = await bestTimes(3, [() => deal(MILLION)]);
  const pace = await race(() => execute(COMMAND, [input]), MILLION, 9);
  yield { what: "`tricktable FILE`, whole process, 1,000,000 decks", ...paced(pace, 10) };
  deal(1);
  const [smallMs] = await bestTimes(20, [() => execute(COMMAND, [input])]);
  yield { what: "`tricktable FILE`, whole process, 1 deck", measured: duration(smallMs) };
  yield {
    what: "`tricktable deal`, 1,000,000 decks to a file",
    measured: `${duration(dealMs / MILLION)} a deck`,
  };

  yield* untidy();
  yield* wordy(race);
}

/** @type {import("./figures.js").Section} */
async function* wordy(race) {
  const clean = api.shuffle({ seed: freshSeed(), count: 10_000 });
  const games = Array.from({ length: 2000 }, () =>
    api.shuffle({ game: "high-card", seed: freshSeed() }),
  );
  const [prints, scores] = [games.map(asPrints), games.map((game) => api.judge(game)).join("")];
  const cases = [
    ...WORDY_STYLES.map(([name, rewrite]) => [name, rewrite(clean), api.judge(clean)]),
    ...["High Card by players", "High Card by rounds"].map((name, at) => [
      name,
      prints.map((print) => print[at]).join(""),
      scores,
    ]),
  ];
  for (const [name, text, output] of cases) {
    if (api.judge(text) !== output) throw new Advice(`Wrong output with ${name}`);
    const pace = await race(() => api.judge(text), Buffer.byteLength(text) / DECK_BYTES, 5);
    yield { what: `\`judge\` in wasm, ${name}, in bytes of clean decks`, ...paced(pace, 1) };
  }
}

async function* untidy() {
  const clean = api.shuffle({ seed: freshSeed(), count: 50_000 });
  for (const [name, rewrite, least] of STYLES) {
    const text = rewrite(clean);
    if (api.judge(text) !== api.judge(clean)) throw new Advice(`Wrong output with ${name}`);
    const [ms, cleanMs] = await bestTimes(9, [() => api.judge(text), () => api.judge(clean)]);
    const bytesPerMs = Buffer.byteLength(text) / ms;
    yield {
      what: `\`judge\` in wasm, ${name}`,
      measured: `${number(bytesPerMs / 1000)} MB/s`,
      ...times(bytesPerMs / (clean.length / cleanMs), "clean text", least),
    };
  }
}
