/**
 * @typedef {object} Watched
 * @property {Promise<number>} drawn Milliseconds from navigation to the first frame with cards.
 * @property {Promise<number>} [pasted] Milliseconds from the last paste to a frame with its deal.
 * @property {{ longTasks: number[], frames: number, lateFrames: number }} recording
 * @property {() => void} startRecording
 */

/** Runs in the page before its own scripts, so it can use nothing from outside itself. */
export function watchPage() {
  const FRAME_MS = 1000 / 60;
  const PATIENCE_MS = 30_000;
  const table = () => /** @type {any} */ (document.querySelector("#table"));
  const frame = () => new Promise(requestAnimationFrame);

  /** When the first frame in which something holds has been painted.
   * @param {() => unknown} holds */
  async function paintedOnce(holds) {
    const deadline = performance.now() + PATIENCE_MS;
    do {
      await frame();
      if (performance.now() > deadline) throw new Error("The table never changed");
    } while (!holds());
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  }

  /** @type {Watched} */
  const watched = {
    drawn: paintedOnce(() => table()?.shadowRoot?.querySelector("[data-card]")),
    recording: { longTasks: [], frames: 0, lateFrames: 0 },
    async startRecording() {
      const { recording } = watched;
      new PerformanceObserver((tasks) => {
        recording.longTasks.push(...tasks.getEntries().map((task) => task.duration));
      }).observe({ type: "longtask" });
      for (let last = await frame(); ; recording.frames++) {
        const now = await frame();
        if (now - last > 1.5 * FRAME_MS) recording.lateFrames++;
        last = now;
      }
    },
  };
  /** @param {Event} event */
  const onPaste = ({ timeStamp }) => {
    const before = `${table().replay.hands}`;
    watched.pasted = paintedOnce(() => `${table().replay.hands}` !== before).then(
      (end) => end - timeStamp,
    );
  };
  addEventListener("paste", onPaste, { capture: true });
  window.watched = watched;
}
