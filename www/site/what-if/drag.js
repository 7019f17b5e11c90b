// Dragging one card onto another.

import { table } from "../table.js";

const SLOP_PIXELS = 8;

/** @param {EventTarget | null | undefined} target */
const cardOf = (target) =>
  target instanceof Element
    ? /** @type {SVGElement | null} */ (target.closest("[role=button][data-card]"))
    : null;

/**
 * @param {() => boolean} isEnabled
 * @param {(one: string, other: string) => void} onDrop
 */
export function allowDragging(isEnabled, onDrop) {
  const root = /** @type {ShadowRoot} */ (table.shadowRoot);
  // A finger on a card drags it. One on the cloth still scrolls the page.
  const holdStill = (/** @type {TouchEvent} */ event) => {
    if (isEnabled() && cardOf(event.composedPath()[0])) event.preventDefault();
  };
  table.addEventListener("touchmove", holdStill, { passive: false });
  table.addEventListener("pointerdown", (down) => {
    const card = isEnabled() && down.button === 0 && cardOf(down.composedPath()[0]);
    if (!card) return;
    const listening = new AbortController();
    const { signal } = listening;
    /** A copy follows the pointer, so that the table's own card is never out of place. */
    const copy = /** @type {SVGElement} */ (card.cloneNode(true));
    for (const name of ["data-card", "role", "part", "tabindex", "aria-label"])
      copy.removeAttribute(name);
    Object.assign(copy.style, { pointerEvents: "none", zIndex: 999 });

    addEventListener(
      "pointermove",
      ({ clientX, clientY }) => {
        if (
          !copy.isConnected &&
          Math.hypot(clientX - down.clientX, clientY - down.clientY) < SLOP_PIXELS
        )
          return;
        copy.style.translate = `${clientX - down.clientX}px ${clientY - down.clientY}px`;
        if (!copy.isConnected) card.after(copy);
      },
      { signal },
    );
    /** @param {PointerEvent} event */
    const finish = ({ type, clientX, clientY }) => {
      const target =
        copy.isConnected && type === "pointerup" && cardOf(root.elementFromPoint(clientX, clientY));
      listening.abort();
      copy.remove();
      if (target && target !== card) onDrop(card.dataset.card ?? "", target.dataset.card ?? "");
    };
    addEventListener("pointerup", finish, { signal });
    addEventListener("pointercancel", finish, { signal });
  });
}
