// A table in an article, on the sample deck.

import { SAMPLE } from "./decks.js";

export const TABLE = "trick-table";

export const table = (attributes = "") => `<trick-table ${attributes}>${SAMPLE}</trick-table>`;

export const set = (page, name, value) =>
  page.locator(TABLE).evaluate(
    (table, [name, value]) => {
      table.setAttribute(name, value);
      return table.ready;
    },
    [name, value],
  );

export const cards = (page, selector) =>
  page.locator(selector).evaluateAll((nodes) => nodes.map((node) => node.dataset.card));
