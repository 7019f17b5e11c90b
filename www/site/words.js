// The site's language. An element with `data-t` holds what it says, so a switch rewrites it in place.

import { signal } from "@preact/signals-core";
import siteLocales from "#build/locales/site.js";
import tableLocales from "#build/locales/table.js";
import { isFault } from "../engine/options.js";
import { language } from "../words/language.js";
import { h } from "./dom.js";

/** @import { Arg, Locales, Message } from "../words/language.js" */

/** The table's templates come with the element, and are not sent twice. */
export const locales = Object.fromEntries(
  Object.entries(siteLocales).map(([tag, own]) => [tag, { ...tableLocales[tag], ...own }]),
);

/** The present language. */
export let words = language(locales, []);

/** Its tag, for effects that write words of their own. */
export const languageTag = signal(words.tag);

/** @type {WeakMap<Element, Arg[]>} */
const sentences = new WeakMap();

/** Adds a tool's own templates.
 * @param {Locales} more
 * @param {Locales} [into] */
export function addLocales(more, into = locales) {
  for (const [tag, templates] of Object.entries(more)) Object.assign(into[tag], templates);
}

/**
 * Makes an element say these sentences, now and after any switch of language.
 * @template {HTMLElement} Speaker
 * @param {Speaker} element
 * @param {Arg[]} say
 */
export function speak(element, say) {
  sentences.set(element, say);
  element.dataset.t = "";
  translate(element);
  return element;
}

/**
 * A span that says one template.
 * @param {string} code
 * @param {Record<string, Arg>} [slots]
 */
export const t = (code, slots) => speak(h("span"), [{ code, ...slots }]);

/** Attributes that name a control for those who cannot see it.
 * @param {string} code */
export const labelled = (code) => ({
  "data-t-label": code,
  "aria-label": words.text(code),
  title: words.text(code),
});

/** A paragraph that says what the user did wrong. Anything else that was thrown is a bug.
 * @param {unknown} thrown */
export function problem(thrown) {
  if (!isFault(thrown)) throw thrown;
  return speak(h("p", { class: "problem" }), thrown.say);
}

/** @param {HTMLElement} element */
function translate(element) {
  const { t: code, tLabel } = element.dataset;
  if (tLabel) element.ariaLabel = words.text(tLabel);
  if (tLabel && element.localName !== "dialog") element.title = words.text(tLabel);
  if (tLabel && element.hasAttribute("placeholder"))
    element.setAttribute("placeholder", words.text(tLabel));
  if (code !== undefined)
    element.textContent = words.say(
      /** @type {Message[]} */ (sentences.get(element) ?? [{ code }]),
    );
}

/** Rewrites everything that speaks, under `root`.
 * @param {ParentNode} root */
export function translateAll(root) {
  for (const element of root.querySelectorAll("[data-t], [data-t-label]"))
    translate(/** @type {HTMLElement} */ (element));
}

/** Switches to the first of `tags` that we speak, and fires `languagechange` on the document.
 * @param {readonly (string | undefined)[]} tags */
export function setLanguage(tags) {
  words = language(locales, tags);
  document.documentElement.lang = words.tag;
  document.title = `tricktable · ${words.text("site.tagline")}`;
  translateAll(document);
  languageTag.value = words.tag;
  document.dispatchEvent(new Event("languagechange"));
}
