// The script of a worker that runs the user's strategy, where the page can stop it.

import * as engine from "#build/full/engine.js";
import { withFunctions } from "../../api/lineup.js";
import { fault, withOptions } from "../../engine/options.js";
import { answer } from "../../engine/threads.js";

/** @import { View } from "../../api/types.js" */
/** @import { Question, Turn } from "./sandbox.js" */

const HEARTBEAT_MS = 100;

/** @type {((view: View) => string) | undefined} */
let strategy;

/** @param {string} body That of a function which returns the strategy. */
function compile(body) {
  let found;
  try {
    found = new Function(body)();
  } catch (error) {
    throw fault("sandbox.broken", { error: `${withLine(error)}` });
  }
  if (typeof found !== "function") throw fault("sandbox.no-function");
  return found;
}

/** Adds the line of the user's code to an error. `new Function` puts two lines before it.
 * @param {unknown} error */
function withLine(error) {
  if (!(error instanceof Error)) return error;
  const line = Number(error.stack?.match(/(?:<anonymous>|Function):(\d+):/)?.[1]) - 2;
  return line > 0 ? Object.assign(error, { message: `${error.message} (line ${line})` }) : error;
}

answer((/** @type {Question} */ question, tell) => {
  const { module, code, attributes, versus, deals, tellsEachTurn } = question;
  engine.initSync({ module });
  strategy ??= compile(code);
  const choose = /** @type {(view: View) => string} */ (strategy);
  let deal = deals?.first;
  let toldAt = performance.now();
  /** @param {View} view */
  const watched = (view) => {
    if (tellsEachTurn || performance.now() - toldAt > HEARTBEAT_MS) {
      tell(/** @type {Turn} */ ({ deal, seat: view.seat, done: view.tricks }));
      toldAt = performance.now();
    }
    try {
      return choose(view);
    } catch (error) {
      throw withLine(error);
    }
  };
  return withOptions(engine, attributes, (options) =>
    withFunctions([Array(5).fill(watched)], (ask) => {
      if (!deals) return options.plays(ask);
      const lab = new engine.Lab(options, versus);
      try {
        for (deal = deals.first; deal < deals.end; ) {
          deal = lab.run(deal, tellsEachTurn ? deal + 1 : deals.end, Infinity, ask);
        }
        return lab.take();
      } finally {
        lab.free();
      }
    }),
  );
});
