// Scales the Deal box so that a deck's rows fit. Its type stays 16 px, or iOS would zoom in on it.

import { h } from "../dom.js";

const SCALE = { most: 0.875, least: 0.56, prose: 0.8, widestRow: 0.4 };
const LINES_MEASURED = 40;

/** Returns a function to call when the text has changed.
 * @param {HTMLTextAreaElement} area */
export function fitRows(area) {
  const frame = /** @type {HTMLElement} */ (area.parentElement);
  const ruler = frame.appendChild(h("div", { class: "ruler", "aria-hidden": "true" }));
  // The ruler has the box's type, padding and scroll bar, and is as wide as the longest row.
  const sizes = new ResizeObserver(() => {
    const fitting = (frame.clientWidth - 1) / ruler.offsetWidth;
    // Rows that are a little too wide scroll sideways. Only what is far too wide for rows wraps.
    const isProse = fitting < SCALE.widestRow;
    const scale = isProse ? SCALE.prose : Math.max(SCALE.least, Math.min(SCALE.most, fitting));
    frame.classList.toggle("unwrapped", !isProse);
    frame.style.setProperty("--scale", `${scale}`);
  });
  for (const part of [frame, ruler]) sizes.observe(part);
  return () => {
    const lines = area.value.split("\n", LINES_MEASURED);
    // Narrow blanks would spoil columns that are lined up with them.
    frame.classList.toggle(
      "aligned",
      lines.some((line) => /\S {2}/.test(line)),
    );
    ruler.textContent = lines.map((line) => line.slice(0, 200)).join("\n");
  };
}
