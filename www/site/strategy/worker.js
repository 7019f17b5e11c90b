// The script of a worker that runs the user's strategies, where the page can stop it.

import * as engine from "#build/full/engine.js";
import { withFunctions } from "../../api/lineup.js";
import { openLab } from "../../api/study-job.js";
import { fault, isFault, withOptions } from "../../engine/options.js";
import { answer } from "../../engine/threads.js";

/** @import { View } from "../../api/types.js" */
/** @import { Question, Script, Turn } from "./sandbox.js" */

const HEARTBEAT_MS = 100;

/** @type {Map<string, (view: View) => unknown>} */
const compiled = new Map();
/** @type {engine.Lab | undefined} */
let lab;

/** Adds the line of the user's code to an error. `new Function` puts two lines before it.
 * @param {unknown} error */
function withLine(error) {
  if (!(error instanceof Error)) return error;
  const line = Number(error.stack?.match(/(?:<anonymous>|Function):(\d+):/)?.[1]) - 2;
  return line > 0 ? Object.assign(error, { message: `${error.message} (line ${line})` }) : error;
}

/** @param {string} body That of a function which returns the strategy. */
function compile(body) {
  let found = compiled.get(body);
  try {
    found ??= new Function(body)();
  } catch (error) {
    throw fault("sandbox.broken", { error: `${withLine(error)}` });
  }
  if (typeof found !== "function") throw fault("sandbox.no-function");
  compiled.set(body, found);
  return found;
}

answer((/** @type {Question} */ { module, job, scripts, first, end, tellsEachTurn }, tell) => {
  engine.initSync({ module });
  let [deal, toldAt, key] = [first, Date.now(), ""];

  /** @param {Script} script */
  const watched = (script) => {
    key = script.key;
    if (tellsEachTurn) tell(/** @type {Turn} */ ({ key }));
    const choose = compile(script.body);
    return (/** @type {View} */ view) => {
      key = script.key;
      if (tellsEachTurn || Date.now() - toldAt > HEARTBEAT_MS) {
        tell(/** @type {Turn} */ ({ key, deal, seat: view.seat, done: view.tricks }));
        toldAt = Date.now();
      }
      try {
        return choose(view);
      } catch (error) {
        throw withLine(error);
      }
    };
  };

  /** @param {Function} choose */
  const play = (choose) => {
    if (deal === undefined || end === undefined)
      return withOptions(engine, job.attributes, (options) => options.plays(choose));
    lab ??= openLab(engine, job);
    while (deal < end) {
      deal = lab.run(deal, tellsEachTurn ? deal + 1 : end, HEARTBEAT_MS, choose);
      // The built-in strategies can be slow too.
      tell(undefined);
    }
    return lab.take();
  };

  try {
    const lineups = scripts.map((seats) => seats.map((script) => script && watched(script)));
    return withFunctions(engine, lineups, play);
  } catch (thrown) {
    const isOfCode = isFault(thrown) && /^s(andbox|trategy)/.test(thrown.say[0].code);
    throw isOfCode ? { say: thrown.say, key } : thrown;
  }
});
