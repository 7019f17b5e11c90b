const encoder = new TextEncoder();
/** Small enough to stay in the processor's cache between encoding and reading. */
const buffer = new Uint8Array(1 << 17);

/**
 * Gives a batch the next stretch of `text`, and returns where the one after it starts.
 * @param {{ push(bytes: Uint8Array): void }} batch
 * @param {string} text
 * @param {number} start
 */
export function feed(batch, text, start) {
  // The slice outlasts the buffer, so the encoder makes the cut, and never inside a character.
  const { read, written } = encoder.encodeInto(
    text.slice(start, start + buffer.length + 2),
    buffer,
  );
  batch.push(buffer.subarray(0, written));
  return start + read;
}

/** Lets the page draw and take input. A timer would wait 4 ms, and far longer in a hidden tab.
 * @returns {Promise<unknown>} */
export function breathe() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}
