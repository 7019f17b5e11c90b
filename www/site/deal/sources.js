// Ways to get a deal other than pasting it: examples, a shuffle, a file.

import { effect } from "@preact/signals-core";
import { openDeal } from "../actions.js";
import { byId } from "../dom.js";
import { fullEngine } from "../engine.js";
import { played } from "../game.js";
import { isAtTable, openTab, state } from "../store.js";
import { revealTable } from "../table.js";
import { attempt, choicesOf, chooseFile, offer, readFile } from "../widgets.js";
import { takeText } from "./box.js";
import { EXAMPLES } from "./examples.js";

/** @import { Attributes } from "../../engine/types.js" */

const examples = byId("examples", HTMLSelectElement);
const games = byId("game", HTMLSelectElement);
const seed = byId("seed", HTMLInputElement);

/** Whether the seed in its field is one that the user has typed and not yet dealt. */
let isSeedWaiting = false;

/** @param {() => Attributes | Promise<Attributes>} choose */
const open = (choose) =>
  attempt(byId("deal-refusal"), async () => {
    await openDeal(await choose());
    revealTable();
  });

/** @param {boolean} usesField Whether to deal the seed in the field, if it has one. */
function deal(usesField) {
  const [game, typed] = [games.value, usesField && seed.value.normalize("NFKC").trim()];
  return open(async () => ({ game, seed: typed || `${(await fullEngine()).freshSeed()}` }));
}

/** @param {File} file */
const openFile = (file) => takeText(readFile(file));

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
    if (name) await open(() => EXAMPLES[name]);
    examples.value = name;
  };
  effect(() => {
    [seed.value, isSeedWaiting] = [state.game.value.seed ?? "", false];
  });
  state.id.subscribe(() => {
    examples.value = "";
  });
  effect(() => {
    if (played.value) games.value = played.value.show.replay.game;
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
