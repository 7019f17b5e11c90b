// Drawings as plain data, which the page turns into elements and exports turn into markup.

/** @typedef {Record<string, string | number | undefined>} Traits An element's attributes. */
/** @typedef {{ tag: string, traits: Traits, text?: string }} Shape */

/** @type {(text: string, letters: RegExp) => number} */
const count = (text, letters) => text.match(letters)?.length ?? 0;

/** About how wide a text is, in ems. A layout must not wait for fonts.
 * @param {string} text */
export const ems = (text) =>
  0.6 * text.length +
  0.4 * count(text, /[\u2600-\ud7ff\ue000-\uffff]/g) -
  0.26 * count(text, /[ fijlrt’.,:]/g);

/**
 * A line of text at x,y that keeps within `room`, whatever the font.
 * @param {string | number} content
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @returns {Shape}
 */
export function text(content, x, y, size, room = Infinity, look = "") {
  const letters = [...`${content}`];
  const width = () => ems(letters.join("")) * size;
  while (letters.length > 2 && width() > room * 1.4) letters.splice(-2, 2, "…");
  const textLength = width() > room * 0.85 ? Math.min(room, width()) : undefined;
  const lengthAdjust = textLength && "spacingAndGlyphs";
  return {
    tag: "text",
    traits: { class: look, x, y: y + size * 0.36, "font-size": size, textLength, lengthAdjust },
    text: letters.join(""),
  };
}

/**
 * A rounded box, centred on x,y. As a `rect`, it would take the browser longer to style.
 * @param {string} look
 * @param {number} width
 * @param {number} height
 * @param {number} radius At most half of either.
 * @returns {Shape}
 */
export function box(look, width, height, radius, x = 0, y = 0) {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  /** @type {(dx: number, dy: number) => string} */
  const corner = (dx, dy) => `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  const half = (/** @type {number} */ side) =>
    `h${side * across}${corner(side, side)}v${side * down}${corner(-side, side)}`;
  return path(look, `M${x - across / 2} ${y - height / 2}${half(1)}${half(-1)}`);
}

/**
 * @param {string} look
 * @param {string} d
 * @returns {Shape}
 */
export const path = (look, d) => ({ tag: "path", traits: { class: look, d } });

/** Thirteen cards have each suit in the same place, and the first picture waits for them all.
 * @type {Record<string, string>} */
const placings = {};

/**
 * An outline, scaled and moved to x,y; a negative scale turns it over. It may hold only absolute
 * pairs of coordinates. A `transform` would do, but the browser pays for each one at every step.
 * @param {string} outline
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
export function placed(outline, x, y, scale, across = scale) {
  let place = 0;
  const key = [x, y, scale, across] + outline;
  placings[key] ??= outline.replace(/-?[\d.]+/g, (number) => {
    const moved = place++ % 2 ? y + +number * scale : x + +number * across;
    return ` ${Math.round(moved * 10) / 10}`;
  });
  return placings[key];
}

/**
 * A short label on a pill.
 * @param {string} label
 * @param {number} size
 */
export const tag = (label, size) => [
  box("pill", (ems(label) + 1.1) * size, size * 1.6, size * 0.8),
  text(label, 0, 0, size),
];

/**
 * A seat's number, as code and the judge's columns count them, or its compass letter.
 * @param {number | string} seat
 */
export const badge = (seat, x = 0, y = 0) => [
  box("badge", 18, 18, 9, x, y),
  text(seat, x, y, 12, Infinity, "number"),
];
