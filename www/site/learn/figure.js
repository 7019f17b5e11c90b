// A lesson's table, above the very HTML that makes it.

import { fill, h } from "../dom.js";
import { copyButton } from "../widgets.js";
import { t } from "../words.js";

/** Gives a function that words the figure from an article's table, and returns it. */
export function figure() {
  const source = h("pre");
  const hint = h("p", { class: "hint" }, t("learn.source-hint"));
  const copy = copyButton("site.copy", () => source.textContent ?? "");
  const details = h(
    "details",
    {},
    h("summary", {}, t("learn.source")),
    source,
    h("div", { class: "row spread" }, hint, copy),
  );
  const frame = h("div", { class: "figure" }, details);

  /** @param {Element} written */
  return (written) => {
    fill(
      source,
      `<script src="tricktable.js"></script>\n${written.outerHTML.replaceAll('=""', "")}`,
    );
    // Only the notes change, so the table keeps its step and its answers.
    const table = frame.querySelector("trick-table");
    const made = /** @type {Element} */ (written.cloneNode(true));
    if (table) fill(table, ...made.childNodes);
    else details.before(made);
    return frame;
  };
}
