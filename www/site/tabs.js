// Each tool loads when its tab is first opened. Its module exports `mount(panel)`, which is called
// once the engine has started.

import { effect, untracked } from "@preact/signals-core";
import { byId, h } from "./dom.js";
import { fullEngine } from "./engine.js";
import { isAtTable, openTab, state } from "./store.js";
import { button, loaded } from "./widgets.js";
import { problem, t } from "./words.js";

/** @type {Record<string, (() => Promise<{ mount(panel: HTMLElement): unknown }>) | null>} */
const TABS = {
  watch: null,
  "what-if": () => import("./what-if/index.js"),
  share: () => import("./share/index.js"),
  check: () => import("./check/index.js"),
  lab: () => import("./lab/index.js"),
  learn: () => import("./learn/index.js"),
};

/** @type {Map<string, { panel: HTMLElement, mounted: Promise<void> }>} */
const panels = new Map();

/** Fetches the tools beside the table, so that they work if the network then goes. */
export const preloadTools = () => Promise.allSettled([TABS["what-if"]?.(), TABS.share?.()]);

/** Opens a tab. Controls that lie under the table are brought up beside what is left of it.
 * @param {string} name */
async function choose(name) {
  openTab(name);
  const { panel, mounted } = panels.get(name) ?? {};
  await mounted;
  const top = panel?.getBoundingClientRect().top ?? 0;
  if (top > innerHeight * 0.6) scrollBy(0, top - innerHeight * 0.5);
}

/** @param {string} name
 * @param {HTMLElement} panel */
async function mount(name, panel) {
  const load = TABS[name];
  if (!load) return;
  try {
    const [tool] = await Promise.all([loaded(load()), fullEngine()]);
    await tool.mount(panel);
  } catch (thrown) {
    const reload = button("site.reload", () => location.reload());
    panel.append(h("div", { class: "stack" }, problem(thrown), reload));
  }
}

export function startTabs() {
  const names = Object.keys(TABS);
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const sideways = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const name = sideways && names.at((names.indexOf(state.tab.value) + sideways) % names.length);
    if (!name) return;
    openTab(name);
    byId(`tab-${name}`).focus();
  };
  const tabs = names.map((name) => {
    const attributes = { type: "button", id: `tab-${name}`, role: "tab", "aria-controls": "panel" };
    const onclick = () => choose(name);
    return h("button", { ...attributes, onkeydown, onclick }, t(`tab.${name}`));
  });
  byId("tabs").append(...tabs);

  effect(() => {
    const name = state.tab.value;
    for (const [index, tab] of tabs.entries()) {
      tab.ariaSelected = `${names[index] === name}`;
      tab.tabIndex = names[index] === name ? 0 : -1;
    }
    byId("panel").setAttribute("aria-labelledby", `tab-${name}`);
    byId("workbench").hidden = !isAtTable.value;
    byId("workbench").dataset.tab = name;
    for (const [other, { panel }] of panels) panel.hidden = other !== name;
    if (!TABS[name] || panels.has(name)) return;
    const panel = byId(isAtTable.value ? "tools" : "pages").appendChild(h("div", { id: name }));
    panels.set(name, { panel, mounted: untracked(() => mount(name, panel)) });
  });
}
