// Turns clicks and keys into actions. Nothing here listens to the wheel, or outside the element.

/** @import { Playback } from "./playback.js" */
/** @import { View } from "./view.js" */

/** @type {Record<string, string>} */
const KEYS = {
  " ": "toggle",
  ArrowLeft: "previous",
  ArrowRight: "next",
  PageUp: "previous",
  PageDown: "next",
  Home: "first",
  End: "last",
  f: "full",
};
/** @type {Record<string, string>} */
const SHIFTED_KEYS = { ArrowLeft: "back", ArrowRight: "forward" };

/**
 * @param {View} view
 * @param {Playback} playback
 * @param {{ toggle(): void, undo(): void, pick(card: string): void, setSpeed(speed: string): void }} table
 */
export function listen(view, playback, table) {
  const { frame, scrub, speed } = view;
  /** @type {Record<string, () => unknown>} */
  const actions = {
    toggle: table.toggle,
    undo: table.undo,
    previous: () => playback.go(playback.index - 1),
    next: () => playback.go(playback.index + 1),
    back: () => playback.jump(-1),
    forward: () => playback.jump(1),
    first: () => playback.go(0),
    last: () => playback.go(Infinity),
    full: () =>
      (frame.matches(":fullscreen")
        ? document.exitFullscreen()
        : frame.requestFullscreen?.()
      )?.catch(() => {}),
  };
  /** @param {EventTarget | null} target */
  const activate = (target) => {
    const control = /** @type {HTMLElement | null} */ (
      /** @type {Element} */ (target).closest("button, [role=button]")
    );
    const { card, do: action } = control?.dataset ?? {};
    if (card) table.pick(card);
    if (action) actions[action]();
  };

  /** What a key does where it was pressed, if anything.
   * @param {KeyboardEvent} event */
  const actionOf = ({ key, shiftKey, target }) => {
    const cards = view.buttons();
    const card = cards.indexOf(/** @type {SVGGElement} */ (target));
    const sideways = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (card >= 0 && sideways) return () => cards.at((card + sideways) % cards.length)?.focus();
    const isPress = key === " " || key === "Enter";
    if (isPress && (card >= 0 || target instanceof HTMLButtonElement))
      return () => activate(target);
    return actions[(shiftKey ? SHIFTED_KEYS : KEYS)[key]];
  };

  frame.onclick = (event) => activate(event.target);
  // Under a moving thumb the cards keep up with it, and do not trail behind.
  scrub.oninput = () => playback.go(playback.first + view.scrubbed(), false);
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
