// A text area slows to a crawl well before the engine does, so a long text is held outside it.

const LONGEST_IN_BOX = 200_000;
const PREVIEW_LENGTH = 1248;

/** @param {string} text */
export const isLong = (text) => text.length > LONGEST_IN_BOX;

/**
 * Shows a text in a text area or, if it is long, its start, which cannot be edited.
 * @param {HTMLTextAreaElement} area
 * @param {string} text
 */
export function display(area, text) {
  area.readOnly = isLong(text);
  const visible = area.readOnly ? `${text.slice(0, PREVIEW_LENGTH)}…` : text;
  // Setting the same value would still cost the user their caret and their Undo.
  if (area.value !== visible) area.value = visible;
}
