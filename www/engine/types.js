// The shapes that the engine returns. They are generated from the Rust that defines them.

/** @typedef {import("#build/full/engine.js").Arg} Arg */
/** @typedef {import("#build/full/engine.js").CardView} CardView */
/** @typedef {import("#build/full/engine.js").CardView} Card */
/** @typedef {import("#build/full/engine.js").Description} Description */
/** An illegal card comes with the `show` of the game up to it, and that much as a `deal`.
 * @typedef {import("#build/full/engine.js").Error & { show?: Show, deal?: string }} Fault */
/** @typedef {import("#build/full/engine.js").Message} Message */
/** @typedef {import("#build/full/engine.js").Offer} Offer */
/** @typedef {import("#build/full/engine.js").Show} Show */
/** @typedef {import("#build/full/engine.js").Span} Span */
/** @typedef {import("#build/full/engine.js").Step} Step */

/** @typedef {Record<string, string | null | undefined>} Attributes Options as text, by name. */

export {};
