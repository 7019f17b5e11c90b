import { pip } from "../scene/art.js";
import { startBox } from "./deal/box.js";
import { SAMPLE } from "./deal/examples.js";
import { startSources } from "./deal/sources.js";
import { byId } from "./dom.js";
import { firstUse, fullEngine } from "./engine.js";
import { setGame, table } from "./game.js";
import { isFramed, keepPlace, restore } from "./place.js";
import { startScoreSheet } from "./score-sheet.js";
import { startSettings } from "./settings.js";
import { startTabs } from "./tabs.js";

async function start() {
  document.documentElement.classList.toggle("framed", isFramed);
  const logo = /** @type {HTMLElement} */ (document.querySelector(".logo"));
  logo.innerHTML = `<svg viewBox="-16 -16 32 32">${pip("H", 0, 0, 0.9)}</svg>`;
  startSettings();
  startTabs();
  startBox(SAMPLE);
  startSources();
  startScoreSheet();
  byId("show-rules").onclick = async () => (await import("./learn/rules.js")).showRules();
  firstUse.then(fullEngine);

  if (!isFramed) addEventListener("popstate", restore);
  if (!(await restore())) {
    if (isFramed) table.replaceWith(byId("deal-problems"));

    await setGame({ deal: SAMPLE, autoplay: "" }, "restored");
  }
  if (!isFramed) await keepPlace();
}

start();
