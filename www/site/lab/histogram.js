// One seat's histogram. Any bar opens a deal that scored it, by pointer or by keyboard.

import { h } from "../dom.js";
import { labelled, words } from "../words.js";

/** @import { SeatReport } from "../../api/types.js" */

const HEIGHT = 100;

/** @param {(score: number) => void} onPick */
export function histogram(onPick) {
  /** @type {SeatReport | undefined} */
  let seat;
  let bars = 1;
  let cursor = -1;
  const readout = h("span", { class: "readout" });
  const overflow = h("span", { class: "overflow" });
  const plot = h("div", { class: "plot" });
  const axis = h("div", { class: "axis", "aria-hidden": "true" });
  const chart = h(
    "div",
    {
      class: "chart",
      role: "slider",
      tabindex: 0,
      "aria-valuemin": 0,
      "aria-valuenow": 0,
      ...labelled("lab.histogram"),
    },
    plot,
    axis,
    overflow,
    readout,
  );

  const scores = () => seat?.histogram.flatMap((count, score) => (count ? [score] : [])) ?? [];
  /** @param {number} [score] */
  const point = (score = cursor) => {
    if (!seat || score < 0) return;
    cursor = score;
    readout.textContent = chart.ariaValueText = words.text("lab.bar", {
      score,
      count: seat.histogram[score].toLocaleString(words.tag),
    });
    chart.ariaValueNow = `${score}`;
    chart.style.setProperty("--cursor", `${((score + 0.5) / bars) * 100}%`);
  };
  /** @param {MouseEvent} event */
  const pointAt = ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    const wanted = ((clientX - left) / width) * bars - 0.5;
    point(scores().sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0]);
  };
  chart.onpointermove = pointAt;
  chart.onfocus = () => point(cursor < 0 ? scores()[0] : cursor);
  chart.onclick = (event) => {
    pointAt(event);
    if (cursor >= 0) onPick(cursor);
  };
  chart.onkeydown = (event) => {
    const all = scores();
    const moves = {
      ArrowLeft: all.findLast((score) => score < cursor),
      ArrowRight: all.find((score) => score > cursor),
      Home: all[0],
      End: all.at(-1),
    };
    if (event.key === "Enter" || event.key === " ") onPick(cursor);
    else if (event.key in moves) point(moves[/** @type {keyof typeof moves} */ (event.key)]);
    else return;
    event.preventDefault();
  };

  /**
   * @param {SeatReport} own
   * @param {SeatReport | undefined} rival
   * @param {{ bars: number, tallest: number }} scale The same for every seat.
   */
  function draw(own, rival, scale) {
    [seat, bars] = [own, scale.bars];
    const top = (/** @type {number} */ count) =>
      (HEIGHT * Math.max(0, 1 - count / scale.tallest)).toFixed(1);
    const share = own.histogram[0] / own.histogram.reduce((sum, count) => sum + count);
    overflow.hidden = own.histogram[0] <= scale.tallest;
    overflow.textContent = `↑ ${Math.round(share * 100)}%`;
    const filled = own.histogram
      .slice(0, bars)
      .map((count, score) =>
        count
          ? `M${score + 0.08} ${HEIGHT}V${Math.min(HEIGHT - 1.5, +top(count))}h.84V${HEIGHT}`
          : "",
      );
    const outline = rival?.histogram.slice(0, bars).map((count) => `V${top(count)}h1`) ?? [];
    plot.innerHTML =
      `<svg viewBox="0 0 ${bars} ${HEIGHT}" preserveAspectRatio="none" aria-hidden="true"><path class="bars" d="${filled.join("")}"/>` +
      `<path class="rival" d="M0 ${HEIGHT}${outline.join("")}"/><path class="mean" d="M${own.mean + 0.5} 0V${HEIGHT}"/></svg>`;
    chart.ariaValueMax = `${bars - 1}`;
    const spacing = bars > 150 ? 50 : 20;
    axis.replaceChildren();
    for (let score = 0; score < bars; score += spacing) {
      axis.appendChild(h("span", {}, score)).style.left = `${((score + 0.5) / bars) * 100}%`;
    }
  }
  return { chart, draw };
}
