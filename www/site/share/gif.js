import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { between } from "../../scene/scene.js";
import { isMidRound } from "../../scene/timing.js";
import { askedSteps } from "../passage.js";
import { painter, still, wrap } from "./picture.js";

/** @import { Show, Step } from "../../engine/types.js" */

/** What blogs accept. */
const MOST_BYTES = 5_000_000;
/** Frames to spend on movement. A short passage moves smoothly, and a whole game still fits. */
const MOVING_FRAMES = 240;
const MOST_FRAMES_PER_MOVE = 10;
const COLOURS = 127;
const SCALE = 0.82;
/** Browsers slow down any frame that is shorter. */
const SHORTEST_FRAME_MS = 20;

/** gifenc gives near colours the match of whichever it meets first, which flickers between frames.
 * @param {Uint8ClampedArray} pixels */
const levelled = (pixels) => pixels.map((value) => (value & 0xf8) | (value >> 5));

/**
 * A passage as an animated GIF.
 * @param {Show} show
 * @param {Step[]} passage
 * @param {{ speed: number, signal: AbortSignal, onProgress(done: number): void }} options
 */
export async function gif(show, passage, options) {
  // A question is asked at the step before its own.
  const isAsked = askedSteps.value.includes(passage[0]);
  const steps = isAsked ? [show.steps[show.steps.indexOf(passage[0]) - 1], ...passage] : passage;
  for (
    let frames = Math.min(MOST_FRAMES_PER_MOVE, Math.ceil(MOVING_FRAMES / steps.length));
    ;
    frames >>= 1
  ) {
    const bytes = await encode(show, steps, frames, options);
    if (bytes.length < MOST_BYTES || !frames) return bytes;
  }
}

/**
 * @param {Show} show
 * @param {Step[]} steps
 * @param {number} framesPerMove
 * @param {Parameters<typeof gif>[2]} options
 */
async function encode(show, steps, framesPerMove, { speed, signal, onProgress }) {
  const isAboutDeal = steps.at(-1)?.phase === "deck";
  const stills = steps
    .map((step) => still(show, step))
    .filter(({ isNoted }, at) => !at || isAboutDeal || isNoted || !isMidRound(steps[at]));
  const [size] = stills.map(({ scene }) => scene);
  const captionLines = Math.max(...stills.map(({ caption }) => wrap(caption, size.width).length));
  const { canvas, paint, pixels } = painter(size, {
    captionLines,
    scale: size.isRound ? SCALE : 1,
  });

  // Between them these have every colour.
  const typical = ["trick", "taken", "deck"]
    .map((phase) => show.steps.findLast((step) => step.phase === phase && step.played < 12))
    .map((step) => still(show, step ?? steps[0]))
    .concat(stills.find(({ marked }) => marked.length) ?? []);
  const samples = new Uint8Array(pixels().length * typical.length);
  for (const [slot, { scene, caption }] of typical.entries()) {
    await paint(scene, caption);
    samples.set(levelled(pixels()), (slot * samples.length) / typical.length);
  }
  const palette = quantize(samples, COLOURS);

  const encoder = GIFEncoder();
  /** @type {Uint8Array | undefined} */
  let previous;
  /** Writes what changed since the last frame; the rest is transparent and costs nearly nothing.
   * @param {number} delay */
  const addFrame = (delay) => {
    const [before, frame] = [previous, applyPalette(levelled(pixels()), palette)];
    const changes = frame.map((colour, at) => (colour === before?.[at] ? COLOURS : colour));
    const table = before
      ? undefined
      : [...palette, ...Array(COLOURS + 1 - palette.length).fill([0, 0, 0])];
    encoder.writeFrame(changes, canvas.width, canvas.height, {
      palette: table,
      delay,
      transparent: true,
      transparentIndex: COLOURS,
      dispose: 1,
      colorDepth: 7,
    });
    previous = frame;
  };

  /** Time that has passed without a frame. A GIF counts in hundredths of a second. */
  let owed = 0;
  /** Shows a scene for a time, or drops it if that is too short to show.
   * @param {import("../../scene/scene.js").Scene} scene
   * @param {string} caption
   * @param {number} milliseconds */
  const showFor = async (scene, caption, milliseconds, isKept = false) => {
    owed += milliseconds / speed;
    if (owed < SHORTEST_FRAME_MS && !isKept) return;
    const delay = Math.max(SHORTEST_FRAME_MS, Math.round(owed / 10) * 10);
    owed -= delay;
    await paint(scene, caption);
    addFrame(delay);
  };

  for (const [index, { scene, caption, move, stay }] of stills.entries()) {
    signal.throwIfAborted();
    const lasts = Math.min(move, stay);
    const frames = index ? Math.min(framesPerMove, Math.floor(lasts / 60)) : 0;
    const frameMs = Math.min(110, lasts / (frames + 1));
    for (let frame = 1; frame <= frames; frame++)
      await showFor(
        between(stills[index - 1].scene, scene, frame / (frames + 1)),
        caption,
        frameMs,
      );
    await showFor(scene, caption, stay - frames * frameMs, !index || index === stills.length - 1);
    onProgress((index + 1) / stills.length);
  }
  encoder.finish();
  return encoder.bytes();
}
