// The Learn tab: a tutorial for each game.

import hearts from "#build/articles/hearts.js";
import highCard from "#build/articles/high-card.js";
import { addStyles, fill, h } from "../dom.js";
import { remember } from "../kept.js";
import { styleTables } from "../settings.js";
import { button } from "../widgets.js";
import { labelled } from "../words.js";
import { keepBookmark } from "./bookmark.js";
import styles from "./tutorial.css";
import { tutorial } from "./tutorial.js";

const TUTORIALS = { hearts, "high-card": highCard };

/** @param {HTMLElement} panel */
export function mount(panel) {
  addStyles(styles);
  const shelf = h("div");
  const choices = Object.entries(TUTORIALS).map(([game, pages]) => {
    /** @type {HTMLElement | undefined} */
    let article;
    const open = () => {
      for (const other of choices) other.ariaPressed = `${other === choice}`;
      article ??= tutorial(pages);
      fill(shelf, article);
      styleTables();
      remember("tutorial", game);
    };
    const choice = button(`game.${game}`, open, { id: `learn-${game}` });
    return choice;
  });
  const group = { class: "tutorials", role: "group", ...labelled("site.game") };
  fill(panel, h("div", group, ...choices), shelf);
  (choices.find(({ id }) => id === `learn-${remember("tutorial")}`) ?? choices[0]).click();
  return keepBookmark(shelf);
}
