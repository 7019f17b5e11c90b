// Keeps the reader's place in a tutorial, through Reload and visits to other tabs.

import { state, update } from "../store.js";

/** @import { TrickTable } from "../../element/trick-table.js" */

/**
 * @typedef {object} Bookmark
 * @property {number} lesson
 * @property {number} top How far down the screen it is.
 * @property {boolean[]} unfolded Which of the article's `<details>` are open.
 */

const REST_MS = 150;

/** @param {HTMLElement} shelf Holds the tutorial, with a `section` for each lesson. */
export async function keepBookmark(shelf) {
  const lessons = () => [...shelf.querySelectorAll("section")];
  const folds = () => [...shelf.querySelectorAll("details")];
  const kept = () => /** @type {Bookmark | null} */ (state.learn.value);
  const isOpen = () => state.tab.value === "learn";
  function mark() {
    if (!isOpen()) return;
    const boxes = lessons().map((lesson) => lesson.getBoundingClientRect());
    const lesson = boxes.findIndex(({ bottom }) => bottom > 0);
    const unfolded = folds().map(({ open }) => open);
    if (lesson >= 0) update({ learn: { lesson, top: boxes[lesson].top, unfolded } });
  }
  function resume() {
    const bookmark = kept();
    const lesson = bookmark && lessons()[bookmark.lesson];
    if (lesson && isOpen()) scrollBy(0, lesson.getBoundingClientRect().top - bookmark.top);
  }

  for (const [at, fold] of folds().entries()) fold.open = kept()?.unfolded[at] ?? fold.open;
  // The tables have their heights only once they are drawn.
  const tables = /** @type {TrickTable[]} */ ([...shelf.querySelectorAll("trick-table")]);
  await Promise.all(tables.map(({ ready }) => ready));
  state.tab.subscribe(() => requestAnimationFrame(resume));
  let timer = 0;
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = window.setTimeout(mark, REST_MS);
  });
}
