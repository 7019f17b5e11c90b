// The few DOM helpers that the site needs in place of a framework.

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * An element. `on…` keys are listeners; other keys are attributes, left out when false.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : `${value}`);
  }
  return fill(element, ...children);
}

/**
 * Replaces an element's children.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const present = children.filter((child) => child !== false && child != null);
  parent.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
  return parent;
}

/**
 * An element of `index.html`.
 * @template {HTMLElement} [Found=HTMLElement]
 * @param {string} id
 * @param {new () => Found} [_type] Only for the type checker.
 */
export const byId = (id, _type) => /** @type {Found} */ (document.getElementById(id));

/** Adds a tool's own styles to the page.
 * @param {string} css */
export function addStyles(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
