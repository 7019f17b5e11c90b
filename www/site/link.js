// Opening a link.

import { signal } from "@preact/signals-core";
import { fault } from "../engine/options.js";
import { workFor } from "./actions.js";
import { fullEngine } from "./engine.js";
import { playNow } from "./game.js";
import { hasStep, stepsBetween } from "./passage.js";

/** @import { Attributes, Fault } from "../engine/types.js" */
/** @import { State } from "./store.js" */

const [SLOWEST, FASTEST] = [0.1, 100];

/** Why the link in the address would not open, until there is another game to put there. */
export const linkFault = signal(/** @type {Fault | undefined} */ (undefined));

/**
 * The state that a link asks for. Throws if it is damaged.
 * @param {string} hash
 * @returns {Promise<Partial<State>>}
 */
export async function readLink(hash) {
  /** @type {Attributes} */
  const { step, from, to, autoplay, loop, speed, ...game } = (await fullEngine()).readLink(hash);
  const passage = { from, to, autoplay, loop };
  // A link that lacks a function's cards is damaged. It never runs the user's code to find them.
  const show = playNow(game)?.show;
  const steps = show ? stepsBetween(show.steps, passage) : [];
  const isWhole =
    show &&
    steps.length > 0 &&
    [step, from, to].every((id) => !id || hasStep(show, id)) &&
    (!speed || (+speed >= SLOWEST && +speed <= FASTEST));
  if (!isWhole) throw fault("damaged-link");
  const resting = game.seat ? "turn" : steps[0].id;
  return {
    ...workFor({ ...game, step: step || (autoplay == null ? resting : null) }),
    passage,
    isInPassage: true,
    tab: game.seat ? "what-if" : "watch",
    ...(speed && { speed }),
  };
}
