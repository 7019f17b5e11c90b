// Two ways of drawing at random, animated side by side on one clock.

import { itemsOf } from "../../element/attributes.js";
import { fill, h } from "../dom.js";
import { button } from "../widgets.js";
import { speak, t } from "../words.js";
import { WAYS } from "./draws.js";

/** @import { Frame } from "./draws.js" */

const COLUMNS = 14;
/** The first steps are slow enough to follow. A long run then speeds up. */
const PACE = { first: 900, least: 45, factor: 0.92 };

/** @param {number} limit */
const below = (limit) => Math.floor(Math.random() * limit);

/**
 * @param {string} way
 * @param {string[]} labels
 * @param {boolean} listsOut Whether what comes out gets a row of its own.
 */
function lane(way, labels, listsOut) {
  const size = labels.length;
  const columns = Math.min(COLUMNS, size);
  const cells = labels.map((label) => h("span", {}, label));
  const shape = { style: `--columns:${columns}`, "aria-hidden": "true" };
  const played = h("div", { class: "cells played", ...shape });
  const count = h("p", { class: "count" });
  const array = h("div", { class: "cells", ...shape }, ...cells);
  array.style.setProperty("--rows", `${Math.ceil(size / columns)}`);

  /** @param {HTMLElement} cell
   * @param {number} at */
  function place(cell, at) {
    cell.style.translate = `${(at % columns) * 100}% ${Math.floor(at / columns) * 100}%`;
    return cell;
  }
  /** @param {Frame[]} frames
   * @param {number} clock */
  function draw(frames, clock) {
    const steps = Math.min(clock, frames.length - 1);
    const { order, out, touched, isWasted } = frames[steps];
    for (const [at, item] of order.entries()) {
      const isTouched = steps === clock && touched.includes(item);
      const rest = out.includes(item) ? "out" : "";
      place(cells[item], at).className = isTouched ? (isWasted ? "wasted" : "touched") : rest;
    }
    /** @type {(item: number, at: number) => HTMLElement} */
    const copy = (item, at) =>
      place(h("span", { class: out.indexOf(item) < at ? "wasted" : "out" }, labels[item]), at);
    if (listsOut) fill(played, ...out.map(copy));
    const done = new Set(out).size;
    speak(count, [{ code: `race.${way}.count`, steps, done, size, repeats: out.length - done }]);
  }
  const title = h("p", {}, h("b", {}, t(`race.${way}`)));
  return {
    element: h("div", { class: "lane", "data-way": way }, title, array, listsOut && played, count),
    run: () => [...WAYS[way](size, below)],
    draw,
  };
}

/** @param {DOMStringMap} request `race` names the ways. They order some `cards`, or `size` indexes. */
export function race({ race: ways = "", cards, size }) {
  const labels = cards ? itemsOf(cards) : Array.from({ length: Number(size) }, (_, at) => `${at}`);
  const lanes = itemsOf(ways).map((way) => lane(way, labels, Boolean(cards)));
  let [runs, clock, timer] = [lanes.map(({ run }) => run()), 0, 0];
  const isOver = () => runs.every((frames) => clock >= frames.length);
  const pace = () => (cards ? PACE.first : Math.max(PACE.least, PACE.first * PACE.factor ** clock));

  /** @param {boolean} isPlaying */
  function show(isPlaying) {
    clearTimeout(timer);
    timer = isPlaying && !isOver() ? window.setTimeout(() => advance(true), pace()) : 0;
    // A screen reader hears the counts only when they stand still.
    track.ariaLive = timer ? "off" : "polite";
    track.style.setProperty("--move", `${pace() * 0.6}ms`);
    for (const [at, { draw }] of lanes.entries()) draw(runs[at], clock);
    speak(toggle, [{ code: timer ? "control.pause" : "control.play" }]);
  }
  function restart() {
    [runs, clock] = [lanes.map(({ run }) => run()), 0];
    show(false);
  }
  /** @param {boolean} isPlaying */
  function advance(isPlaying) {
    if (isOver()) restart();
    clock++;
    show(isPlaying);
  }

  const track = h("div", { class: "stack" }, ...lanes.map(({ element }) => element));
  const toggle = button("control.play", () => (timer ? show(false) : advance(true)), {
    class: "primary",
  });
  const controls = [button("race.step", () => advance(false)), button("race.again", restart)];
  show(false);
  return h(
    "div",
    { class: "race card stack" },
    track,
    h("div", { class: "row" }, toggle, ...controls),
  );
}
