// A writer's notes. A passage holds them as one text, with a line `STEP|CARDS|WORDS` for each.

import { noteElement } from "../element/lesson.js";

/** @typedef {{ step: string, marks: string[], text: string }} Note */

/** @param {string | null | undefined} notes
 * @returns {Note[]} */
export const readNotes = (notes) =>
  (notes ? notes.split("\n") : []).map((line) => {
    const [step, marks = "", ...text] = line.split("|");
    return { step, marks: marks.split(",").filter(Boolean), text: text.join("|") };
  });

/** @param {Note[]} notes */
export const writeNotes = (notes) =>
  notes
    .filter(({ marks, text }) => marks.length || text)
    .map(({ step, marks, text }) => `${step}|${marks}|${text.replaceAll("\n", " ")}`)
    .join("\n") || null;

/** The notes as a table's children.
 * @param {string | null | undefined} notes */
export const noteElements = (notes) => readNotes(notes).map(noteElement);
