// The first screen needs only the table's small engine. The full one loads at the first sign of use.

import { withOptions } from "../engine/options.js";

/** @import { Engine } from "../engine/full.js" */
/** @import { Attributes } from "../engine/types.js" */

/** @returns {Promise<Engine>} */
export const fullEngine = async () => (await import("../engine/full.js")).startEngine();

/** Resolves once somebody points at the page or types in it. */
export const firstUse = new Promise((resolve) => {
  for (const type of ["pointermove", "pointerdown", "keydown", "focusin", "dragenter", "click"]) {
    addEventListener(type, resolve, { once: true, passive: true });
  }
});

/**
 * Asks the full engine about a game.
 * @template Answer
 * @param {Attributes} attributes
 * @param {(options: InstanceType<Engine["Options"]>) => Answer} question
 */
export const ask = async (attributes, question) =>
  withOptions(await fullEngine(), attributes, question);
