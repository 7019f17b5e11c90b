// The article that opens the embedding manual, saved beside the script and read as a reader would.

import { pathToFileURL } from "node:url";
import { write } from "../../scripts/lib/shell.js";
import { blocks, read } from "./docs.js";

/** Saves it under a browser's name, and gives its address. */
export function saveArticle(browser) {
  write(`build/article/${browser}/tricktable.js`, read("dist/tricktable.js"));
  write(`build/article/${browser}/index.html`, blocks("docs/embedding.md", "html")[0]);
  return pathToFileURL(`build/article/${browser}/index.html`).href;
}

/** Runs in the page. */
export async function readArticle() {
  const [game, puzzle] = document.querySelectorAll("trick-table");
  await Promise.all([game.ready, puzzle.ready]);
  const inside = (table, selector) => table.shadowRoot.querySelector(selector);
  const press = (node) =>
    node.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  const caption = (table) => inside(table, "[aria-live]").textContent.trim();
  const height = game.offsetHeight;
  press(document.querySelector("a[data-step]"));
  await game.ready;
  const king = inside(game, "[data-card=KC]");
  await Promise.all(king.getAnimations().map((flight) => flight.finished));
  const [card, cloth] = [king, inside(game, "[part=table]")].map((node) =>
    node.getBoundingClientRect(),
  );
  const seen = {
    errors: [game, puzzle].map((table) => inside(table, "[part=error]").textContent).join(""),
    note: caption(game),
    marked: [...game.shadowRoot.querySelectorAll("[part~=marked]")]
      .map((card) => card.dataset.card)
      .sort(),
    isOnCloth: card.width > 30 && card.top > cloth.top && card.bottom < cloth.bottom,
    paper: getComputedStyle(inside(game, "[data-card='4H'] .paper")).fill,
    keepsHeight: game.offsetHeight === height,
    lit: document.querySelector("pre [data-current]").dataset.when,
    trump: document.querySelector("[data-show]").textContent,
    spoken: inside(document.querySelector("p trick-card"), "[role=img]").getAttribute("aria-label"),
  };
  press(inside(puzzle, "[data-answer='0']"));
  const afterWrong = puzzle.step;
  press(inside(puzzle, "[data-answer='2']"));
  return { ...seen, quiz: [afterWrong, puzzle.step] };
}

export const ARTICLE_READ = {
  errors: "",
  note: "The king falls under the ace.",
  marked: ["AC", "KC"],
  isOnCloth: true,
  paper: "rgb(255, 254, 250)",
  keepsHeight: true,
  lit: "follow",
  trump: "C",
  spoken: "king of clubs",
  quiz: ["1.5", "1"],
};
