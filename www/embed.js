// `tricktable.js`: the element, on the small engine.

import { initSync, show } from "#build/small/engine.js";
import packed from "#build/small/packed.js";
import { defineTable } from "./element/trick-table.js";
import { starter, unpack } from "./engine/load.js";
import { isFault } from "./engine/options.js";

/** The full engine's class, made of the small one's only function. */
class Options {
  #list = "";

  /** @param {string} name
   * @param {string} value */
  set(name, value) {
    this.#list += `${name}\0${value.replaceAll("\0", " ")}\0`;
  }

  show() {
    const result = JSON.parse(new TextDecoder().decode(show(this.#list)));
    if (isFault(result)) throw result;
    return result;
  }

  free() {}
}

const start = starter({ initSync, Options }, () => unpack(packed));
// It unpacks while the rest of the page is parsed. If it fails, each table says so.
start().catch(() => {});
defineTable(start);
