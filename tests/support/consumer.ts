// What a TypeScript user of the package writes. `tests/api/package.test.js` compiles it.

import {
  diagnose,
  type InputError,
  init,
  judge,
  replay,
  shuffle,
  simulate,
  solve,
} from "tricktable";
import type { TrickTable } from "tricktable/element";
import "tricktable/element";

await init();
const deal: string = shuffle({ game: "high-card", seed: 1 });
const game = replay(deal, { strategies: ["random", "lowest", "highest", (view) => view.legal[0]] });
const { seats } = await simulate({ deals: 10, onProgress: (soFar) => soFar.deals });
export const figures: number[] = [
  game.tricks[0].points,
  solve(deal, { seat: 0 }).most,
  seats[0].mean,
];
export const causes: string[][] = diagnose(deal, "0 0 0 0", { played: "" }).causes;
export const lineOf = (error: InputError): number | undefined => error.line;

const table: TrickTable | null = document.querySelector("trick-table");
await document.createElement("trick-table").ready;
export const scores: number[] | undefined = table?.replay?.scores;
table?.addEventListener("stepchange", (event) => event.detail.step.startsWith("deal"));
document.addEventListener("dealerror", (event) => event.detail.message.length);

// Types that had decayed to `any` would let each of these through.
// @ts-expect-error
judge(52);
// @ts-expect-error
replay(deal, { trump: "spades" });
// @ts-expect-error
await simulate({ seed: 1 });
// @ts-expect-error
document.querySelector("trick-table")?.rewind();
// @ts-expect-error
table?.replay?.points;
// @ts-expect-error
table?.addEventListener("stepchange", (event) => event.detail.message);
