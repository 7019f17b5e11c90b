// Keeps the user's place in the address and the history, for Reload, Back and copied links.

import { fault } from "../engine/options.js";
import { boxState, restoreBox } from "./deal/box.js";
import { showProblems } from "./deal/problems.js";
import { firstUse, fullEngine } from "./engine.js";
import { game, onGame, setGame, table } from "./game.js";
import { openTab, presentTab } from "./tabs.js";

/** @import { Attributes } from "../engine/types.js" */

/** Browsers limit how often history may be written. */
const BETWEEN_SAVES_MS = 350;

/** An `<iframe>` shows the table alone, and leaves its host's history alone. */
export const isFramed = new URLSearchParams(location.search).has("embed");

let timer = 0;
let savedAt = 0;
let isRestoring = false;
/** A link that would not open stays in the address until there is another game to put there. */
let isLinkBad = false;

/** The fragment of a link to a table with these attributes.
 * @param {Attributes} attributes */
export async function fragment(attributes) {
  const pairs = Object.entries(attributes).filter(([, value]) => value != null);
  return `#${(await fullEngine()).writeLink(/** @type {string[]} */ (pairs.flat()))}`;
}

/** A new deal is a new place. Steps and alterations would bury the Back button, so they are not. */
async function save() {
  savedAt = performance.now();
  if (isLinkBad || isRestoring || !table.show) return;
  const state = { tab: presentTab, box: boxState, game: { ...game } };
  const passage = { from: table.getAttribute("from"), to: table.getAttribute("to") };
  const address = await fragment({ ...game.shown, ...passage, step: table.step });
  const isNewPlace = history.state && history.state.game.original.deal !== state.game.original.deal;
  history[isNewPlace ? "pushState" : "replaceState"](state, "", address);
}

function saveSoon() {
  clearTimeout(timer);
  timer = window.setTimeout(save, savedAt + BETWEEN_SAVES_MS - performance.now());
}

/** The engine has checked the link's game. Only the table can check its steps and speed.
 * @param {Attributes} attributes */
async function openLinked(attributes) {
  let isDamaged = false;
  const listening = new AbortController();
  table.addEventListener(
    "dealerror",
    () => {
      isDamaged = true;
    },
    listening,
  );
  if (attributes.speed) table.setAttribute("speed", attributes.speed);
  await setGame(attributes, "restored");
  listening.abort();
  if (!isDamaged) return;
  table.removeAttribute("speed");
  await setGame({ deal: attributes.deal }, "restored");
  throw fault("damaged-link");
}

/** Opens what the address holds, and tells whether it held a game. */
async function openAddress() {
  const [hash, saved] = [location.hash, history.state];
  if (!hash.includes("=")) return false;
  isRestoring = true;
  try {
    const attributes = (await fullEngine()).readLink(hash);
    await openLinked(attributes);
    if (attributes.autoplay === undefined) table.pause();
    Object.assign(game, saved?.game);
    await restoreBox(saved?.box);
    await openTab(saved?.tab ?? (attributes.seat && !isFramed ? "what-if" : "watch"));
    isLinkBad = false;
    return true;
  } catch (thrown) {
    showProblems([thrown]);
    isLinkBad = true;
    return false;
  } finally {
    isRestoring = false;
  }
}

let restored = Promise.resolve(false);

/** Opens the address once any earlier one is open, since Back may come in the middle of that. */
export function restore() {
  restored = restored.then(openAddress, openAddress);
  return restored;
}

/** Starts saving, once the page is in use. */
export async function keepPlace() {
  await firstUse;
  onGame((_, cause) => {
    if (cause === "restored") return;
    isLinkBad = false;
    if (cause === "altered") saveSoon();
    else save();
  });
  for (const type of ["stepchange", "tabchange", "dealread"])
    document.addEventListener(type, saveSoon);
  await save();
}
