// Ways to get a deal other than pasting it: examples, a shuffle, a file.

import { byId } from "../dom.js";
import { ask, fullEngine } from "../engine.js";
import { game, onGame, revealTable, setGame, table } from "../game.js";
import { openTab } from "../tabs.js";
import { choicesOf, chooseFile, offer, readFile } from "../widgets.js";
import { read } from "./box.js";
import { EXAMPLES } from "./examples.js";
import { showProblems } from "./problems.js";

/** @import { Attributes } from "../../engine/types.js" */

const examples = byId("examples", HTMLSelectElement);
const games = byId("game", HTMLSelectElement);
const seed = byId("seed", HTMLInputElement);

/**
 * Puts a deal on the table and in the box. Without a step to open at, it plays from the start.
 * @param {Attributes} attributes A `deal`, or the `game`, `seed` and `index` of a shuffled one.
 */
export async function openDeal({ game, index, step, ...others }) {
  const deal =
    others.deal ?? (await ask({ game, index, seed: others.seed }, (options) => options.text()));
  await setGame({ ...others, deal, step }, "opened");
  if (step) table.pause();
  else table.play();
  revealTable();
}

/** @param {unknown} thrown */
const complain = (thrown) => showProblems([thrown]);

const dealFromSeed = () =>
  openDeal({ game: games.value, seed: seed.value.normalize("NFKC").trim() || "0" }).catch(complain);

async function shuffle() {
  seed.value = `${(await fullEngine()).freshSeed()}`;
  await dealFromSeed();
}

/** @param {File} file */
const openFile = (file) => readFile(file).then(read, complain);

function acceptDrops() {
  const bench = byId("workbench");
  /** @param {DragEvent} event */
  const hasFile = (event) => !bench.hidden && event.dataTransfer?.types.includes("Files");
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
    if (name) await openDeal(EXAMPLES[name]);
    examples.value = name;
  };
  onGame(({ replay }, cause) => {
    if (cause !== "altered") examples.value = "";
    games.value = replay.game;
    seed.value = game.asked.seed ?? "";
  });
  byId("shuffle").onclick = shuffle;
  games.onchange = () => (seed.value ? dealFromSeed() : shuffle());
  seed.onchange = dealFromSeed;
  byId("open").onclick = () => chooseFile(openFile);
  acceptDrops();
}
