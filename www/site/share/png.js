import { painter, still, wrap } from "./picture.js";

/** @import { Show, Step } from "../../engine/types.js" */

/**
 * One step, at twice the size for sharp screens.
 * @param {Show} show
 * @param {Step} step
 * @returns {Promise<Blob>}
 */
export async function png(show, step) {
  const { scene, caption } = still(show, step);
  const { canvas, paint } = painter(scene, {
    captionLines: wrap(caption, scene.width).length,
    scale: 2,
  });
  await paint(scene, caption);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob))));
}
