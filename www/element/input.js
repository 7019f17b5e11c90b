// Turns clicks and keys into actions. Nothing here listens to the wheel, or outside the element.

/** @import { Playback } from "./playback.js" */
/** @import { View } from "./view.js" */

/** @type {Record<string, string>} */
const KEYS = {
  " ": "toggle",
  ArrowLeft: "previous",
  ArrowRight: "next",
  PageUp: "pageUp",
  PageDown: "pageDown",
  Home: "first",
  End: "last",
  f: "full",
};
/** @type {Record<string, string>} */
const SHIFTED_KEYS = { ArrowLeft: "back", ArrowRight: "forward" };

/** The picture follows a dragged thumb every other frame, so that a slow phone still moves the
 * thumb at every one. */
const SCRUB_MS = 33;

/**
 * A function that runs `task` at most once in each interval, with the last value that it was given.
 * It waits for the present frame, which has the thumb to draw.
 * @param {(value: number) => void} task
 * @param {number} interval
 */
function throttled(task, interval) {
  let [isWaiting, due, latest] = [false, 0, 0];
  const run = () => {
    [isWaiting, due] = [false, performance.now() + interval];
    task(latest);
  };
  return (/** @type {number} */ value) => {
    if (!isWaiting) setTimeout(run, due - performance.now());
    [isWaiting, latest] = [true, value];
  };
}

/**
 * @param {View} view
 * @param {Playback} playback
 * @param {object} table
 * @param {() => void} table.toggle
 * @param {() => void} table.undo
 * @param {() => void} table.rotate
 * @param {(card: string, isButton: boolean) => void} table.press
 * @param {(given: string) => void} table.answer
 * @param {(speed: string) => void} table.setSpeed
 */
export function listen({ frame, stage, controls }, playback, table) {
  const { scrub, speed } = controls;
  /** @type {Record<string, () => unknown>} */
  const actions = {
    toggle: table.toggle,
    undo: table.undo,
    rotate: table.rotate,
    previous: () => playback.go(playback.index - 1),
    next: () => playback.go(playback.index + 1),
    pageUp: () => playback.turnPage(-1),
    pageDown: () => playback.turnPage(1),
    back: () => playback.jump(-1),
    forward: () => playback.jump(1),
    first: () => playback.go(0),
    last: () => playback.go(Infinity),
    full() {
      // Otherwise Space would press this button again.
      frame.focus({ preventScroll: true });
      const isFull = frame.matches(":fullscreen");
      (isFull ? frame.ownerDocument.exitFullscreen() : frame.requestFullscreen?.())?.catch(
        () => {},
      );
    },
  };
  /** @param {EventTarget | null} target */
  const activate = (target) => {
    const control = /** @type {HTMLElement | null} */ (
      /** @type {Element} */ (target).closest("button, [data-card]")
    );
    const { card, answer, do: action } = control?.dataset ?? {};
    if (card) table.press(card, control?.role === "button");
    if (answer) table.answer(answer);
    if (action) actions[action]?.();
  };

  /** What a key does where it was pressed, if anything.
   * @param {KeyboardEvent} event */
  const actionOf = ({ key, shiftKey, target }) => {
    const cards = stage.buttons();
    const card = cards.indexOf(/** @type {SVGElement} */ (target));
    const sideways = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (card >= 0 && sideways) return () => cards.at((card + sideways) % cards.length)?.focus();
    const isPress = key === " " || key === "Enter";
    if (isPress && (card >= 0 || /** @type {Element} */ (target).matches("button[part]")))
      return () => activate(target);
    return actions[(shiftKey ? SHIFTED_KEYS : KEYS)[key]];
  };

  frame.onclick = (event) => activate(event.target);
  // Under a moving thumb the cards keep up with it, and do not trail behind.
  const follow = throttled((index) => playback.go(playback.first + index, false), SCRUB_MS);
  scrub.oninput = () => follow(controls.scrubbed());
  speed.onchange = () => table.setSpeed(speed.value);
  frame.onkeydown = frame.onkeyup = (event) => {
    const action = !(event.ctrlKey || event.metaKey || event.altKey) && actionOf(event);
    if (!action) return;
    event.stopPropagation();
    if (event.target === speed && !event.key.startsWith("Page")) return;
    event.preventDefault();
    if (event.type === "keydown") action();
  };
}
