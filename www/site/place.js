// Makes the address and the history from the state, and the state from them on Reload and Back.

import { effect, untracked } from "@preact/signals-core";
import { keptWork } from "./actions.js";
import { engine } from "./engine.js";
import { asFault, orFault } from "./faults.js";
import { played } from "./game.js";
import { keep, recall, remember } from "./kept.js";
import { linkFault, readLink } from "./link.js";
import { fragment, shared } from "./passage.js";
import { isFramed, query } from "./settings.js";
import { beginWork, sampleWork, snapshot, state, update } from "./store.js";

/** Steps pass quickly, so one is saved only when the table has rested on it. */
const REST_MS = 400;
/** Safari throws at 100 writes to the history in ten seconds. After a burst, each waits a rest. */
const BURST = { writes: 60, ms: 10_000 };

/** When the latest writes were made.
 * @type {number[]} */
let writes = [];
let timer = 0;
/** How many addresses are still being opened. Until none is, the address is not ours to write. */
let opening = 0;
/** The address stays bare while the sample only plays by itself. */
let isInUse = false;

/** @param {import("./store.js").State} kept */
function keepState({ speed, check, experiment, learn, isCodeOpen, tab, ...work }) {
  keep("desk", { speed, check, experiment, learn, isCodeOpen });
  keep(work.id, work);
}

/** Notes that no link can hold are left out of the address. Share says so, and Reload keeps them.
 * @param {import("../engine/types.js").Attributes} game */
const addressOf = (game) =>
  orFault(() => fragment(game)).value ??
  orFault(() => fragment({ ...game, notes: null })).value ??
  "";

function saveSoon() {
  clearTimeout(timer);
  timer = window.setTimeout(save, REST_MS);
}

/** Another tab or new work is a new entry. Steps and changes would bury Back, so they are not. */
function save() {
  keepState(snapshot());
  if (opening || !isInUse || linkFault.value) return;
  const entry = { id: state.id.value, tab: state.tab.value };
  const isSame = history.state?.id === entry.id && history.state.tab === entry.tab;
  const game = engine.value && shared.value;
  const address = location.pathname + query.value + (game ? addressOf(game) : location.hash);
  if (isSame && address === location.pathname + location.search + location.hash) return;
  writes = writes.filter((time) => time > performance.now() - BURST.ms);
  const isRested = performance.now() - writes[writes.length - 1] >= REST_MS;
  if (writes.length >= BURST.writes && !isRested) return saveSoon();
  writes.push(performance.now());
  history[isSame ? "replaceState" : "pushState"](entry, "", address);
}

/** @param {string} hash */
async function openLink(hash) {
  try {
    const linked = await readLink(hash);
    if (location.hash !== hash) return;
    beginWork({ previous: null, ...linked, ...(isFramed && { tab: "watch" }) });
  } catch (thrown) {
    linkFault.value = asFault(thrown);
    beginWork(sampleWork());
  }
}

/** Makes the state that of the present entry of the history. */
async function restore() {
  const [entry, hash] = [isFramed ? undefined : history.state, location.hash];
  const work = keptWork(entry?.id);
  opening++;
  linkFault.value = undefined;
  if (work) update({ ...(work.id !== state.id.value && work), tab: entry.tab });
  else if (hash.includes("=")) await openLink(hash);
  opening--;
  if (isFramed || opening) return;
  // A link that would not open has no entry, so that Reload says so again.
  if (!work && !linkFault.value)
    history.replaceState({ id: state.id.value, tab: state.tab.value }, "");
  isInUse ||= !!work || hash !== "";
  save();
}

/** Opens the address, and from then on keeps it and the history up with the state. */
export async function keepPlace() {
  if (isFramed) return restore();
  update({ speed: remember("speed") ?? null, ...recall("desk") });
  addEventListener("popstate", () => {
    keepState(snapshot());
    restore();
  });
  addEventListener("pagehide", () => keepState(snapshot()));
  const restored = restore();

  let before = snapshot();
  effect(() => {
    const [last, now] = [before, snapshot()];
    before = now;
    const fields = /** @type {(keyof typeof now)[]} */ (Object.keys(now));
    if (fields.every((field) => field === "step" || now[field] === last[field])) return saveSoon();
    untracked(() => {
      if (now.id !== last.id && !opening) keepState(last);
      if (!opening && (now.source !== last.source || now.tab !== last.tab))
        linkFault.value = undefined;
      isInUse ||= !opening;
      save();
    });
  });
  for (const part of [engine, query, played]) part.subscribe(saveSoon);
  for (const type of ["pointerdown", "keydown"]) {
    const use = () => {
      isInUse = true;
      save();
    };
    addEventListener(type, use, { once: true, capture: true });
  }
  return restored;
}
