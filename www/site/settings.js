// Language, theme and card colours: remembered, and applied to every table on the page.

import { pip } from "../scene/art.js";
import { byId } from "./dom.js";
import { offer } from "./widgets.js";
import { locales, setLanguage, words } from "./words.js";

/** What this browser remembers. Storage that is blocked or full only means that it forgets.
 * @param {string} name
 * @param {string} [value] */
export function remember(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(`tricktable.${name}`, value);
    return localStorage.getItem(`tricktable.${name}`) ?? undefined;
  } catch {
    return value;
  }
}

const theme = byId("theme", HTMLSelectElement);
const fourColour = byId("four-colour");

/** Gives tables the page's look. Call it after adding one. */
export function styleTables() {
  const isFourColour = fourColour.ariaPressed === "true";
  document.documentElement.dataset.theme = theme.value;
  document.documentElement.classList.toggle("four-colour", isFourColour);
  for (const table of document.querySelectorAll("trick-table")) {
    table.setAttribute("theme", theme.value);
    table.toggleAttribute("four-colour", isFourColour);
  }
}

export function startSettings() {
  const query = new URLSearchParams(location.search);
  setLanguage([query.get("lang") ?? undefined, remember("language"), ...navigator.languages]);
  const languages = byId("language", HTMLSelectElement);
  offer(
    languages,
    Object.entries(locales).map(([tag, { language }]) => [tag, language]),
    words.tag,
  );
  languages.onchange = () => setLanguage([remember("language", languages.value)]);

  theme.value = remember("theme") ?? "auto";
  theme.onchange = () => {
    remember("theme", theme.value);
    styleTables();
  };

  /** @param {string} suit
   * @param {number} index */
  const sign = (suit, index) => `<g class="${suit}">${pip(suit, 11 + index * 22, 11, 0.9)}</g>`;
  fourColour.innerHTML = `<svg viewBox="0 0 88 22" aria-hidden="true">${["S", "H", "C", "D"].map(sign).join("")}</svg>`;
  fourColour.ariaPressed = query.has("four-colour") ? "true" : (remember("four-colour") ?? "false");
  fourColour.onclick = () => {
    fourColour.ariaPressed = `${remember("four-colour", `${fourColour.ariaPressed !== "true"}`)}`;
    styleTables();
  };
  styleTables();
}
