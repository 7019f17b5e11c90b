// Reads what the attributes say about showing a game. The engine reads those that describe it.

import { badOption } from "../engine/options.js";

/** @import { Show } from "../engine/types.js" */
/** @import { ViewName } from "../scene/geometry.js" */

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
  "view",
  "hide",
  "quiz",
];

/** No attribute here has a reason to be longer. */
const LONGEST = 1000;

/** An attribute's value, trimmed, or "".
 * @param {Element} element
 * @param {string} name */
export function attribute(element, name) {
  const value = element.getAttribute(name) ?? "";
  if (value.length > LONGEST) throw badOption(name, value, "short");
  return value.trim();
}

/** The items of a list, with commas or blanks between them.
 * @param {string} text */
export const itemsOf = (text) => text.split(/[\s,]+/).filter(Boolean);

/** Whether a switch is on. Frameworks write "false" where HTML would leave it out.
 * @param {Element} element
 * @param {string} name */
const isOn = (element, name) => (element.getAttribute(name) ?? "false") !== "false";

/**
 * An attribute with a few values, the first of which is its default.
 * @param {Element} element
 * @param {string} name
 * @param {string[]} values
 */
function oneOf(element, name, values) {
  const value = attribute(element, name) || values[0];
  if (!values.includes(value)) throw badOption(name, value);
  return value;
}

/**
 * Where a step comes in the whole game, or NaN. The reader's turn comes half a step before their
 * card, and the steps after it count as if they were there.
 * @param {Show} show
 * @param {string} id
 */
export function placeOf({ steps, later }, id) {
  const index = steps.findIndex((step) => step.id === id);
  if (index >= 0) return steps[index].kind === "turn" ? index - 0.5 : index;
  return later.includes(id) ? steps.length - 1 + later.indexOf(id) : NaN;
}

/**
 * The places at which a step, or a range such as `3.1-3`, starts and ends.
 * @param {Show} show
 * @param {string} text
 */
export function rangeOf(show, text) {
  const [from, to = from, more] = text.split(/[-–]/, 3).map((id) => placeOf(show, id.trim()));
  return { from, to: more === undefined ? to : NaN };
}

/**
 * The index of the step that an attribute names. A step after the reader's turn gives that turn.
 * @param {Element} element
 * @param {string} name
 * @param {Show} show
 */
export function stepAttribute(element, name, show) {
  const id = attribute(element, name);
  if (!id) return undefined;
  const place = id === "turn" && attribute(element, "seat") ? Infinity : placeOf(show, id);
  if (Number.isNaN(place)) throw badOption(name, id, "step");
  return Math.min(Math.ceil(place), show.steps.length - 1);
}

/**
 * @param {Element} element
 * @param {Show} show
 */
export function readPassage(element, show) {
  const speed = attribute(element, "speed");
  if (speed && !(+speed >= 0.1 && +speed <= 100)) throw badOption("speed", speed);
  const from = stepAttribute(element, "from", show) ?? 0;
  const last = stepAttribute(element, "to", show) ?? show.steps.length - 1;
  if (last < from) throw badOption("to", show.steps[last].id);
  // `from="3" to="3"` asks for trick 3, not for its last moment.
  const first = from === last ? show.steps[last].opens : from;
  return { first, last, speed: +speed || 1, loops: isOn(element, "loop") };
}

/**
 * @param {Element} element
 * @param {Show} show
 */
export function readLook(element, show) {
  const [seat, hide] = [attribute(element, "seat"), attribute(element, "hide")];
  /** @param {string} text */
  const isSeat = (text) => /^\d$/.test(text) && +text < show.seats.length;
  if (hide !== "others" && !itemsOf(hide).every(isSeat)) throw badOption("hide", hide);
  oneOf(element, "theme", ["auto", "light", "dark"]);
  attribute(element, "lang");
  const seats = hide ? itemsOf(hide).map(Number) : undefined;
  return {
    view: /** @type {ViewName} */ (oneOf(element, "view", ["table", "rows", "trick"])),
    seat: isSeat(seat) ? +seat : undefined,
    hide: hide === "others" ? /** @type {const} */ ("others") : seats,
    hasFourColours: isOn(element, "four-colour"),
    autoplays: isOn(element, "autoplay"),
  };
}
