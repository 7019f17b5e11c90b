// How the site's text areas take long texts, pastes and typing.

/** A text area slows to a crawl well before the engine does, so a longer text is held outside it. */
const LONGEST_IN_BOX = 200_000;
const PREVIEW_LENGTH = 1248;
/** Fewer new characters than this were typed. */
const SHORTEST_PASTE = 12;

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

/**
 * Prepares for a paste. A long text goes to `hold`, and never reaches the area. Otherwise the
 * browser pastes as usual, so that Undo works, over the old text if `replaces` says so.
 * @param {ClipboardEvent} event
 * @param {{ hold(text: string): unknown, replaces(text: string): boolean }} how
 */
export function takePaste(event, { hold, replaces }) {
  const area = /** @type {HTMLTextAreaElement} */ (event.target);
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (text && (area.readOnly || isLong(text))) {
    event.preventDefault();
    hold(text);
  } else if (replaces(text)) {
    area.select();
  }
}

/** Where `after` leaves `before`, and where it joins it again.
 * @param {string} before
 * @param {string} after */
export function changedStretch(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { start: head, end: after.length - tail };
}

/**
 * @typedef {object} Edit
 * @property {string} before The text as it was.
 * @property {number} start Where its selection was.
 * @property {number} end
 * @property {string} pasted What took the selection's place, unless that was typed.
 */

/**
 * Reports each edit once it is over. A phone's keyboard pastes with no paste event, a line at a time.
 * @param {HTMLTextAreaElement} area
 * @param {(edit: Edit) => void} onEdit
 */
export function watchEdits(area, onEdit) {
  /** @type {Omit<Edit, "pasted"> | undefined} */
  let begun;
  /** @type {(() => void) | undefined} */
  let report;
  let timer = 0;
  function finish() {
    const waiting = report;
    [begun, report] = [undefined, undefined];
    waiting?.();
  }
  const here = () => ({ before: area.value, start: area.selectionStart, end: area.selectionEnd });
  area.addEventListener("beforeinput", () => {
    begun ??= here();
    clearTimeout(timer);
    timer = window.setTimeout(finish);
  });
  area.addEventListener("input", (event) => {
    const { inputType = "" } = /** @type {InputEvent} */ (event);
    const { before, start, end } = begun ?? here();
    const added = area.value.slice(start, area.value.length - (before.length - end));
    const isInsertion =
      inputType.startsWith("insert") &&
      area.value === before.slice(0, start) + added + before.slice(end);
    const isPaste = inputType === "insertFromPaste";
    const pasted = isInsertion && (isPaste || added.length >= SHORTEST_PASTE) ? added : "";
    report = () => onEdit({ before, start, end, pasted });
    if (isPaste || !pasted) finish();
  });
}
