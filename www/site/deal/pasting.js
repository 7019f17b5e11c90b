// Whether a paste is a new deal, or an addition to the text in the box.

import { askNow, engine } from "../engine.js";
import { orFault } from "../faults.js";

/** @import { Edit } from "../text-area.js" */

/** No deck is shorter, so a paste this long is a deal even if it has a typo. */
const SHORTEST_DECK = 104;
/** A shorter paste is a card or two. */
const SHORTEST_LINE = 12;

/** What the engine makes of a text: nothing, until it has started.
 * @param {string} deal */
const tried = (deal) =>
  engine.peek() && orFault(() => askNow({ deal }, (options) => options.text()));

/** @param {string} text */
const canPlay = (text) => !!tried(text)?.value;

/** @param {string} text */
function isWholeDeal(text) {
  if (text.length >= SHORTEST_DECK) return true;
  const { value, fault } = tried(text) ?? {};
  // Hands that leave a question open are whole too.
  return !!value || (!!fault?.offers?.length && text.trim().includes("\n"));
}

/**
 * @param {Edit} edit
 * @param {{ isOwn: boolean, typedTo?: number }} text Whether it is the user's, and where their
 * caret was left if they last changed it by typing.
 */
export function replacesAll({ before, start, end, pasted }, { isOwn, typedTo }) {
  if (!pasted) return false;
  if (end - start === before.length) return true;
  // A selection of about the paste's size says where it belongs.
  if (end - start > pasted.length / 2) return false;
  if (!isWholeDeal(pasted)) return !isOwn && pasted.length >= SHORTEST_LINE;
  const mayBeRest = start === before.length && !canPlay(before) && !canPlay(pasted);
  if (mayBeRest && canPlay(`${before}\n${pasted}`)) return false;
  // Somebody who has just opened a new line is adding a deck.
  const isOnEmptyLine = (before[start - 1] ?? "\n") + (before[start] ?? "\n") === "\n\n";
  return !(isOnEmptyLine && typedTo === start);
}

/** Whether a line was pasted hard against the end of the last, as when lines are copied singly.
 * @param {Edit} edit */
export const needsLineBreak = ({ before, start, pasted }) =>
  pasted.length >= SHORTEST_LINE &&
  start === before.length &&
  /^\S\S$/.test(before.slice(-1) + pasted[0]);
