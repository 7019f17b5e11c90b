// Turns the programs of `www/site/code/listings` into a module of highlighted lines.
//
// Marks in their comments are for the page, and no part of what it shows. After `//` or `#`:
//   = FIELDS   the fields of `stepchange` that are variables of the program
//   : NAME     a part starts, which a lesson can show by itself
//   @ WHEN     this line runs at these kinds of step, or for these reasons
// `«CODE»` stands for the template `listing.CODE`.

import { readdirSync } from "node:fs";
import hljs from "highlight.js";
import { dataModule, read } from "./bundle.js";

/** @import { Listing } from "../../www/site/code/types.js" */

const FOLDER = "www/site/code/listings";
const MARK = / *(?:\/\/|#)([=:@]) (.*)/;

/** @param {string} source
 * @param {string} language */
function parse(source, language) {
  /** @type {Listing} */
  const listing = { fields: [], lines: [] };
  let part = "";
  for (const line of source.trimEnd().split("\n")) {
    const [mark = "", sign, value] = MARK.exec(line) ?? [];
    if (sign === "=") listing.fields = value.split(" ");
    else if (sign === ":") part = value;
    else {
      const code = line.replace(mark, "");
      const html = hljs
        .highlight(code.trimStart(), { language })
        .value.replaceAll(/«(.+?)»/g, '<span data-t="listing.$1"></span>');
      listing.lines.push({ part, indent: code.search(/\S|$/), html, when: value });
    }
  }
  return listing;
}

export function buildListings() {
  /** @type {Record<string, Record<string, Listing>>} */
  const listings = {};
  for (const file of readdirSync(FOLDER)) {
    const [game, language] = file.split(".");
    listings[game] = { ...listings[game], [language]: parse(read(`${FOLDER}/${file}`), language) };
  }
  const type = 'Record<string, Record<string, import("../www/site/code/types.js").Listing>>';
  dataModule("build/listings.js", type, listings);
}
