// The three ways to point at a table: a link, two lines of HTML, and an iframe.

import { fault } from "../../engine/options.js";
import { escapeMarkup } from "../../scene/art.js";
import { orFault } from "../faults.js";
import { readNotes } from "../notes.js";
import { fragment } from "../passage.js";
import { isFourColour, theme } from "../settings.js";
import { languageTag } from "../words.js";
import { printable } from "./text.js";

/** @import { Attributes } from "../../engine/types.js" */

const OWN_HOST = /^(localhost|127\.|0\.0\.0\.0|\[::1\])|\.localhost$/;

/** Whether this page's address means anything on another computer. */
export const isLocal = () => location.protocol === "file:" || OWN_HOST.test(location.hostname);

/** Text for a page of any encoding, or none. It is on one line, so that no Markdown processor can
 * make paragraphs or headings of it.
 * @param {string} text */
const html = (text) =>
  escapeMarkup(text.split("\n").map(printable).join("\n")).replace(
    /[^ -~]|[*_`[\]\\]/gu,
    (letter) => `&#${letter.codePointAt(0)};`,
  );

/** @param {Attributes} attributes */
const present = (attributes) =>
  /** @type {[string, string][]} */ (
    Object.entries(attributes).filter(([, value]) => value != null)
  );

/** A deck reads the same on one line. Labelled lines must stay lines.
 * @param {string} deal */
function content(deal) {
  const text = deal.replace(/^#$/m, "").trim();
  return html(/[^\w\s]/.test(text) ? text.replace(/ +/g, " ") : text.replace(/\s+/g, " "));
}

/** A `span`, since Markdown puts a table in a paragraph, which a `p` would end.
 * @param {import("../notes.js").Note} note */
function noteMarkup({ step, marks, text }) {
  const marked = marks.length ? ` data-mark="${html(marks.join(" "))}"` : "";
  return `\n<span data-step="${html(step)}"${marked}>${html(text)}</span>`;
}

/** @param {Attributes} attributes */
export function snippets(attributes) {
  const page = location.href.replace(/[?#].*/, "");
  const { value: hash, fault } = orFault(() => fragment(attributes));
  const { deal, notes, ...others } = attributes;
  const look = {
    lang: languageTag.value,
    theme: theme.value === "auto" ? null : theme.value,
    "four-colour": isFourColour.value ? "" : null,
  };
  const listed = present({ ...others, ...look }).map(([name, value]) =>
    value ? ` ${name}="${html(value)}"` : ` ${name}`,
  );
  const query = present(look).map(([name, value]) => (value ? `&${name}=${value}` : `&${name}`));
  const framed = `${page}?embed${query.join("")}${hash}`;
  return {
    fault,
    link: hash && page + hash,
    html: `<script src="tricktable.js"></script>\n<trick-table${listed.join("")}>${content(deal ?? "")}${readNotes(notes).map(noteMarkup).join("")}</trick-table>`,
    iframe:
      hash &&
      `<iframe src="${framed.replaceAll('"', "%22")}" title="tricktable" width="720" height="${others.view === "trick" ? 300 : 680}" style="border:0;border-radius:14px;max-width:100%" allowfullscreen></iframe>`,
  };
}

/** The text of `tricktable.js`, which the one-file site has inside it. */
export async function embedScript() {
  const inside = document.getElementById("embed")?.textContent;
  if (inside) return inside;
  const response = await fetch("tricktable.js").catch(() => undefined);
  // Some hosts answer any path with a page.
  const isScript = response?.ok && !response.headers.get("content-type")?.includes("html");
  const script = isScript && (await response.text().catch(() => ""));
  if (!script) throw fault("share.no-script");
  return script;
}
