// `import "tricktable/element"`: the element, on the engine that the API uses.

import { startEngine } from "../engine/full.js";
import { defineTable } from "./trick-table.js";

export { TrickCard } from "./trick-card.js";
export { TrickTable } from "./trick-table.js";

defineTable(startEngine);
