// The fast engine, with the solver, the studies and links.

import * as bindings from "#build/full/engine.js";
import packed from "#build/full/packed.js";
import { starter, unpack } from "./load.js";

/** @typedef {typeof bindings} Engine */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** The compiled module, which workers share. */
export function compileEngine() {
  compiled ??= unpack(packed);
  return compiled;
}

export const startEngine = starter(bindings, compileEngine);
