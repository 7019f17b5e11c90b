// Turns the Markdown of `locales/` into modules: one for each article, with every language's HTML.

import { existsSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import { Marked } from "marked";
import { dataModule, read } from "./bundle.js";
import { LANGUAGES } from "./locales.js";

/** The site's class for each suit's colour.
 * @type {Record<string, string>} */
const SUITS = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };

const markdown = new Marked({
  walkTokens(token) {
    // The site's name is the page's one <h1>.
    if (token.type === "heading") token.depth += 1;
  },
  hooks: {
    postprocess: (html) =>
      html.replace(
        /(\d*|[JQKA])([♣♦♥♠])/g,
        (_, rank, suit) => `<span class="suited ${SUITS[suit]}">${rank}<span>${suit}</span></span>`,
      ),
  },
});

export function buildArticles() {
  for (const file of readdirSync("locales/en").filter((file) => file.endsWith(".md"))) {
    const translated = LANGUAGES.filter((language) => existsSync(`locales/${language}/${file}`));
    const pages = translated.map((language) => [
      language,
      markdown.parse(read(`locales/${language}/${file}`)),
    ]);
    dataModule(
      `build/articles/${basename(file, ".md")}.js`,
      "Record<string, string>",
      Object.fromEntries(pages),
    );
  }
}
