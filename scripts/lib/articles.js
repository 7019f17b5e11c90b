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
});

/**
 * An article's HTML, with its cards as small cards and its suit signs in colour.
 * @param {string} path
 * @param {string} card The opening tag for a card.
 */
const render = (path, card) =>
  `${markdown.parse(read(path))}`.replace(/(\d*|[JQKA])([♣♦♥♠])/g, (text, rank, suit) =>
    rank ? `${card}${text}</trick-card>` : `<span class="suited ${SUITS[suit]}">${suit}</span>`,
  );

export function buildArticles() {
  for (const file of readdirSync("locales/en").filter((file) => file.endsWith(".md"))) {
    const translated = LANGUAGES.filter((language) => existsSync(`locales/${language}/${file}`));
    const card = file.startsWith("high-card") ? '<trick-card game="high-card">' : "<trick-card>";
    const pages = translated.map((language) => [
      language,
      render(`locales/${language}/${file}`, card),
    ]);
    dataModule(
      `build/articles/${basename(file, ".md")}.js`,
      "Record<string, string>",
      Object.fromEntries(pages),
    );
  }
}
