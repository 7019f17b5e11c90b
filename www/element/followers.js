// The page's own elements that name a table in `data-table`: links to its steps, lines that light
// up, and values that follow it.

import { itemsOf, placeOf, rangeOf } from "./attributes.js";
import { assign } from "./dom.js";

/** @import { Show } from "../engine/types.js" */

/**
 * What `stepchange` tells.
 * @typedef {object} Moment
 * @property {string} step
 * @property {string} kind
 * @property {number | null} seat
 * @property {string | null} card
 * @property {string | null} reason
 * @property {string | null} trump
 * @property {number | null} leader
 * @property {string | null} winning
 * @property {number[]} scores
 */

const NAMES = ["id", "data-table", "data-step", "data-when", "data-show"];

export class Followers {
  #table;
  /** @type {{ show: Show, moment: Moment } | undefined} */
  #present;
  #edits = new MutationObserver(() => this.#refresh());
  /** @type {AbortController | undefined} */
  #listening;

  /** @param {HTMLElement & { step: string, pause(): void }} table */
  constructor(table) {
    this.#table = table;
  }

  watch() {
    const root = this.#table.getRootNode();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    for (const type of ["click", "keydown"])
      root.addEventListener(type, (event) => this.#press(event), { signal, capture: true });
    this.#edits.observe(root, { childList: true, subtree: true, attributeFilter: NAMES });
  }

  stop() {
    this.#listening?.abort();
    this.#edits.disconnect();
  }

  /** @param {Show} show
   * @param {Moment} moment */
  follow(show, moment) {
    this.#present = { show, moment };
    this.#refresh();
  }

  #refresh() {
    const table = this.#table;
    if (!this.#present || !table.id || !table.isConnected) return;
    const { show, moment } = this.#present;
    const place = placeOf(show, moment.step);
    /** @type {NodeListOf<HTMLElement>} */
    const followers = /** @type {ParentNode} */ (table.getRootNode()).querySelectorAll(
      `[data-table="${CSS.escape(table.id)}"]`,
    );
    for (const node of followers) {
      const { step, when, show: field } = node.dataset;
      const range = step && rangeOf(show, step);
      const isAtStep = !range || (range.from <= place && place <= range.to);
      const isOfKind =
        !when || itemsOf(when).some((one) => [moment.kind, moment.reason].includes(one));
      const isCurrent = isAtStep && isOfKind;
      if (step || when) node.toggleAttribute("data-current", isCurrent);
      if (step) assign(node, { "aria-current": isCurrent ? "step" : undefined });
      if (step && !node.matches("a[href], button, [role]"))
        assign(node, { role: "button", tabindex: 0 });
      const text =
        field && [/** @type {Record<string, unknown>} */ (moment)[field]].flat().join(" ");
      if (field && node.textContent !== text) node.textContent = text ?? "";
    }
  }

  /** @param {Event & { key?: string }} event */
  #press(event) {
    const table = this.#table;
    const path = /** @type {HTMLElement[]} */ (event.composedPath());
    const link = path.find(({ dataset }) => dataset?.table === table.id && dataset.step);
    const isKey = event.key === "Enter" || (event.key === " " && link?.role === "button");
    if (!link || !(isKey || event.type === "click")) return;
    event.preventDefault();
    table.pause();
    table.step = `${link.dataset.step}`.split(/[-–]/)[0];
    table.scrollIntoView({ block: "nearest" });
  }
}
