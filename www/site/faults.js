import { isFault } from "../engine/options.js";

/** @import { Fault } from "../engine/types.js" */

/** What was thrown, if it is the user's fault. Anything else is a bug, and is thrown on.
 * @param {unknown} thrown */
export function asFault(thrown) {
  if (!isFault(thrown)) throw thrown;
  return thrown;
}

/**
 * The result of something that the engine may refuse, or why it did.
 * @template Value
 * @param {() => Value} find
 * @returns {{ value?: Value, fault?: Fault }}
 */
export function orFault(find) {
  try {
    return { value: find() };
  } catch (thrown) {
    return { fault: asFault(thrown) };
  }
}
