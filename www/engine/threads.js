// Asking a worker a question, in a browser or in Node.

/**
 * One of Node's own modules, or nothing in a browser. An `import` would trouble bundlers.
 * @param {string} name
 * @returns {any}
 */
export const node = (name) => /** @type {any} */ (globalThis).process?.getBuiltinModule?.(name);

/**
 * Starts a worker from the text of its script. It takes one question at a time.
 * @param {string} source
 * @param {(note: any) => void} [onNote] Takes what the worker says before its answer.
 */
export function spawn(source, onNote) {
  /** @type {{ resolve: (answer: any) => void, reject: (error: unknown) => void } | undefined} */
  let waiting;
  /** @param {{ note?: unknown, answer?: unknown, thrown?: unknown }} message */
  const receive = (message) => {
    if ("note" in message) onNote?.(message.note);
    else if ("thrown" in message) waiting?.reject(message.thrown);
    else waiting?.resolve(message.answer);
  };
  const threads = node("node:worker_threads");
  const url = threads ? "" : URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = threads ? new threads.Worker(source, { eval: true }) : new Worker(url);
  if (threads) {
    worker.on("message", receive).on("error", (/** @type {Error} */ thrown) => receive({ thrown }));
  } else {
    worker.onmessage = (/** @type {MessageEvent} */ event) => receive(event.data);
    worker.onerror = (/** @type {ErrorEvent} */ event) =>
      receive({ thrown: new Error(event.message ?? "A worker could not start") });
  }
  return {
    /** @param {unknown} question
     * @returns {Promise<any>} */
    ask: (question) =>
      new Promise((resolve, reject) => {
        waiting = { resolve, reject };
        worker.postMessage(question);
      }),
    stop() {
      waiting = undefined;
      worker.terminate();
      if (url) URL.revokeObjectURL(url);
    },
  };
}

/**
 * In a worker, answers each question.
 * @param {(question: any, tell: (note: unknown) => void) => unknown} think
 */
export function answer(think) {
  const port = node("node:worker_threads")?.parentPort ?? globalThis;
  port.onmessage = async (/** @type {MessageEvent} */ event) => {
    try {
      port.postMessage({ answer: await think(event.data, (note) => port.postMessage({ note })) });
    } catch (thrown) {
      port.postMessage({ thrown });
    }
  };
}
