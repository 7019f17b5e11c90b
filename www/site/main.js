import { defineTable } from "../element/trick-table.js";
import { pip } from "../scene/art.js";
import { followBox } from "./actions.js";
import { startCodeOpener } from "./code/opener.js";
import { startBatch } from "./deal/batch.js";
import { startBox } from "./deal/box.js";
import { startProblems } from "./deal/problems.js";
import { startReadingLine } from "./deal/reading-line.js";
import { startSources } from "./deal/sources.js";
import { byId } from "./dom.js";
import { askNow, fullEngine } from "./engine.js";
import { startNotices } from "./notices.js";
import { keepPlace } from "./place.js";
import { startReading } from "./reading.js";
import { startScoreSheet } from "./score-sheet.js";
import { isFramed, startSettings } from "./settings.js";
import { startTable } from "./table.js";
import { preloadTools, startTabs } from "./tabs.js";
import { attempt, loaded } from "./widgets.js";

const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

async function start() {
  document.documentElement.classList.toggle("framed", isFramed);
  const logo = /** @type {HTMLElement} */ (document.querySelector(".logo"));
  logo.innerHTML = `<svg viewBox="-16 -16 32 32">${pip("H", 0, 0, 0.9)}</svg>`;
  defineTable(fullEngine);
  startSettings();
  startReading();
  followBox();
  // The address comes first, so that a link never shows the sample for a moment.
  const opened = keepPlace();
  startTabs();
  await opened;
  startNotices();
  startTable();
  startScoreSheet();
  startBox();
  startProblems();
  startReadingLine();
  startBatch();
  startSources();
  if (!isFramed) startCodeOpener();
  byId("show-rules").onclick = () =>
    attempt(byId("page-problem"), async () =>
      (await loaded(import("./learn/rules.js"))).showRules(),
    );

  await painted();
  // The page says why, if there is no engine.
  const engine = await fullEngine().catch(() => {});
  if (isFramed) return;
  // A browser compiles the engine as it is first used, which a paste should not have to wait for.
  if (engine) askNow({}, (options) => options.show());
  preloadTools();
}

start();
