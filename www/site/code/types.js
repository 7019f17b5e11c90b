/**
 * @typedef {object} Line
 * @property {string} part The part of the program that it belongs to.
 * @property {number} indent
 * @property {string} html
 * @property {string} [when] Its `data-when`.
 */

/**
 * @typedef {object} Listing A whole program.
 * @property {string[]} fields Those of `stepchange` that it has as variables.
 * @property {Line[]} lines
 */

export {};
