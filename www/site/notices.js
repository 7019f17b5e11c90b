// What must be said about the table: that it is out of date, or shows only a passage.

import { computed, effect } from "@preact/signals-core";
import { byId, fill, h } from "./dom.js";
import { engine, engineFault } from "./engine.js";
import { isCurrent, misplayed, outcome, played } from "./game.js";
import { linkFault } from "./link.js";
import { allSteps, staging, stepsBetween } from "./passage.js";
import { decks, isBoxOnTable } from "./reading.js";
import { isFramed } from "./settings.js";
import { beginWork, sampleWork, state, update } from "./store.js";
import { button } from "./widgets.js";
import { problem, t } from "./words.js";

/** @import { Child } from "./dom.js" */

/** @param {Child[]} children */
const notice = (...children) => h("p", { class: "notice" }, ...children);

/** @param {string} code
 * @param {() => void} onclick */
const link = (code, onclick) => button(code, onclick, { class: "link" });

/** Why the table is not the game that was asked for. */
const reason = computed(() => {
  // Watch shows a game up to its illegal card, and the tools have nothing to work on.
  const isMisplayShown = misplayed.value && state.tab.value === "watch";
  if (isCurrent.value || isMisplayShown || !played.value) return undefined;
  if (!engine.value || !decks.value) return "stale.reading";
  if (!isBoxOnTable.value) return "stale.text";
  return outcome.value.fault ? "stale.changes" : "stale.playing";
});

function passageNotice() {
  const { from, to, view, hide, quiz, notes } = staging.value;
  if (state.tab.value === "share") return notice(t("passage.preview"));
  if (!state.isInPassage.value || isFramed) return undefined;
  const leave = () => update({ isInPassage: false });
  if (!from && !to) {
    const isStaged = view || quiz || notes || (hide && !played.value?.portable.seat);
    return isStaged && notice(t("passage.staged"), " ", link("passage.unstage", leave));
  }
  const steps = stepsBetween(allSteps.value, { from, to });
  if (!steps.length) return undefined;
  const ends = { from: steps[0].title, to: steps[steps.length - 1].title };
  const isOnePart = JSON.stringify(ends.from) === JSON.stringify(ends.to);
  return notice(
    t(isOnePart ? "passage.one" : "passage.many", ends),
    " ",
    link("passage.leave", leave),
  );
}

/** @param {unknown} fault
 * @param {Child} way What to do about it. */
function trouble(fault, way) {
  return h("div", { class: "trouble" }, problem(fault), way);
}

export function startNotices() {
  effect(() => {
    const workbench = byId("workbench");
    workbench.classList.toggle("stale", !!reason.value);
    workbench.classList.toggle("empty", !!linkFault.value);
    fill(byId("stale"), reason.value && notice(t(reason.value)));
  });
  effect(() => {
    const [noEngine, badLink, failed] = [engineFault.value, linkFault.value, outcome.value.fault];
    const sample = !isFramed && button("site.sample", () => beginWork(sampleWork()));
    fill(
      byId("troubles"),
      noEngine
        ? trouble(
            noEngine,
            button("site.reload", () => location.reload()),
          )
        : badLink && trouble(badLink, sample),
      failed && problem(failed),
    );
  });
  effect(() => {
    fill(byId("passage"), passageNotice());
  });
}
