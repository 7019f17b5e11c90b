// Each tool loads when its tab is first opened. Its module exports `mount(panel)`.

import { fault } from "../engine/options.js";
import { byId, h } from "./dom.js";
import { problem, t } from "./words.js";

/** @typedef {() => Promise<{ mount(panel: HTMLElement): unknown }>} Loader */

/** A tool sits beside the table, or takes the whole page.
 * @type {Record<string, { load?: Loader, isPage?: boolean }>} */
const TABS = {
  watch: {},
  "what-if": { load: () => import("./what-if/index.js") },
  share: { load: () => import("./share/index.js") },
  check: { load: () => import("./check/index.js"), isPage: true },
  lab: { load: () => import("./lab/index.js"), isPage: true },
  learn: { load: () => import("./learn/index.js"), isPage: true },
};

/** @type {Map<string, HTMLElement>} */
const panels = new Map();

export let presentTab = "watch";

/** Opens a tab, and fires `tabchange` on the document.
 * @param {string} name */
export async function openTab(name) {
  const { load, isPage = false } = TABS[name];
  presentTab = name;
  for (const tab of byId("tabs").querySelectorAll("button")) {
    const isOpen = tab.id === `tab-${name}`;
    tab.ariaSelected = `${isOpen}`;
    tab.tabIndex = isOpen ? 0 : -1;
  }
  byId("panel").setAttribute("aria-labelledby", `tab-${name}`);
  byId("workbench").hidden = isPage;

  for (const [other, panel] of panels) panel.hidden = other !== name;
  document.dispatchEvent(new Event("tabchange"));
  if (!load || panels.has(name)) return;
  const panel = byId(isPage ? "pages" : "tools").appendChild(h("div", { id: name }));
  panels.set(name, panel);
  const tool = await load().catch(() => undefined);
  if (tool) await tool.mount(panel);
  else panel.append(problem(fault("site.not-loaded")));
}

export function startTabs() {
  const names = Object.keys(TABS);
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const sideways = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const name = sideways && names.at((names.indexOf(presentTab) + sideways) % names.length);
    if (!name) return;
    openTab(name);
    byId(`tab-${name}`).focus();
  };
  for (const name of names) {
    const attributes = { type: "button", id: `tab-${name}`, role: "tab", "aria-controls": "panel" };
    byId("tabs").append(
      h("button", { ...attributes, onkeydown, onclick: () => openTab(name) }, t(`tab.${name}`)),
    );
  }
  openTab(presentTab);
}
