// `tricktable.js`: the element, on the small engine.

import { initSync, Options } from "#build/small/engine.js";
import packed from "#build/small/packed.js";
import { defineTable } from "./element/trick-table.js";
import { starter, unpack } from "./engine/load.js";

const start = starter({ initSync, Options }, () => unpack(packed));
// It unpacks while the rest of the page is parsed. If it fails, each table says so.
start().catch(() => {});
defineTable(start);
