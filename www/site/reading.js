// What the engine makes of the text in the Deal box.

import { computed, effect, signal } from "@preact/signals-core";
import opening from "#build/opening.js";
import { GAME_ATTRIBUTES } from "../element/source.js";
import { breathe, feed } from "../engine/feed.js";
import { withOptions } from "../engine/options.js";
import { engine } from "./engine.js";
import { orFault } from "./faults.js";
import { writeNotes } from "./notes.js";
import { state } from "./store.js";
import { isLong } from "./text-area.js";

/** @import { Batch } from "#build/full/engine.js" */
/** @import { Engine } from "../engine/full.js" */
/** @import { Attributes, Fault } from "../engine/types.js" */
/** @import { Source } from "./store.js" */

const SLICE_MS = 12;

/** @param {Engine} engine
 * @param {Source} source */
const newBatch = (engine, { readsPastEnd = false, options = {} }) =>
  withOptions(engine, options, (options) => new engine.Batch(true, readsPastEnd, options));

/** @param {Engine} engine
 * @param {Source} source */
function readAtOnce(engine, source) {
  const batch = newBatch(engine, source);
  for (let at = 0; at < source.text.length; ) at = feed(batch, source.text, at);
  batch.finish();
  return batch;
}

/** Reads in slices, so that the page keeps responding.
 * @param {Engine} engine
 * @param {Source} source
 * @param {AbortSignal} signal */
async function readInSlices(engine, source, signal) {
  const batch = newBatch(engine, source);
  for (let at = 0; at < source.text.length && !signal.aborted; await breathe()) {
    const pauseAt = performance.now() + SLICE_MS;
    while (at < source.text.length && performance.now() < pauseAt)
      at = feed(batch, source.text, at);
  }
  if (signal.aborted) return batch.free();
  batch.finish();
  longReading.value = { source, batch };
}

const longReading = signal(/** @type {{ source: Source, batch: Batch } | undefined} */ (undefined));

/** The decks of the text, once it has been read. */
export const decks = computed(() => {
  const source = state.source.value;
  if (!isLong(source.text)) return engine.value && readAtOnce(engine.value, source);
  return longReading.value?.source === source ? longReading.value.batch : undefined;
});

/**
 * One deck of the text as a game, with what its `Show` and `Note` lines ask, or what is wrong with it.
 * @param {Batch} batch
 * @param {number} index
 * @returns {{ game?: Attributes, staging?: Attributes, fault?: Fault }}
 */
export function deckAt(batch, index) {
  // The reader's questions are settled once the engine has written the deck out.
  const { options: { dealer, as, ...options } = {}, deal } = state.source.peek();
  const { value, fault } = orFault(() => {
    if (deal) return { game: { ...options, deal }, staging: {} };
    const { attributes, notes } = batch.staging(index);
    const all = [...attributes, ...(notes.length ? [["notes", writeNotes(notes)]] : [])];
    const own = attributes.filter(([name]) => GAME_ATTRIBUTES.includes(name));
    const game = { ...Object.fromEntries(own), ...options, deal: batch.deck(index) };
    return { game, staging: Object.fromEntries(all) };
  });
  return { ...value, fault };
}

/** The deck that is chosen, with its index. */
export const chosenDeck = computed(() => {
  const [batch, asked] = [decks.value, state.deck.value];
  if (!batch) return undefined;
  const index = asked !== null && asked < batch.decks ? asked : (batch.firstGood ?? 0);
  return { index, ...deckAt(batch, index) };
});

/** Whether the state's game is the one that the box gives. */
export const isBoxOnTable = computed(() => {
  const [read, game] = [chosenDeck.value?.game, state.game.value];
  if (!engine.value) return state.source.value.text === opening.text;
  const isStaged = JSON.stringify(chosenDeck.value?.staging) === JSON.stringify(state.staged.value);
  return !!read && isStaged && Object.entries(read).every(([name, value]) => game[name] === value);
});

/** Reads each long text as it comes, and frees what is no longer wanted. */
export function startReading() {
  effect(() => {
    const [source, overtaken] = [state.source.value, new AbortController()];
    if (engine.value && isLong(source.text)) readInSlices(engine.value, source, overtaken.signal);
    return () => {
      overtaken.abort();
      longReading.value = undefined;
    };
  });
  effect(() => {
    const batch = decks.value;
    return () => batch?.free();
  });
}
