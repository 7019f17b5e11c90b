export { diagnose } from "./diagnose.js";
export { init } from "./init.js";
export { judge } from "./judge.js";
export { replay, shuffle, solve } from "./play.js";
export { find, ladder, simulate } from "./simulate.js";

/** @typedef {import("./types.js").Diagnosis} Diagnosis */
/** @typedef {import("./types.js").FindOptions} FindOptions */
/** @typedef {import("./types.js").Finds} Finds */
/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").InputError} InputError */
/** @typedef {import("./types.js").LadderOptions} LadderOptions */
/** @typedef {import("./types.js").Ranking} Ranking */
/** @typedef {import("./types.js").Replay} Replay */
/** @typedef {import("./types.js").ReplayOptions} ReplayOptions */
/** @typedef {import("./types.js").Report} Report */
/** @typedef {import("./types.js").SimulateOptions} SimulateOptions */
/** @typedef {import("./types.js").Solution} Solution */
/** @typedef {import("./types.js").Strategy} Strategy */
/** @typedef {import("./types.js").View} View */
