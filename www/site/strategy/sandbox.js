/** @param {unknown} _asked
 * @returns {Promise<string[]>} */
export async function playWithDraft(_asked) {
  return [];
}
