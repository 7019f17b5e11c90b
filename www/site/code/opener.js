// The button that opens the Code panel, which is fetched only then.

import { effect, untracked } from "@preact/signals-core";
import { byId } from "../dom.js";
import { fullEngine } from "../engine.js";
import { played } from "../game.js";
import { hasSolutions } from "../settings.js";
import { state, update } from "../store.js";
import { attempt, loaded } from "../widgets.js";
import { hasListing } from "./games.js";

export function startCodeOpener() {
  const [opener, panel] = [byId("show-code"), byId("code-panel")];
  /** @type {Promise<void> | undefined} */
  let mounted;
  const mount = () =>
    attempt(panel, async () => {
      const [code] = await Promise.all([loaded(import("./index.js")), fullEngine()]);
      code.mount(panel);
    });

  effect(() => {
    const isOffered =
      hasSolutions && state.tab.value === "watch" && hasListing(played.value?.show.replay.game);
    opener.hidden = !isOffered || state.isCodeOpen.value;
    panel.hidden = !isOffered || !state.isCodeOpen.value;
    if (!panel.hidden) mounted ??= untracked(mount);
  });
  opener.onclick = async () => {
    update({ isCodeOpen: true });
    await mounted;
    panel.querySelector("pre")?.focus({ preventScroll: true });
    // On a phone the panel is under the table, and this leaves most of both in sight.
    panel.scrollIntoView({ block: "end" });
  };
}
