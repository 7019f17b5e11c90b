// Lays a tutorial out: its opening, then each lesson's prose and code beside its table.

import { itemsOf } from "../../element/attributes.js";
import { listing } from "../code/listing.js";
import { fill, h } from "../dom.js";
import { hasSolutions, styleTables } from "../settings.js";
import { translateAll } from "../words.js";
import { readArticle } from "./article.js";
import { figure } from "./figure.js";
import { race } from "./race.js";

/** Splits an article's blocks before each heading of a lesson.
 * @param {Element[]} blocks */
function sections(blocks) {
  /** @type {Element[][]} */
  const groups = [[]];
  for (const block of blocks) {
    if (block.localName === "h3") groups.push([]);
    groups[groups.length - 1].push(block);
  }
  return groups;
}

/** @param {Element[]} blocks */
function lesson(blocks) {
  const aside = blocks.filter((block) => block.matches(".figure, .race"));
  const prose = blocks.filter((block) => !aside.includes(block));
  return h("section", {}, h("div", { class: "prose" }, ...prose), ...aside);
}

/**
 * A table with no cards of its own plays the deck in the article's first code block. An empty
 * element with `data-listing` or `data-race` stands for some code or an animation.
 * @param {string} game
 * @param {Record<string, string>} pages
 */
export function tutorial(game, pages) {
  const article = h("article", { class: "tutorial" });
  /** What is live is made once, so that a switch of language leaves it where it was.
   * @type {((written: HTMLElement) => HTMLElement)[]} */
  const live = [];

  /** @param {HTMLElement} written */
  function enliven({ localName, dataset }) {
    if (localName === "trick-table") return figure();
    const [parts, fields] = [dataset.parts, dataset.values].map((list) =>
      list === undefined ? undefined : itemsOf(list),
    );
    const excerpt = { game, parts, fields, table: dataset.follows };
    const element = dataset.race ? race(dataset) : listing(() => excerpt);
    return () => element;
  }

  function write() {
    const { lang, blocks } = readArticle(pages);
    const text = /** @type {DocumentFragment} */ (blocks[0].parentNode);
    const deck = `\n${text.querySelector("pre")?.textContent}`;
    /** @type {NodeListOf<HTMLElement>} */
    const places = text.querySelectorAll("trick-table, [data-listing], [data-race]");
    for (const [at, written] of places.entries()) {
      const first = written.firstChild;
      if (first?.nodeValue?.trim() === "") first.nodeValue = deck;
      live[at] ??= enliven(written);
      written.replaceWith(live[at](written));
    }
    if (!hasSolutions) text.querySelector("[data-opens=program]")?.parentElement?.remove();
    const [opening, ...lessons] = sections([...text.children]);
    article.lang = lang;
    fill(article, h("div", { class: "prose opening" }, ...opening), ...lessons.map(lesson));
    translateAll(article);
    styleTables();
  }

  write();
  document.addEventListener("languagechange", write);
  return article;
}
