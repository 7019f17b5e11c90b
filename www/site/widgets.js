// Controls that several tools share.

import { fault, MAX_TEXT_BYTES } from "../engine/options.js";
import { fill, h } from "./dom.js";
import { problem, speak, t } from "./words.js";

/** @import { Arg } from "../words/language.js" */

const CONFIRM_MS = 1500;

/**
 * @param {string} code
 * @param {(event: Event) => unknown} onclick
 * @param {Record<string, unknown>} [attributes]
 */
export const button = (code, onclick, attributes) =>
  h("button", { type: "button", onclick, ...attributes }, t(code));

/**
 * A control with its label above it.
 * @param {Arg} label
 * @param {HTMLElement} control
 */
export const field = (label, control) =>
  h("label", { class: "field" }, speak(h("span"), [label]), control);

/**
 * Gives a drop-down its choices.
 * @param {HTMLSelectElement} select
 * @param {[value: string, label: Arg][]} choices
 * @param {string | null} [value]
 */
export function offer(select, choices, value) {
  const options = choices.map(([choice, label]) =>
    speak(h("option", { value: choice, selected: choice === value }), [label]),
  );
  return fill(select, ...options);
}

/**
 * Choices that are labelled by a family of templates, such as `game.*`.
 * @param {string} family
 * @param {string[]} values
 * @returns {[string, Arg][]}
 */
export const choicesOf = (family, values) =>
  values.map((value) => [value, { code: `${family}.${value}` }]);

/**
 * Code that is fetched when it is needed, or a fault that says that it could not be.
 * @template Module
 * @param {Promise<Module>} importing
 */
export const loaded = (importing) =>
  importing.catch(() => Promise.reject(fault("site.not-loaded")));

/**
 * Does something that may be refused, and says why in `place` if it is.
 * @param {HTMLElement} place
 * @param {() => unknown} action
 */
export async function attempt(place, action) {
  fill(place);
  try {
    await action();
  } catch (thrown) {
    fill(place, problem(thrown)).scrollIntoView({ block: "nearest" });
  }
}

/** @param {string} text */
async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // A page served over plain HTTP, as on a classroom's network, has no `navigator.clipboard`.
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply, { once: true });
  if (!document.execCommand("copy")) throw new Error("The browser refused to copy");
}

/**
 * A button that copies a text exactly, and says that it has.
 * @param {string} code
 * @param {() => string} getText Safari lets a page copy only during the press, so this cannot wait.
 */
export function copyButton(code, getText) {
  const control = button(
    code,
    async () => {
      const outcome = await copy(getText()).then(
        () => "site.copied",
        () => "site.not-copied",
      );
      fill(control, t(outcome));
      setTimeout(() => fill(control, t(code)), CONFIRM_MS);
    },
    { "aria-live": "polite" },
  );
  return control;
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Lets the user choose a file.
 * @param {(file: File) => void} onFile */
export function chooseFile(onFile) {
  const input = h("input", {
    type: "file",
    onchange: () => input.files?.[0] && onFile(input.files[0]),
  });
  input.click();
}

/**
 * A file's text. `FileReader` follows a byte order mark, which `File.text()` does not.
 * @param {File} file
 * @param {string} [encoding] Without one it is UTF-8, or as its byte order mark says.
 * @returns {Promise<string>}
 */
export function readFile(file, encoding) {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_TEXT_BYTES) return reject(fault("too-large"));
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(fault("site.unreadable", { name: file.name }));
    reader.readAsText(file, encoding);
  });
}
