// The three ways to point at a table: a link, two lines of HTML, and an iframe.

import { escapeMarkup } from "../../scene/art.js";
import { table } from "../game.js";
import { fragment } from "../place.js";
import { words } from "../words.js";

/** @import { Attributes } from "../../engine/types.js" */

const OWN_HOST = /^(localhost|127\.|0\.0\.0\.0|\[::1\])|\.localhost$/;

/** Whether this page's address means anything on another computer. */
export const isLocal = () => location.protocol === "file:" || OWN_HOST.test(location.hostname);

/** @param {Attributes} attributes */
export async function snippets(attributes) {
  const page = location.href.replace(/[?#].*/, "");
  const hash = await fragment(attributes);
  const fourColour = table.hasAttribute("four-colour");
  const { deal, ...others } = attributes;
  const pairs = Object.entries({ ...others, "four-colour": fourColour ? "" : null }).filter(
    ([, value]) => value != null,
  );
  const listed = pairs.map(([name, value]) =>
    value ? ` ${name}="${escapeMarkup(value.replace(/\s+/g, " "))}"` : ` ${name}`,
  );
  // On one line and without its #, no Markdown processor can make paragraphs or headings of it.
  const cards = (deal ?? "").replace("#", "").trim().replace(/\s+/g, " ");
  const framed = `${page}?embed&lang=${words.tag}${fourColour ? "&four-colour" : ""}${hash}`;
  return {
    link: page + hash,
    html: `<script src="tricktable.js"></script>\n<trick-table${listed.join("")}>${cards}</trick-table>`,
    iframe: `<iframe src="${framed.replaceAll('"', "%22")}" title="tricktable" width="720" height="720" style="border:0;max-width:100%" allowfullscreen></iframe>`,
  };
}

/** The text of `tricktable.js`, which the one-file site has inside it. */
export async function embedScript() {
  const script = /** @type {HTMLScriptElement} */ (document.getElementById("embed"));
  return script.src ? (await fetch(script.src)).text() : script.text;
}
