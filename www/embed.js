// `tricktable.js`: the element, on the small engine.

import { initSync, Options } from "#build/small/engine.js";
import packed, { size } from "#build/small/packed.js";
import { defineTable } from "./element/trick-table.js";
import { expand } from "./engine/codec.js";
import { starter } from "./engine/load.js";

defineTable(
  starter({ initSync, Options }, async () => WebAssembly.compile(await expand(packed, size))),
);
