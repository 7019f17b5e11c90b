// Reads the user's code. A browser's own syntax errors have no line, so a parser finds them.

import { parse } from "acorn";
import { fault } from "../../engine/options.js";

/** @import { Fault } from "../../engine/types.js" */
/** @typedef {SyntaxError & { pos: number, raisedAt: number }} ParseError */

const STRICT = '"use strict";';

/** The statements of some code, or why it has none. Places count from the end of `before`.
 * @param {string} before
 * @param {string} code */
function statements(before, code) {
  const skipped = STRICT.length + before.length;
  try {
    const { body } = parse(STRICT + before + code, { ecmaVersion: "latest" });
    return { body: body.slice(1), skipped };
  } catch (thrown) {
    const { message, pos, raisedAt } = /** @type {ParseError} */ (thrown);
    const [from, to] = [pos - skipped, Math.max(pos, raisedAt) - skipped];
    return { error: { message: message.replace(/ \(\d+:\d+\)$/, ""), from, to }, skipped };
  }
}

/** @param {string} code
 * @param {{ message: string, from: number, to: number }} error */
function syntaxFault(code, { message, from, to }) {
  const end = code.trimEnd().length;
  const place = { from: Math.min(from, Math.max(0, end - 1)), to: Math.min(to, end) };
  const line = code.slice(0, place.from).split("\n").length;
  const text = code.slice(from, to).slice(0, 40);
  if (from >= end) return { ...fault("syntax.unfinished", { line }), ...place };
  if (message === "Unexpected token") return { ...fault("syntax.token", { line, text }), ...place };
  return { ...fault("syntax.other", { line, error: message }), ...place };
}

/**
 * The body of a function that returns the strategy: `choose` if the code defines that, and
 * otherwise the function that it ends with. Every line stays where it was.
 * @param {string} code
 * @returns {{ body: string } | Fault & { from?: number, to?: number }}
 */
export function readCode(code) {
  const { body, error, skipped } = statements("", code);
  if (!body) {
    // A function with no name is no statement, but is a value.
    const asValue = statements("_=", code);
    if (asValue.body) return { body: `${STRICT}const choose=${code}\nreturn choose` };
    return syntaxFault(code, asValue.error.from > error.from ? asValue.error : error);
  }
  const names = body.flatMap((part) => {
    if (part.type === "FunctionDeclaration") return part.id.name;
    if (part.type !== "VariableDeclaration") return [];
    return part.declarations.flatMap(({ id }) => (id.type === "Identifier" ? id.name : []));
  });
  const last = body.findLast(({ type }) => type !== "EmptyStatement");
  if (!names.includes("choose") && last?.type === "ExpressionStatement") {
    const start = last.start - skipped;
    return { body: `${STRICT}${code.slice(0, start)};return ${code.slice(start)}` };
  }
  const name = names.includes("choose") ? "choose" : names.at(-1);
  return name ? { body: `${STRICT}${code}\nreturn ${name}` } : fault("sandbox.no-function");
}
