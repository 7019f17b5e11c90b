// What the browser keeps. Storage that is blocked or full only means that it forgets sooner.

/** A longer string is stored once, however many values hold it. */
const LONGEST_INLINE = 10_000;
const SURE_TO_FIT = 2_000_000;
const MOST_LONG_TEXTS = 16;
const MOST_VALUES = 200;
const PREFIX = "tricktable.";

/** A setting, which lasts from visit to visit.
 * @param {string} name
 * @param {string} [value] */
export function remember(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(PREFIX + name, value);
    return localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return value;
  }
}

/** The name of every setting. */
export function rememberedNames() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** @param {string} name */
export function forget(name) {
  if (remember(name) !== undefined) localStorage.removeItem(PREFIX + name);
}

/** @template Result
 * @param {(storage: Storage) => Result} use */
function inSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** Strings by key, in memory and in the browser tab's storage. The least used go first. */
class Shelf {
  /** @type {Map<string, string>} */
  #held = new Map();
  #prefix;
  #size;

  /** @param {string} name
   * @param {number} size */
  constructor(name, size) {
    this.#prefix = `${PREFIX}${name}.`;
    this.#size = size;
    for (const key of inSession(Object.keys) ?? []) {
      if (key.startsWith(this.#prefix))
        this.#held.set(key.slice(this.#prefix.length), sessionStorage[key]);
    }
  }

  /** @param {string} key */
  get(key) {
    return this.#held.get(key);
  }

  /** @param {string} text */
  keyOf(text) {
    return [...this.#held].find(([, held]) => held === text)?.[0];
  }

  /** @param {string} key
   * @param {string} text */
  set(key, text) {
    const isNew = this.#held.get(key) !== text;
    this.#held.delete(key);
    this.#held.set(key, text);
    const keys = [...this.#held.keys()];
    if (keys.length > this.#size) {
      this.#held.delete(keys[0]);
      this.#unstore(keys[0]);
    }
    if (!isNew) return;
    // Room is made only for what can be expected to fit.
    for (const oldest of text.length < SURE_TO_FIT ? keys : [key]) {
      if (inSession((storage) => storage.setItem(this.#prefix + key, text) ?? true)) return;
      this.#unstore(oldest);
    }
  }

  /** @param {string} key */
  #unstore(key) {
    inSession((storage) => storage.removeItem(this.#prefix + key));
  }
}

const values = new Shelf("value", MOST_VALUES);
const longTexts = new Shelf("text", MOST_LONG_TEXTS);

/** Keeps a value for as long as this browser tab is open.
 * @param {string} key
 * @param {unknown} value */
export function keep(key, value) {
  const json = JSON.stringify(value, (_, part) => {
    if (typeof part !== "string" || part.length <= LONGEST_INLINE) return part;
    const longText = longTexts.keyOf(part) ?? `${Math.random()}`;
    longTexts.set(longText, part);
    return { longText };
  });
  values.set(key, json);
}

/** A kept value. A text in it that was too long to survive Reload is null.
 * @param {string} key */
export const recall = (key) =>
  JSON.parse(values.get(key) ?? "null", (_, part) =>
    part?.longText ? (longTexts.get(part.longText) ?? null) : part,
  );
