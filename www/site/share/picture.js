// Draws the table's own scenes onto a canvas, with a caption under them.

import { conceal, teach } from "../../element/lesson.js";
import { questionAbout, unspoilt } from "../../element/quiz.js";
import { escapeMarkup, markup, shapeMarkup } from "../../scene/art.js";
import { layout } from "../../scene/layout.js";
import styles from "../../scene/scene.css";
import { ems, text } from "../../scene/shapes.js";
import { timing } from "../../scene/timing.js";
import { askedSteps } from "../passage.js";
import { table } from "../table.js";
import { words } from "../words.js";

/** @import { Question } from "../../element/quiz.js" */
/** @import { Show, Step } from "../../engine/types.js" */
/** @import { Scene } from "../../scene/scene.js" */

const CAPTION = { size: 21, lineHeight: 29, margin: 16 };
/** Never break a line inside a word, or before punctuation. */
const BREAKS = /(?<= )|(?<=[\u3000-\uffff])(?![，。：；、）])/;

/** What XML does not allow, though a name or a note may hold it. */
const NOT_XML = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;
/** Rows are drawn at about a phone's width, since that is where they are read. */
const NARROW = 560;
/** How long a GIF leaves its reader to think of an answer. */
const THINKING_MS = 4000;

/** A question in words that need nothing to press.
 * @param {Question} question */
export const wording = ({ asks, chooser }) =>
  words.word(chooser === undefined ? asks : { ...asks, code: "share.which-card" });

/**
 * What a picture of a step shows, with the table's present view, hidden hands, notes and marks.
 * The step before a question asks it.
 * @param {Show} show
 * @param {Step} step
 */
export function still(show, step) {
  const lesson = table.lesson ?? { view: /** @type {const} */ ("table") };
  const next = show.steps[show.steps.indexOf(step) + 1];
  const question = askedSteps.value.includes(next) ? questionAbout(show, next) : undefined;
  const shown = unspoilt(step, askedSteps.value, question);
  const { staging, note, isNoted, hidden } = teach(show, shown, lesson, question?.chooser);
  const scene = layout(show, shown, lesson.view === "table" ? Infinity : NARROW, words, staging);
  const reason = step.say
    .map((one) => words.spell(one, conceal(hidden, words)).join(""))
    .join(words.text("space"));
  const caption = [
    show.houseRules && words.word(show.houseRules),
    (note || reason).replace(/\s+/g, " "),
    question && wording(question),
  ]
    .filter(Boolean)
    .join("\n");
  const { move, stay } = timing(step, note);
  const told = { reason, note, marked: staging.marked ?? [], isNoted };
  return { scene, caption, ...told, move, stay: stay + (question ? THINKING_MS : 0) };
}

/** A caption as lines that fit.
 * @param {string} caption
 * @param {number} width */
export function wrap(caption, width) {
  return caption.split("\n").flatMap((paragraph) => {
    const lines = [""];
    for (const piece of paragraph.split(BREAKS)) {
      if (ems(lines.at(-1) + piece) * CAPTION.size > width - 2 * CAPTION.margin) lines.push("");
      lines[lines.length - 1] += piece;
    }
    return lines;
  });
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
  const look = table.lesson?.hasFourColours ? "scene four-colour" : "scene";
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
    // A flat cloth leaves no bands in a GIF, and makes a PNG several times smaller.
    `<style>${escapeMarkup(styles)}</style><rect width="100%" height="100%" style="fill:var(--felt)"/>`;

  /** @param {Scene} scene
   * @param {string} caption */
  async function paint(scene, caption) {
    const lines = wrap(caption, width);
    const top = height + strip / 2 - ((lines.length - 1) * CAPTION.lineHeight) / 2;
    const printed = lines.map((line, index) =>
      shapeMarkup(text(line.trim(), width / 2, top + index * CAPTION.lineHeight, CAPTION.size)),
    );
    const below = `<rect y="${height}" width="${width}" height="${strip}" fill="${frame.backgroundColor}"/><g fill="${frame.color}" font-weight="400">${printed.join("")}</g>`;
    const svg = `${opening}${markup(scene)}${below}</svg>`.replace(NOT_XML, "");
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
