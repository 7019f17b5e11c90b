// What is wrong with the text in the "Deal" box.

import { isFault } from "../../engine/options.js";
import { byId, fill, h } from "../dom.js";
import { problem, t } from "../words.js";

/** @import { Span } from "../../engine/types.js" */

const box = byId("deal", HTMLTextAreaElement);

/** Selects the text at fault.
 * @param {Span} span */
export function select({ line, column, length }) {
  const lines = box.value.split(/[\n\u0085\u2028\u2029]/);
  if (box.readOnly || line > lines.length) return;
  const letters = [...lines[line - 1]];
  const before = letters[0] === "\ufeff" ? column : column - 1;
  const start =
    lines.slice(0, line - 1).join("").length + line - 1 + letters.slice(0, before).join("").length;
  // Focus scrolls to the caret, but not to a selection.
  box.blur();
  box.setSelectionRange(start, start);
  box.focus();
  box.setSelectionRange(start, start + length);
}

/** @param {unknown[]} faults
 * @param {number} [total] */
export function showProblems(faults, total = faults.length) {
  const items = faults.map((fault) => {
    const span = isFault(fault) && fault.span;
    const item = problem(fault);
    if (span) item.onclick = () => select(span);
    return item;
  });
  const rest =
    total > faults.length && h("p", {}, t("deal.more-problems", { count: total - faults.length }));
  const list = fill(byId("deal-problems"), ...items, rest);
  list.tabIndex = total > 1 ? 0 : -1;
  box.ariaInvalid = `${total > 0}`;
}
