/** Whether `listings/` has a solution to a game.
 * @param {string} game */
export const hasListing = (game = "hearts") => ["hearts", "high-card"].includes(game);
