// What the rules and the tutorials share: their sentences, their styles and their language.

import locales from "#build/locales/learn.js";
import { addStyles, h } from "../dom.js";
import { addLocales, words } from "../words.js";
import styles from "./article.css";

addLocales(locales);
addStyles(styles);

/**
 * An article in the present language, or in English if it has not been translated.
 * @param {Record<string, string>} pages Its HTML by language, from the build.
 */
export function readArticle(pages) {
  const lang = words.tag in pages ? words.tag : "en";
  // Tables in a template stay plain elements, so reading an article starts none.
  const template = h("template");
  template.innerHTML = pages[lang];
  return { lang, blocks: [...template.content.children] };
}
