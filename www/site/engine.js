// The page's one engine. The first picture needs none, so it loads straight after that.

import { signal } from "@preact/signals-core";
import { fault, withOptions } from "../engine/options.js";

/** @import { Engine } from "../engine/full.js" */
/** @import { Attributes, Fault } from "../engine/types.js" */

/** The engine, once it has started. */
export const engine = signal(/** @type {Engine | undefined} */ (undefined));
/** Why it never will. */
export const engineFault = signal(/** @type {Fault | undefined} */ (undefined));

/** @type {Promise<Engine> | undefined} */
let loading;

async function load() {
  const module = await import("../engine/full.js").catch(() => undefined);
  const started = await module?.startEngine().catch(() => undefined);
  if (!started) {
    engineFault.value = fault(module ? "no-wasm" : "site.no-engine");
    throw engineFault.value;
  }
  engine.value = started;
  return started;
}

/** Resolves to the engine, or rejects with a fault that says why there is none. */
export function fullEngine() {
  loading ??= load();
  return loading;
}

/**
 * Asks about a game, where the engine is known to have started: in a tab, or given a game played.
 * @template Answer
 * @param {Attributes} attributes
 * @param {(options: InstanceType<Engine["Options"]>) => Answer} question
 */
export const askNow = (attributes, question) =>
  withOptions(/** @type {Engine} */ (engine.peek()), attributes, question);

/**
 * Asks about a game, once the engine has started.
 * @template Answer
 * @param {Attributes} attributes
 * @param {(options: InstanceType<Engine["Options"]>) => Answer} question
 */
export const ask = async (attributes, question) =>
  withOptions(await fullEngine(), attributes, question);
