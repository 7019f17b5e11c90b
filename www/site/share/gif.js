import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { layout } from "../../scene/layout.js";
import { between } from "../../scene/scene.js";
import { timing } from "../../scene/timing.js";
import { words } from "../words.js";
import { painter, wrap } from "./picture.js";

/** @import { Show, Step } from "../../engine/types.js" */

/** What blogs accept. */
const MOST_BYTES = 5_000_000;
/** Frames to spend on movement. A short passage moves smoothly, and a whole game still fits. */
const MOVING_FRAMES = 240;
const MOST_FRAMES_PER_MOVE = 10;
const COLOURS = 127;
const SCALE = 0.82;

/** gifenc gives near colours the match of whichever it meets first, which flickers between frames.
 * @param {Uint8ClampedArray} pixels */
const levelled = (pixels) => pixels.map((value) => (value & 0xf8) | (value >> 5));

/**
 * A passage as an animated GIF.
 * @param {Show} show
 * @param {Step[]} steps
 * @param {{ speed: number, signal: AbortSignal, onProgress(done: number): void }} options
 */
export async function gif(show, steps, options) {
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
  const scenes = steps.map((step) => layout(show, step, Infinity, words));
  const captions = steps.map((step) => words.say(step.say));
  const captionLines = Math.max(
    ...captions.map((caption) => wrap(caption, scenes[0].width).length),
  );

  const { canvas, paint, pixels } = painter(scenes[0], {
    captionLines,
    scale: SCALE,
  });

  const samples = new Uint8Array(pixels().length * 3);
  for (const [slot, phase] of ["trick", "taken", "deck"].entries()) {
    const step =
      show.steps.findLast((step) => step.phase === phase && step.played < 12) ?? steps[0];
    await paint(layout(show, step, Infinity, words), words.say(step.say));
    samples.set(levelled(pixels()), (slot * samples.length) / 3);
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
    // Browsers slow down any frame under 20 ms.
    encoder.writeFrame(changes, canvas.width, canvas.height, {
      palette: table,
      delay: Math.max(20, delay),
      transparent: true,
      transparentIndex: COLOURS,
      dispose: 1,
      colorDepth: 7,
    });
    previous = frame;
  };

  for (const [index, scene] of scenes.entries()) {
    signal.throwIfAborted();
    const { move, stay } = timing(steps[index]);
    const frames = index ? Math.min(framesPerMove, Math.floor(move / 60)) : 0;
    const frameMs = Math.min(110, move / (frames + 1));
    for (let frame = 1; frame <= frames; frame++) {
      await paint(between(scenes[index - 1], scene, frame / (frames + 1)), captions[index]);
      addFrame(frameMs / speed);
    }
    await paint(scene, captions[index]);
    addFrame((stay - frames * frameMs) / speed);
    onProgress((index + 1) / scenes.length);
  }
  encoder.finish();
  return encoder.bytes();
}
