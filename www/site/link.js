// Opening a link.

import { signal } from "@preact/signals-core";
import { readPassage, stepAttribute } from "../element/attributes.js";
import { readLesson } from "../element/lesson.js";
import { fault } from "../engine/options.js";
import { workFor } from "./actions.js";
import { h } from "./dom.js";
import { fullEngine } from "./engine.js";
import { orFault } from "./faults.js";
import { fromPassage, playNow } from "./game.js";
import { noteElements } from "./notes.js";
import { loaded } from "./widgets.js";

/** @import { Attributes, Fault } from "../engine/types.js" */
/** @import { State } from "./store.js" */

/** Why the link in the address would not open, until there is another game to put there. */
export const linkFault = signal(/** @type {Fault | undefined} */ (undefined));

/**
 * The step at which a table with these attributes opens, if it would open with no complaint.
 * @param {Attributes} game
 * @param {Attributes} view
 */
function openingStep(game, { notes, ...view }) {
  // A link that lacks a function's cards is damaged. It never runs the user's code to find them.
  const show = playNow(fromPassage(game, view))?.show;
  const element = h("div", { ...view, seat: game.seat }, ...noteElements(notes));
  const lesson = show && readLesson(element, show);
  if (!lesson || lesson.faults.length) return undefined;
  const { first, last } = readPassage(element, show);
  // A question is asked at the step before its own.
  const start = first - +lesson.quiz.includes(show.steps[first].id);
  return show.steps[stepAttribute(element, "step", show) ?? (show.isFinished ? start : last)].id;
}

/**
 * The state that a link asks for. Throws if it is damaged.
 * @param {string} hash
 * @returns {Promise<Partial<State>>}
 */
export async function readLink(hash) {
  if (hash.startsWith("#lab=")) {
    const { planIn } = await loaded(import("./lab/link.js"));
    return { tab: "lab", experiment: { ...planIn(hash, await fullEngine()), isLinked: true } };
  }
  const { step, speed, from, to, autoplay, loop, view, hide, quiz, notes, ...game } = (
    await fullEngine()
  ).readLink(hash);
  const passage = { from, to, autoplay, loop, view, quiz, notes, hide: hide ?? (game.seat && "") };
  const { value: opening } = orFault(() => openingStep(game, { ...passage, step, speed }));
  if (!opening) throw fault("damaged-link");
  return {
    ...workFor({ ...game, step: step || autoplay == null ? opening : null }),
    passage,
    isInPassage: true,
    tab: game.seat ? "what-if" : "watch",
    ...(speed && { speed }),
  };
}
