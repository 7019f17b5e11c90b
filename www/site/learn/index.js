// The Learn tab: for each game, a course on its rules and one on programming it.

import { effect, signal, untracked } from "@preact/signals-core";
import hearts from "#build/articles/hearts.js";
import heartsProgram from "#build/articles/hearts-program.js";
import highCard from "#build/articles/high-card.js";
import highCardProgram from "#build/articles/high-card-program.js";
import { addStyles, byId, fill, h } from "../dom.js";
import { remember } from "../kept.js";
import { hasSolutions, styleTables } from "../settings.js";
import { openTab } from "../store.js";
import { button } from "../widgets.js";
import { labelled } from "../words.js";
import { keepBookmark } from "./bookmark.js";
import raceStyles from "./race.css";
import styles from "./tutorial.css";
import { tutorial } from "./tutorial.js";

/** @type {Record<string, Record<string, Record<string, string>>>} */
const ARTICLES = {
  hearts: { rules: hearts, program: heartsProgram },
  "high-card": { rules: highCard, program: highCardProgram },
};

/**
 * Buttons for a choice that is remembered from visit to visit.
 * @param {string} setting
 * @param {string[]} values
 * @param {string} label
 * @param {string} family Of the values' templates.
 */
function chooser(setting, values, label, family) {
  const chosen = signal(values.find((value) => value === remember(setting)) ?? values[0]);
  const buttons = values.map((value) => {
    const choose = () => {
      chosen.value = remember(setting, value) ?? value;
    };
    const choice = button(`${family}.${value}`, choose, { id: `learn-${value}` });
    effect(() => {
      choice.ariaPressed = `${chosen.value === value}`;
    });
    return choice;
  });
  const group = h("div", { class: "tutorials", role: "group", ...labelled(label) }, ...buttons);
  return { chosen, group };
}

/** A lesson's last button leads to the next course, or to another tab.
 * @param {Event} event */
function goOn({ target }) {
  const { opens } = /** @type {HTMLElement} */ (target).dataset;
  if (!opens) return;
  const course = byId(`learn-${opens}`);
  if (course) course.click();
  else openTab(opens);
  scrollTo(0, 0);
  (course ?? byId(`tab-${opens}`)).focus();
}

/** @param {HTMLElement} panel */
export function mount(panel) {
  addStyles(styles + raceStyles);
  const game = chooser("tutorial", Object.keys(ARTICLES), "site.game", "game");
  const courses = hasSolutions ? Object.keys(ARTICLES.hearts) : ["rules"];
  const course = chooser("course", courses, "learn.course", "learn.course");
  const shelf = h("div", { onclick: goOn });
  fill(panel, h("div", { class: "row wrap" }, game.group, hasSolutions && course.group), shelf);

  /** @type {Map<object, HTMLElement>} */
  const opened = new Map();
  effect(() => {
    const pages = ARTICLES[game.chosen.value][course.chosen.value];
    untracked(() => {
      if (!opened.has(pages)) opened.set(pages, tutorial(game.chosen.value, pages));
      fill(shelf, opened.get(pages));
      styleTables();
    });
  });
  return keepBookmark(shelf);
}
