// Ways to get a deal other than pasting it: examples, a shuffle, a file.

import { computed, effect, signal } from "@preact/signals-core";
import { openDeal, shuffle } from "../actions.js";
import { byId } from "../dom.js";
import { played } from "../game.js";
import { isAtTable, openTab, state } from "../store.js";
import { revealTable } from "../table.js";
import { attempt, choicesOf, chooseFile, offer, readFile } from "../widgets.js";
import { takeText } from "./box.js";
import { EXAMPLES } from "./examples.js";

const examples = byId("examples", HTMLSelectElement);
const games = byId("game", HTMLSelectElement);
const seed = byId("seed", HTMLInputElement);

/** Whether the seed in its field is one that the user has typed and not yet dealt. */
let isSeedWaiting = false;

/** @param {() => Promise<void>} begin */
export const open = (begin) =>
  attempt(byId("deal-refusal"), async () => {
    await begin();
    revealTable();
  });

/** @param {boolean} usesField Whether to deal the seed in the field, if it has one. */
const deal = (usesField) =>
  open(() => shuffle(games.value, usesField ? seed.value.normalize("NFKC").trim() : ""));

/** The last file that was opened, and the text that it gave.
 * @type {import("@preact/signals-core").Signal<{ file: File, text: string } | undefined>} */
const opened = signal(undefined);

/** @param {File} file
 * @param {string} [encoding] */
export async function openFile(file, encoding) {
  await takeText(readFile(file, encoding));
  opened.value = encoding ? undefined : { file, text: state.source.value.text };
}

/** The file whose text is in the box, if it may yet be read in another encoding. */
export const fileInBox = computed(() =>
  opened.value?.text === state.source.value.text ? opened.value.file : undefined,
);

function acceptDrops() {
  const bench = byId("workbench");
  /** @param {DragEvent} event */
  const hasFile = (event) => isAtTable.value && event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    bench.classList.add("dropping");
  });
  addEventListener("dragleave", () => bench.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    bench.classList.remove("dropping");
    const file = hasFile(event) && event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openTab("watch");
    openFile(file);
  });
}

export function startSources() {
  offer(examples, [
    ["", { code: "deal.examples" }],
    ...choicesOf("example", Object.keys(EXAMPLES)),
  ]);
  examples.onchange = async () => {
    const name = examples.value;
    if (name)
      await open(() => openDeal(EXAMPLES[name], EXAMPLES[name].seat ? "what-if" : undefined));
    examples.value = name;
  };
  effect(() => {
    [seed.value, isSeedWaiting] = [state.game.value.seed ?? "", false];
  });
  state.id.subscribe(() => {
    examples.value = "";
  });
  effect(() => {
    // A game that is only replayed cannot be shuffled.
    if (played.value?.about.strategyNames.length) games.value = played.value.show.replay.game;
  });
  seed.oninput = () => {
    isSeedWaiting = true;
  };
  seed.onkeydown = ({ key }) => {
    if (key === "Enter") deal(true);
  };
  for (const id of ["shuffle", "quick-shuffle"]) byId(id).onclick = () => deal(isSeedWaiting);
  games.onchange = () => deal(true);
  byId("open").onclick = () => chooseFile(openFile);
  acceptDrops();
}
