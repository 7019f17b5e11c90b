// Lays a tutorial out: its opening, then each lesson's prose beside its table.

import { fill, h } from "../dom.js";
import { copyButton } from "../widgets.js";
import { t } from "../words.js";
import { readArticle } from "./article.js";

/** A table made from the very lines that it offers to copy.
 * @param {string} markup */
function figure(markup) {
  const lines = `<script src="tricktable.js"></script>\n${markup}`;
  const frame = h("div", { class: "figure" });
  frame.innerHTML = markup;
  const copy = copyButton("site.copy", () => lines);
  frame.append(
    h(
      "details",
      {},
      h("summary", {}, t("learn.source")),
      h("pre", {}, lines),
      h("div", { class: "row spread" }, h("p", { class: "hint" }, t("learn.source-hint")), copy),
    ),
  );
  return frame;
}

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

/**
 * The Markdown gives its deck once, as its first code block, and each of its tables plays that.
 * @param {Record<string, string>} pages
 */
export function tutorial(pages) {
  const article = h("article", { class: "tutorial" });
  /** Kept by their markup, so that a switch of language leaves every game where it was.
   * @type {Map<string, HTMLElement>} */
  const figures = new Map();

  /** @param {Element[]} blocks
   * @param {string} deck */
  function lesson(blocks, deck) {
    const prose = blocks.filter((block) => !block.querySelector("trick-table"));
    const tables = blocks.flatMap((block) => [...block.querySelectorAll("trick-table")]);
    const shown = tables.map((table) => {
      const markup = fill(table, deck).outerHTML.replaceAll('=""', "");
      if (!figures.has(markup)) figures.set(markup, figure(markup));
      return figures.get(markup);
    });
    return h("section", {}, h("div", { class: "prose" }, ...prose), ...shown);
  }

  function write() {
    const { lang, blocks } = readArticle(pages);
    const [opening, ...lessons] = sections(blocks);
    const listing = opening.find((block) => block.localName === "pre")?.textContent ?? "";
    const deck = listing.trim().replaceAll("\n", " ");
    article.lang = lang;
    fill(
      article,
      h("div", { class: "prose opening" }, ...opening),
      ...lessons.map((blocks) => lesson(blocks, deck)),
    );
  }

  write();
  document.addEventListener("languagechange", write);
  return article;
}
