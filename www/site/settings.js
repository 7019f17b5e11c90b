// Language, theme and card colours: remembered, and applied to every table on the page.

import { effect, signal } from "@preact/signals-core";
import { pip } from "../scene/art.js";
import { byId } from "./dom.js";
import { remember } from "./kept.js";
import { offer } from "./widgets.js";
import { locales, setLanguage, words } from "./words.js";

const asked = new URLSearchParams(location.search);

/** An `<iframe>` shows the table alone, and leaves its host's history alone. */
export const isFramed = asked.has("embed");

/** A teacher's link can leave out the programs that solve the exercises. */
export const hasSolutions = asked.get("solutions") !== "off";

/** What the address asks for before its fragment, less what the user has since overruled. */
export const query = signal(location.search);

/** A framed table looks as its writer chose, whatever the reader has chosen on the site.
 * @param {string} name */
const remembered = (name) => (isFramed ? undefined : remember(name));

export const theme = signal(asked.get("theme") ?? remembered("theme") ?? "auto");
export const isFourColour = signal(
  asked.has("four-colour") || remembered("four-colour") === "true",
);

/**
 * Remembers a choice, which the address must not then overrule on Reload.
 * @param {string} name
 * @param {string} value
 * @param {string} [parameter]
 */
function choose(name, value, parameter = name) {
  remember(name, value);
  asked.delete(parameter);
  query.value = `${asked}` && `?${asked}`;
  history.replaceState(history.state, "", location.pathname + query.value + location.hash);
  return value;
}

/** Gives tables the page's look. Call it after adding one. */
export function styleTables() {
  document.documentElement.dataset.theme = theme.value;
  document.documentElement.classList.toggle("four-colour", isFourColour.value);
  for (const table of document.querySelectorAll("trick-table, trick-card")) {
    table.setAttribute("theme", isFramed && theme.value === "auto" ? "dark" : theme.value);
    table.toggleAttribute("four-colour", isFourColour.value);
  }
}

export function startSettings() {
  setLanguage([asked.get("lang") ?? undefined, remembered("language"), ...navigator.languages]);
  const languages = byId("language", HTMLSelectElement);
  offer(
    languages,
    Object.entries(locales).map(([tag, { language }]) => [tag, language]),
    words.tag,
  );
  languages.onchange = () => setLanguage([choose("language", languages.value, "lang")]);

  const themes = byId("theme", HTMLSelectElement);
  themes.value = theme.value;
  themes.value ||= "auto";
  theme.value = themes.value;
  themes.onchange = () => {
    theme.value = choose("theme", themes.value);
  };

  const colours = byId("four-colour");
  /** @param {string} suit
   * @param {number} index */
  const sign = (suit, index) => `<g class="${suit}">${pip(suit, 11 + index * 22, 11, 0.9)}</g>`;
  colours.innerHTML = `<svg viewBox="0 0 88 22" aria-hidden="true">${["S", "H", "C", "D"].map(sign).join("")}</svg>`;
  colours.onclick = () => {
    isFourColour.value = choose("four-colour", `${!isFourColour.value}`) === "true";
  };
  effect(() => {
    colours.ariaPressed = `${isFourColour.value}`;
    styleTables();
  });
}
