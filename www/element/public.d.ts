// The types of `tricktable/element`. JSDoc cannot add to the DOM's own, so this file does.

import type { TrickTable } from "./index.js";

export { TrickTable } from "./index.js";

declare global {
  interface HTMLElementTagNameMap {
    "trick-table": TrickTable;
  }

  /** The table's events bubble, so any of its ancestors may listen. */
  interface GlobalEventHandlersEventMap {
    stepchange: CustomEvent<{ step: string }>;
    cardpick: CustomEvent<{ card: string }>;
    dealerror: CustomEvent<{
      code: string;
      message: string;
      line?: number;
      column?: number;
      length?: number;
    }>;
  }
}
