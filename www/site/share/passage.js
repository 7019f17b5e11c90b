// Two drop-downs that choose a passage by its first and last part.

import { h } from "../dom.js";
import { onGame, table } from "../game.js";
import { field, offer } from "../widgets.js";

/** @import { Step } from "../../engine/types.js" */
/** @import { Arg } from "../../words/language.js" */

export function passagePicker() {
  const [from, to] = ["from", "to"].map((id) => h("select", { id }));
  /** @type {Step[]} */
  let steps = [];

  /** The steps that open (-1) or close (1) a part of the game.
   * @param {number} side
   * @returns {[string, Arg][]} */
  const edges = (side) => {
    const partOf = (/** @type {number} */ index) => JSON.stringify(steps[index]?.title);
    const ends = steps.filter((_, index) => partOf(index) !== partOf(index + side));
    return ends.map(({ id, title }) => [id, title]);
  };
  function follow() {
    if (table.show?.steps === steps) return;
    steps = table.show?.steps ?? [];
    offer(from, edges(-1), table.getAttribute("from"));
    offer(to, edges(1), table.getAttribute("to") ?? steps.at(-1)?.id);
  }
  from.onchange = () => {
    to.selectedIndex = Math.max(from.selectedIndex, to.selectedIndex);
  };
  to.onchange = () => {
    from.selectedIndex = Math.min(from.selectedIndex, to.selectedIndex);
  };
  onGame(follow);
  follow();

  return {
    element: h(
      "div",
      { class: "row even" },
      field({ code: "share.from" }, from),
      field({ code: "share.to" }, to),
    ),
    steps() {
      follow();
      const [first, last] = [from, to].map((end) => steps.findIndex(({ id }) => id === end.value));
      return steps.slice(first, last + 1);
    },
  };
}
