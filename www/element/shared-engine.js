/** @import { TableEngine } from "./source.js" */

/** The one engine that the page's tables and cards share. `defineTable` says how to start it.
 * @type {{ start: () => Promise<TableEngine> }} */
export const sharedEngine = { start: () => Promise.reject() };
