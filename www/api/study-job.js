import { withOptions } from "../engine/options.js";

/**
 * A study as plain data, which a worker can be sent.
 * @typedef {object} Job
 * @property {import("../engine/types.js").Attributes} attributes
 * @property {import("../engine/types.js").Attributes} [simulate]
 * @property {{ where: string, count: number }} [find]
 * @property {{ aim: string, functions: number }} [ladder]
 */

/**
 * The engine's study for a job. The caller frees it.
 * @param {import("../engine/full.js").Engine} engine
 * @param {Job} job
 */
export const openLab = (engine, { attributes, simulate, find, ladder }) =>
  withOptions(engine, attributes, (options) => {
    if (find) return engine.Lab.find(options, find.where, find.count);
    if (ladder) return engine.Lab.ladder(options, ladder.aim, ladder.functions);
    return engine.Lab.simulate(options, simulate ?? {});
  });
