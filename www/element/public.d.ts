// The types of `tricktable/element`. JSDoc cannot add to the DOM's own, so this file does.

import type { Moment } from "./followers.js";
import type { TrickCard, TrickTable } from "./index.js";

export { TrickCard, TrickTable } from "./index.js";

declare global {
  interface HTMLElementTagNameMap {
    "trick-table": TrickTable;
    "trick-card": TrickCard;
  }

  /** The table's events bubble, so any of its ancestors may listen. */
  interface GlobalEventHandlersEventMap {
    stepchange: CustomEvent<Moment>;
    answer: CustomEvent<{ step: string; given: string | number; correct: boolean }>;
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
