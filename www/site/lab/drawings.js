// The charts, as SVG for any width. No text of the user's goes into one.

import { escapeMarkup } from "../../scene/art.js";
import { words } from "../words.js";
import { FEWEST_TO_TRUST } from "./verdict.js";
import { counted, interval } from "./wording.js";

/** @import { Report, SeatReport } from "../../api/types.js" */

/** @typedef {{ x: number, value: number, text: string }} Stop A place that can be pressed. */
/** @typedef {(width: number) => { markup: string, height: number, stops: Stop[] }} Drawing */

/** @param {number} x
 * @param {number} y
 * @param {string | number} label
 * @param {string} [look] */
const text = (x, y, label, look = "") =>
  `<text x="${x}" y="${y}" class="${look}">${escapeMarkup(`${label}`)}</text>`;

/** @param {string} look
 * @param {string} d */
const path = (look, d) => `<path class="${look}" d="${d}"/>`;

/** The least of 1, 2, 5, 10, 20… that is at least `least`.
 * @param {number} least */
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
}

/**
 * One seat's scores as bars, and the other side's as an outline.
 * @param {SeatReport} own
 * @param {SeatReport | undefined} rival
 * @param {{ bars: number, tallest: number }} scale The same for every seat.
 * @returns {Drawing}
 */
export const histogram =
  (own, rival, { bars, tallest }) =>
  (width) => {
    const [floor, step] = [68, (width - 8) / bars];
    const x = (/** @type {number} */ score) => +(4 + (score + 0.5) * step).toFixed(1);
    const y = (/** @type {number} */ count) =>
      +(floor * Math.max(0, 1 - count / tallest)).toFixed(1);
    const scores = own.histogram.flatMap((count, score) => (count ? score : []));
    const bar = (/** @type {number} */ score) =>
      `M${x(score - 0.42)} ${floor}V${Math.min(floor - 1, y(own.histogram[score]))}H${x(score + 0.42)}V${floor}`;
    const outline = rival?.histogram
      .slice(0, bars)
      .map((count, score) => `V${y(count)}H${x(score + 0.5)}`);
    let markup = path("own", scores.map(bar).join("")) + path("rule", `M0 ${floor}H${width}`);
    if (outline) markup += path("rival line", `M4 ${floor}${outline.join("")}`);
    markup += path("mean", `M${x(own.mean)} 0V${floor}`);
    for (let score = 0; score < bars; score += Math.max(1, roundStep(44 / step)))
      if (x(score) < width - 10) markup += text(x(score), floor + 14, score);
    const share = own.histogram[0] / own.histogram.reduce((sum, count) => sum + count);
    if (own.histogram[0] > tallest)
      markup += text(x(0.5) + 4, 10, `↑ ${Math.round(share * 100)}%`, "start");
    const stops = scores.map((score) => {
      const slots = { score, count: counted(own.histogram[score]) };
      return { x: x(score), value: score, text: words.text("lab.bar", slots) };
    });
    return { markup, height: floor + 18, stops };
  };

/**
 * One seat's mean in each group, with its interval, over the group's size.
 * @param {NonNullable<Report["groups"]>} groups
 * @param {number} seat
 * @param {boolean} showsRival
 * @returns {Drawing}
 */
export const groupMeans = (groups, seat, showsRival) => (width) => {
  const [left, top, floor] = [40, 22, width < 480 ? 220 : 290];
  const places = groups.map(({ value }, at) => (typeof value === "number" ? value : at));
  const step = (width - left) / (places[places.length - 1] - places[0] + 1);
  const x = (/** @type {number} */ at) =>
    +(left + (places[at] - places[0] + 0.5) * step).toFixed(1);
  /** @type {[string, (SeatReport | undefined)[]][]} */
  const series = [
    ["rival", showsRival ? groups.map(({ versus }) => versus?.[seat]) : []],
    ["own", groups.map(({ seats }) => seats[seat])],
  ];
  const isTrusted = (/** @type {number} */ at) => groups[at]?.deals >= FEWEST_TO_TRUST;
  const reaches = series.flatMap(([, all]) =>
    all.map((it, at) => (it ? it.mean + (isTrusted(at) ? it.ci95 : 0) : 0)),
  );
  const tick = roundStep(Math.max(1, ...reaches) / 6);
  const ticks = Math.ceil(Math.max(1, ...reaches) / tick);
  const y = (/** @type {number} */ score) =>
    +(floor - (floor - top) * Math.min(1, Math.max(0, score / tick / ticks))).toFixed(1);

  let markup = "";
  for (let line = 0; line <= ticks; line++) {
    markup += path(line ? "grid" : "rule", `M${left} ${y(line * tick)}H${width}`);
    markup += text(left - 6, y(line * tick) + 4, +(line * tick).toFixed(1), "end");
  }
  for (const [look, all] of series) {
    const shift = showsRival ? Math.min(4, step / 6) * (look === "own" ? -1 : 1) : 0;
    for (const [at, estimate] of all.entries()) {
      if (!estimate) continue;
      const [{ mean, ci95 }, cx, before] = [estimate, x(at) + shift, all[at - 1]];
      const [few, radius] = [isTrusted(at) ? "" : " few", Math.max(1.5, Math.min(4.5, step / 3))];
      if (before && isTrusted(at) && isTrusted(at - 1) && typeof groups[at].value === "number")
        markup += path(
          `${look} line faint`,
          `M${x(at - 1) + shift} ${y(before.mean)}L${cx} ${y(mean)}`,
        );
      if (Number.isFinite(ci95))
        markup += path(`${look} line${few}`, `M${cx} ${y(mean - ci95)}V${y(mean + ci95)}`);
      markup += `<circle class="${look}${few}" cx="${cx}" cy="${y(mean)}" r="${radius}"/>`;
      if (look === "own" && step >= 26 && !few)
        markup += text(cx, y(mean + ci95) - 9, mean.toFixed(step < 36 ? 0 : 1), "figure");
    }
  }
  const compact = new Intl.NumberFormat(words.tag, {
    notation: "compact",
    maximumSignificantDigits: 2,
  });
  const largest = Math.max(...groups.map(({ deals }) => deals));
  const every = Math.max(1, roundStep(22 / step));
  const stops = groups.map(({ value, deals, seats }, at) => {
    const name = typeof value === "number" ? value : words.text(`suit.${value}`);
    if (places[at] % every === 0) markup += text(x(at), floor + 17, name, "figure");
    const [size, half] = [Math.max(1, (22 * deals) / largest), Math.min(14, step * 0.4)];
    markup += path("size", `M${x(at) - half} ${floor + 50}v${-size}h${2 * half}v${size}`);
    if (step >= 28)
      markup += text(x(at), floor + 64, compact.format(deals), step < 40 ? "small" : "");
    const slots = { name, points: interval(seats[seat]), count: counted(deals) };
    return { x: x(at), value: at, text: words.text("lab.point", slots) };
  });
  markup += text(0, floor + 50, words.text("lab.deals"), "start");
  return { markup, height: floor + 70, stops };
};

/**
 * A mean as a bar, with its interval.
 * @param {SeatReport} scores
 * @param {number} longest
 * @param {string} look
 * @returns {Drawing}
 */
export const meanBar =
  ({ mean, ci95 }, longest, look) =>
  (width) => {
    const x = (/** @type {number} */ score) => (width * Math.max(0, score)) / longest;
    const whisker = Number.isFinite(ci95)
      ? path("whisker", `M${x(mean - ci95)} 6H${x(mean + ci95)}`)
      : "";
    return {
      markup: `<rect class="${look}" width="${x(mean)}" height="12" rx="3"/>${whisker}`,
      height: 12,
      stops: [],
    };
  };

/** @param {Drawing} drawing
 * @param {number} width
 * @param {string} [styles] For one that stands alone. */
export function svgOf(drawing, width, styles) {
  const { markup, height, stops } = drawing(width);
  const style = styles ? `<style>${styles}</style>` : "";
  const box = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" class="drawing" ${box} aria-hidden="true">${style}${markup}</svg>`;
  return { svg, height, stops };
}
