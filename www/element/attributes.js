// Reads the element's attributes and text.

import { badOption } from "../engine/options.js";

/** @import { Attributes, Step } from "../engine/types.js" */

/** The attributes that the engine reads. */
export const GAME_ATTRIBUTES = [
  "deal",
  "game",
  "seed",
  "trump",
  "strategies",
  "plays",
  "seat",
  "names",
];
export const VIEW_ATTRIBUTES = [
  "step",
  "from",
  "to",
  "autoplay",
  "loop",
  "speed",
  "lang",
  "theme",
  "four-colour",
];

/** A node's text, with the line breaks that a Markdown processor turned into tags.
 * @param {Node} node
 * @returns {string} */
function textOf(node) {
  if (node instanceof Text) return node.data;
  const edge = /^(BR|P|PRE|DIV|LI|TD|H\d)$/.test(node.nodeName) ? "\n" : "";
  return [...node.childNodes].map(textOf).join("") + edge;
}

/** @param {HTMLElement} element
 * @returns {Attributes} */
export function gameAttributes(element) {
  const attributes = Object.fromEntries(
    GAME_ATTRIBUTES.map((name) => [name, element.getAttribute(name) || null]),
  );
  const text = attributes.deal ?? textOf(element);
  const isShuffled = !text.trim() && (attributes.game ?? attributes.seed);
  return { ...attributes, deal: isShuffled ? null : text };
}

/** Whether a switch is on. Frameworks write "false" where HTML would leave it out.
 * @param {HTMLElement} element
 * @param {string} name */
export const isOn = (element, name) => (element.getAttribute(name) ?? "false") !== "false";

/**
 * The index of the step that an attribute names.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {Step[]} steps
 */
export function stepAttribute(element, name, steps) {
  const id = element.getAttribute(name)?.trim();
  if (!id) return undefined;
  const index = steps.findIndex((step) => step.id === id);
  if (index >= 0) return index;
  // Steps after the reader's turn do not exist yet.
  if (element.getAttribute("seat") && /^(end|turn|(\d|1[0-3])(\.[1-5])?)$/.test(id))
    return steps.length - 1;
  throw badOption(name, id, "step");
}

/**
 * @param {HTMLElement} element
 * @param {Step[]} steps
 */
export function playbackAttributes(element, steps) {
  const [speed, theme] = ["speed", "theme"].map((name) => element.getAttribute(name) || "");
  if (speed && !(+speed >= 0.1 && +speed <= 100)) throw badOption("speed", speed);
  if (!["", "auto", "light", "dark"].includes(theme)) throw badOption("theme", theme);
  let first = stepAttribute(element, "from", steps) ?? 0;
  const last = stepAttribute(element, "to", steps) ?? steps.length - 1;
  // `from="3" to="3"` asks for trick 3, not for its last moment.
  if (first === last && steps[last].phase === "taken") first -= steps[last].middle.length;
  if (last < first) throw badOption("to", steps[last].id);
  return { steps, first, last, speed: +speed || 1, loops: isOn(element, "loop") };
}
