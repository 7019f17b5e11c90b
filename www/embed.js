// `tricktable.js`: the element, on the small engine.

import { initSync, Options } from "#build/small/engine.js";
import packed from "#build/small/packed.js";
import { defineTable } from "./element/trick-table.js";
import { starter, unpack } from "./engine/load.js";

defineTable(starter({ initSync, Options }, () => unpack(packed)));
