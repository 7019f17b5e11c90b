// Watch's Code panel: a solution to the game on the table, with its running lines lit.

import { computed, effect } from "@preact/signals-core";
import { addStyles, byId, fill, h } from "../dom.js";
import { played } from "../game.js";
import { update } from "../store.js";
import { table } from "../table.js";
import { button } from "../widgets.js";
import { t } from "../words.js";
import { departure } from "./departure.js";
import { hasListing } from "./games.js";
import { listing, listingOf } from "./listing.js";
import styles from "./panel.css";

/** Lines to leave in sight above the first that is lit. */
const CONTEXT = 2;

/** Scrolls a listing, and never the page, to its lit lines.
 * @param {HTMLElement} pane */
function revealLit(pane) {
  const lit = /** @type {HTMLElement[]} */ ([...pane.querySelectorAll("[data-current]")]);
  if (!lit.length) return;
  const [first, last] = [lit[0], lit[lit.length - 1]];
  const margin = CONTEXT * Number.parseFloat(getComputedStyle(pane).lineHeight);
  const lowest = last.offsetTop + last.offsetHeight + margin - pane.clientHeight;
  pane.scrollTo({ top: Math.min(first.offsetTop - margin, Math.max(lowest, pane.scrollTop)) });
}

/** @param {HTMLElement} panel */
export function mount(panel) {
  addStyles(styles);
  const game = computed(() => {
    const name = played.value?.show.replay.game;
    return name && hasListing(name) ? name : "hearts";
  });
  const difference = computed(() => played.value && departure(listingOf(game.value), played.value));
  const close = button("site.close", () => {
    update({ isCodeOpen: false });
    byId("show-code").focus();
  });
  const box = listing(
    () => ({ game: game.value, table: difference.value ? undefined : table.id }),
    close,
  );
  const pane = /** @type {HTMLElement} */ (box.querySelector("pre"));
  const remark = h("div", { id: "code-remark", role: "status" });
  pane.before(remark);
  pane.tabIndex = 0;
  fill(panel, box);

  effect(() => {
    const isRandom = !played.value?.about.hasJudge;
    if (difference.value) fill(remark, h("p", { class: "notice" }, t(difference.value)));
    else fill(remark, isRandom && h("p", { class: "hint" }, t("code.own-shuffle")));
  });
  const reveal = () => revealLit(pane);
  new MutationObserver(reveal).observe(pane, { subtree: true, attributeFilter: ["data-current"] });
  new ResizeObserver(reveal).observe(pane);
}
