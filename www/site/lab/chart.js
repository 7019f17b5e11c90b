// A drawing on the page. Any of its stops opens a deal, by pointer or by keyboard.

import { h } from "../dom.js";
import { labelled } from "../words.js";
import { svgOf } from "./drawings.js";

/** @import { Drawing, Stop } from "./drawings.js" */

/** @param {(value: number) => void} [onPick] */
export function chart(onPick) {
  /** @type {Drawing | undefined} */
  let drawing;
  /** @type {Stop[]} */
  let stops = [];
  let cursor = -1;
  const [plot, readout] = [h("div", { class: "plot" }), h("span", { class: "readout" })];
  const slider = onPick && {
    role: "slider",
    tabindex: 0,
    "aria-valuenow": 0,
    ...labelled("lab.chart"),
  };
  const element = h("div", { class: "chart", ...slider }, plot, onPick && readout);

  /** @param {Drawing} [next] */
  function draw(next = drawing) {
    drawing = next;
    if (!drawing || !plot.clientWidth) return;
    ({ svg: plot.innerHTML, stops } = svgOf(drawing, plot.clientWidth));
    if (onPick) element.ariaValueMax = `${stops.at(-1)?.value ?? 0}`;
  }
  // Drawing changes the height, which an observer may not do in its own turn.
  let width = 0;
  new ResizeObserver(() => {
    if (plot.clientWidth !== width) requestAnimationFrame(() => draw());
    width = plot.clientWidth;
  }).observe(plot);
  if (!onPick) return { element, draw };

  /** @param {number} place */
  const point = (place) => {
    const stop = stops[place];
    if (!stop) return;
    cursor = place;
    readout.textContent = element.ariaValueText = stop.text;
    element.ariaValueNow = `${stop.value}`;
    element.style.setProperty("--cursor", `${stop.x}px`);
  };
  /** @param {MouseEvent} event */
  const pointAt = ({ clientX }) => {
    const gaps = stops.map(({ x }) => Math.abs(clientX - plot.getBoundingClientRect().left - x));
    point(gaps.indexOf(Math.min(...gaps)));
  };
  const pick = () => stops[cursor] && onPick(stops[cursor].value);
  element.onpointermove = pointAt;
  element.onfocus = () => point(Math.max(0, cursor));
  element.onclick = (event) => {
    pointAt(event);
    pick();
  };
  element.onkeydown = (event) => {
    const place = { ArrowLeft: cursor - 1, ArrowRight: cursor + 1, Home: 0, End: stops.length - 1 }[
      event.key
    ];
    if (event.key === "Enter" || event.key === " ") pick();
    else if (place !== undefined) point(place);
    else return;
    event.preventDefault();
  };
  return { element, draw };
}
