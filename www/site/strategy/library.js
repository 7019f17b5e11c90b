// The user's named strategies. Each is a setting of its own, `strategy` or `strategy-…`, so that
// two browser tabs never write over each other's list. `about.KEY` holds its name and its aim.

import { batch, computed, signal } from "@preact/signals-core";
import { forget, remember, rememberedNames } from "../kept.js";
import { words } from "../words.js";
import { DUCK, opened } from "./draft.js";
import { EXAMPLES, exampleIn } from "./examples.js";

/** @typedef {{ key: string, name: string, aim: import("./examples.js").Aim, code: string }} Own */

/** Whether a strategy's name is the key of one of the user's.
 * @param {string} name */
export const isOwn = (name) => /^strategy(-|$)/.test(name);

/** @param {string} key
 * @param {string} code
 * @returns {Own} */
function described(key, code) {
  const example = exampleIn(code);
  const name = key === "strategy-aside" ? "editor.aside" : "editor.mine";
  const usual = { name: words.text(name), aim: example ? EXAMPLES[example].aim : "fewer" };
  return { ...usual, ...JSON.parse(remember(`about.${key}`) ?? "{}"), key, code };
}

/** What the browser refused to store. It lasts until the page closes. */
export const unsaved = signal(/** @type {Own[]} */ ([]));

function readAll() {
  const all = new Map(
    rememberedNames()
      .filter(isOwn)
      .map((key) => [key, described(key, remember(key) ?? "")]),
  );
  for (const own of unsaved.peek()) all.set(own.key, own);
  if (!all.size) return [described("strategy", DUCK)];
  return [...all.values()].sort((one, other) => (one.key < other.key ? -1 : 1));
}

export const library = signal(/** @type {Own[]} */ ([]));

/** @param {string} key */
export const ownAt = (key) => library.value.find((own) => own.key === key);

/** The one in the editor. */
export const current = computed(() => ownAt(opened.value.key) ?? library.value[0]);

/** Reads the strategies again, and opens one.
 * @param {string} [key] */
export function openOwn(key = opened.peek().key) {
  batch(() => {
    library.value = readAll();
    const own = ownAt(key) ?? library.value[0];
    opened.value = { key: own.key, code: own.code };
    if (key === own.key) remember("open-strategy", key);
  });
}

/** @param {Own} own */
function store(own) {
  const { key, code, name, aim } = own;
  remember(`about.${key}`, JSON.stringify({ name, aim }));
  remember(key, code);
  const others = unsaved.peek().filter((other) => other.key !== key);
  unsaved.value = remember(key) === code ? others : [...others, own];
}

/** Adds a strategy under a name that no other has, and opens it.
 * @param {Omit<Own, "key">} own */
export function addOwn(own) {
  // The newcomer's first strategy is not stored until something is done.
  if (remember(current.value.key) === undefined) store(current.value);
  const taken = readAll().map(({ name }) => name);
  const stem = own.name.replace(/ \d+$/, "");
  let name = own.name;
  for (let number = 2; taken.includes(name); number++) name = `${stem} ${number}`;
  const key = `strategy-t${Date.now()}-${taken.length}`;
  store({ ...own, name, key });
  openOwn(key);
}

/** Changes the open strategy. If another tab has changed it unnoticed, both versions are kept.
 * @param {Partial<Own>} changes */
export function changeOwn(changes) {
  const own = current.value;
  const latest = readAll().find(({ key }) => key === own.key) ?? own;
  if (latest.code !== own.code) return addOwn({ ...own, ...changes });
  store({ ...latest, ...changes });
  openOwn();
}

/** Deletes the open strategy, and returns a way to bring it back. */
export function removeOwn() {
  const own = readAll().find(({ key }) => key === current.value.key) ?? current.value;
  for (const name of [own.key, `about.${own.key}`]) forget(name);
  unsaved.value = unsaved.peek().filter(({ key }) => key !== own.key);
  openOwn();
  return () => {
    if (remember(own.key) !== undefined) return addOwn(own);
    store(own);
    openOwn(own.key);
  };
}

/** Reads the library, and from then on follows what other browser tabs do to it. */
export function startLibrary() {
  openOwn();
  addEventListener("storage", ({ key }) => key?.endsWith("open-strategy") || openOwn());
  addEventListener("pageshow", () => openOwn());
  document.addEventListener("languagechange", () => openOwn());
}
