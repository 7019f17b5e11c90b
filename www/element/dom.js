// Builds elements without parsing markup, which a page with Trusted Types would refuse.

/** @import { Shape, Traits } from "../scene/shapes.js" */

/** What custom elements extend. A server that imports them has no DOM.
 * @type {typeof HTMLElement} */
export const BaseElement = globalThis.HTMLElement ?? Object;

/**
 * Sets the attributes that differ, and removes those that are `undefined`.
 * @template {Element} Node
 * @param {Node} node
 * @param {Traits} traits
 */
export function assign(node, traits) {
  for (const name in traits) {
    const value = traits[name];
    if (value === undefined) node.removeAttribute(name);
    else if (node.getAttribute(name) !== `${value}`) node.setAttribute(name, `${value}`);
  }
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Traits} [traits]
 * @param {(Node | string)[]} children
 */
export function html(tag, traits = {}, ...children) {
  const node = assign(document.createElement(tag), traits);
  node.append(...children);
  return node;
}

/** @param {Shape} shape */
export function svg({ tag, traits, text }) {
  const node = assign(document.createElementNS("http://www.w3.org/2000/svg", tag), traits);
  if (text) node.append(text);
  return node;
}

/**
 * A function that gives a shadow root some styles. One sheet serves a whole document, and a
 * Content-Security-Policy does not block it. A root that moves to another document loses it.
 * @param {string} css
 */
export function styler(css) {
  /** @type {WeakMap<Document, CSSStyleSheet>} */
  const sheets = new WeakMap();
  /** @param {ShadowRoot} root */
  return (root) => {
    const page = root.ownerDocument;
    let sheet = sheets.get(page);
    if (!page.defaultView) return;
    if (!sheet) {
      sheet = new page.defaultView.CSSStyleSheet();
      sheet.replaceSync(css);
      sheets.set(page, sheet);
    }
    root.adoptedStyleSheets = [sheet];
  };
}
