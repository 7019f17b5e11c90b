// The results as one picture, in light colours whatever the page's.

import { h } from "../dom.js";
import styles from "./drawings.css";
import { svgOf } from "./drawings.js";

/** @typedef {{ label: string, drawing: import("./drawings.js").Drawing }} Figure */

const [WIDTH, MARGIN, SCALE] = [720, 28, 2];
const [INK, SOFT] = ["#1f2a26", "#56635d"];
const COLOURS = `--ink:${INK};--soft:${SOFT};--panel:#fff;--line:#e6e8e0;--edge:#b9c1b8;--own:#2f8a65;--rival:#b86a00`;

/**
 * @param {{ title: string, figures: Figure[], notes: string }} parts
 * @returns {Promise<Blob>}
 */
export async function picture({ title, figures, notes }) {
  const canvas = h("canvas");
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { fontFamily } = getComputedStyle(document.body);
  /** Painting waits until the height is known.
   * @type {(() => void)[]} */
  const strokes = [];
  let y = MARGIN;

  /** @param {string} text
   * @param {number} size
   * @param {string} colour */
  function write(text, size, colour) {
    const font = `${colour === INK ? 600 : 400} ${size}px ${fontFamily}`;
    context.font = font;
    const lines = [""];
    // A line may break after a blank or a Chinese character, but not before closing punctuation.
    for (const word of text.split(/(?<=[\s\u3000-\u9fff\uff00-\uffef])(?![，。：；、）”])/)) {
      if (context.measureText(lines.at(-1) + word).width > WIDTH) lines.push("");
      lines[lines.length - 1] += word;
    }
    for (const line of lines) {
      y += size * 1.45;
      const baseline = y - size * 0.4;
      strokes.push(() =>
        Object.assign(context, { font, fillStyle: colour }).fillText(line, MARGIN, baseline),
      );
    }
  }

  write(title, 18, INK);
  for (const { label, drawing } of figures) {
    y += 12;
    write(label, 13, INK);
    const { svg, height } = svgOf(
      drawing,
      WIDTH,
      `svg{${COLOURS};font-family:${fontFamily}}${styles}`,
    );
    const image = h("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await image.decode();
    const top = y + 4;
    strokes.push(() => context.drawImage(image, MARGIN, top, WIDTH, height));
    y = top + height;
  }
  y += 14;
  write(notes, 12, SOFT);

  [canvas.width, canvas.height] = [(WIDTH + 2 * MARGIN) * SCALE, (y + MARGIN) * SCALE];
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(SCALE, SCALE);
  for (const stroke of strokes) stroke();
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob))));
}
