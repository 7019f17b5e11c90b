// Draws the table's own scenes onto a canvas, with a caption under them.

import { ems, escapeMarkup, text } from "../../scene/art.js";
import styles from "../../scene/scene.css";
import { markup } from "../../scene/scene.js";
import { table } from "../table.js";

/** @import { Scene } from "../../scene/scene.js" */

const CAPTION = { size: 21, lineHeight: 29, margin: 16 };
/** Never break a line inside a word, or before punctuation. */
const BREAKS = /(?<= )|(?<=[\u3000-\uffff])(?![，。：；、）])/;

/** A flat cloth leaves no bands in a GIF, and makes a PNG several times smaller. */
const FLAT_CLOTH = ".felt{fill:var(--felt)}";

/** A caption as lines that fit.
 * @param {string} caption
 * @param {number} width */
export function wrap(caption, width) {
  const lines = [""];
  for (const piece of caption.split(BREAKS)) {
    if (ems(lines.at(-1) + piece) * CAPTION.size > width - 2 * CAPTION.margin) lines.push("");
    lines[lines.length - 1] += piece;
  }
  return lines;
}

/**
 * A painter for pictures of one size, in the colours that the table has now.
 * @param {{ width: number, height: number }} size The scenes'.
 * @param {{ captionLines: number, scale: number }} look
 */
export function painter({ width, height }, { captionLines, scale }) {
  const frame = getComputedStyle(
    /** @type {Element} */ (table.shadowRoot?.querySelector(".frame")),
  );
  const look = table.shadowRoot?.querySelector(".scene")?.getAttribute("class");
  const isDark =
    frame.colorScheme === "dark" ||
    (frame.colorScheme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  const strip = captionLines * CAPTION.lineHeight + 2 * CAPTION.margin;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.round(width * scale),
    height: Math.round((height + strip) * scale),
  });
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  const opening =
    `<svg xmlns="http://www.w3.org/2000/svg" class="${look}" viewBox="0 0 ${width} ${height + strip}" width="${canvas.width}" height="${canvas.height}" style="color-scheme:${isDark ? "dark" : "light"}">` +
    `<style>${escapeMarkup(styles)}${FLAT_CLOTH}</style>`;

  /** @param {Scene} scene
   * @param {string} caption */
  async function paint(scene, caption) {
    const lines = wrap(caption, width);
    const top = height + strip / 2 - ((lines.length - 1) * CAPTION.lineHeight) / 2;
    const words = lines.map((line, index) =>
      text(line.trim(), width / 2, top + index * CAPTION.lineHeight, CAPTION.size),
    );
    const below = `<rect y="${height}" width="${width}" height="${strip}" fill="${frame.backgroundColor}"/><g fill="${frame.color}" font-weight="400">${words.join("")}</g>`;
    // XML allows no control characters, and a name may hold one.
    const svg = `${opening}${markup(scene)}${below}</svg>`.replace(/\p{Cc}/gu, "");
    const image = new Image();
    image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    await image.decode().finally(() => URL.revokeObjectURL(image.src));
    context.drawImage(image, 0, 0);
  }

  return {
    canvas,
    paint,
    pixels: () => context.getImageData(0, 0, canvas.width, canvas.height).data,
  };
}
