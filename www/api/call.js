// What every function of the API does around its work.

import locales from "#build/locales/api.js";
import { fault, isFault, withOffers } from "../engine/options.js";
import { language } from "../words/language.js";

/** @import { Engine } from "../engine/full.js" */

const english = language(locales, []);

/** @type {Engine | undefined} */
let started;

/** @param {Engine} engine */
export function setEngine(engine) {
  started = engine;
}

export function readyEngine() {
  if (!started) throw fault("not-ready");
  return started;
}

/** The `Error` that a caller should see for anything thrown.
 * @param {unknown} thrown */
export function publicError(thrown) {
  if (!isFault(thrown) || thrown instanceof Error) return thrown;
  const { span, ...details } = thrown;
  const place = span && { line: span.line, column: span.column };
  return Object.assign(
    new Error(english.say(withOffers(thrown))),
    { code: thrown.say[0].code },
    place,
    details,
  );
}

/**
 * Does some work with the engine, and words its faults.
 * @template Result
 * @param {(engine: Engine) => Result} work
 */
export function call(work) {
  try {
    return work(readyEngine());
  } catch (thrown) {
    throw publicError(thrown);
  }
}
