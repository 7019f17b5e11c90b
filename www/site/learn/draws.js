// Ways to put things in a random order, good and bad, a step at a time.

/**
 * @typedef {object} Frame What a way has done so far. Things are numbered from 0.
 * @property {number[]} order The array that it keeps.
 * @property {number[]} out What it has settled or played, with any repeats.
 * @property {number[]} touched What its last step used.
 * @property {boolean} [isWasted] Whether that had been used before.
 */

/** @typedef {(size: number, below: (limit: number) => number) => Generator<Frame>} Way */

/** @param {number} size */
const indexes = (size) => [...Array(size).keys()];

/** The listings' shuffle, which is Fisher and Yates's.
 * @type {Way} */
function* swap(size, below) {
  const order = indexes(size);
  yield { order: [...order], out: [], touched: [] };
  for (let i = size - 1; i > 0; i--) {
    const j = below(i + 1);
    [order[i], order[j]] = [order[j], order[i]];
    // The last swap settles two places.
    yield { order: [...order], out: order.slice(i > 1 ? i : 0), touched: [order[i], order[j]] };
  }
}

/** @type {Way} */
function* retry(size, below) {
  const [order, out] = [indexes(size), new Set()];
  yield { order, out: [], touched: [] };
  while (out.size < size) {
    const drawn = below(size);
    const isWasted = out.has(drawn);
    yield { order, out: [...out.add(drawn)], touched: [drawn], isWasted };
  }
}

/** Plays the next card of an order, which `reorder` may change before each.
 * @param {number[]} order
 * @param {(order: number[]) => number[]} reorder
 * @returns {Generator<Frame>} */
function* walk(order, reorder) {
  /** @type {number[]} */
  let out = [];
  yield { order, out, touched: [] };
  for (const round of indexes(order.length)) {
    order = reorder(order);
    const isWasted = out.includes(order[round]);
    out = [...out, order[round]];
    yield { order, out, touched: [order[round]], isWasted };
  }
}

/** @param {Parameters<Way>} request */
const shuffled = (...request) => [...swap(...request)][request[0] - 1].order;

/** @type {Record<string, Way>} */
export const WAYS = {
  swap,
  retry,
  once: (size, below) => walk(shuffled(size, below), (order) => order),
  reshuffle: (size, below) => walk(indexes(size), () => shuffled(size, below)),
};
