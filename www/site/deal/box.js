// The Deal box: shows the state's text, and takes the user's typing and pastes.

import { computed, effect } from "@preact/signals-core";
import { boxTextOf, editSource, keptWork, replaceText, undoWork } from "../actions.js";
import { byId, fill } from "../dom.js";
import { engine } from "../engine.js";
import { asked } from "../game.js";
import { isBoxOnTable } from "../reading.js";
import { isAtTable, state } from "../store.js";
import { revealTable } from "../table.js";
import { display, isLong, takePaste, watchEdits } from "../text-area.js";
import { attempt } from "../widgets.js";
import { t } from "../words.js";
import { fitRows } from "./fit.js";
import { needsLineBreak, replacesAll } from "./pasting.js";

/** @import { Edit } from "../text-area.js" */

const box = byId("deal", HTMLTextAreaElement);

/** What the box shows: the text or, once cards have been swapped, the deck as it now is. */
const boxText = computed(() => {
  const { deal } = state.changes.value;
  return deal && engine.value ? boxTextOf(asked.value) : (deal ?? state.source.value.text);
});

/** The text that the box was last given. The browser's own Undo goes back no further. */
let given = "";

/** Takes a whole text from the user, or says why not.
 * @param {string | Promise<string>} text */
export const takeText = (text) =>
  attempt(byId("deal-refusal"), async () => {
    replaceText(typeof text === "string" ? text : await text);
    given = box.value;
    if (isBoxOnTable.value) revealTable();
    else requestAnimationFrame(() => byId("deal-problems").scrollIntoView({ block: "nearest" }));
  });

/** @param {Edit} edit */
function takeEdit(edit) {
  const { isOwn = false, typedTo } = state.changes.value.deal ? {} : state.source.value;
  if (replacesAll(edit, { isOwn, typedTo })) {
    box.value = edit.pasted;
    return takeText(edit.pasted);
  }
  if (needsLineBreak(edit))
    box.setRangeText(`\n${edit.pasted}`, edit.start, box.value.length, "end");
  // How the last text was to be read says nothing of one that is typed in its place.
  const isAnother = edit.end - edit.start === edit.before.length;
  editSource({
    text: box.value,
    isOwn: true,
    typedTo: edit.pasted ? undefined : box.selectionEnd,
    ...(isAnother && { options: {} }),
  });
}

function hint() {
  const { text, isCut } = state.source.value;
  if (state.changes.value.deal) return "deal.swapped";
  if (isCut) return "deal.not-kept";
  return isLong(text) ? "deal.held" : "deal.hint";
}

/** @param {Event} event */
const isInField = ({ target }) =>
  target instanceof Element && target.matches("textarea, input:not([type=radio], [type=checkbox])");

function listenToPage() {
  addEventListener("keydown", (event) => {
    const isUndo =
      (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
    const isOurs =
      event.target === box ? box.value === given : state.tab.value === "watch" && !isInField(event);
    if (!isUndo || !isOurs) return;
    event.preventDefault();
    undoWork();
  });
  addEventListener("paste", (event) => {
    const text = /** @type {ClipboardEvent} */ (event).clipboardData?.getData("text/plain");
    if (text && isAtTable.value && !isInField(event)) takeText(text);
  });
}

export function startBox() {
  const fit = fitRows(box);
  effect(() => {
    const before = box.value;
    display(box, boxText.value);
    if (box.value !== before) given = box.value;
    fit();
    fill(byId("deal-refusal"));
  });
  effect(() => {
    fill(byId("deal-hint"), t(hint()));
    byId("deal-clear", HTMLButtonElement).disabled = !boxText.value;
    byId("deal-undo", HTMLButtonElement).disabled = !keptWork(state.previous.value);
  });

  box.onpaste = (event) => takePaste(event, { hold: takeText, replaces: () => false });
  watchEdits(box, takeEdit);
  byId("deal-undo").onclick = undoWork;
  byId("deal-clear").onclick = () => {
    replaceText("");
    box.focus();
  };
  listenToPage();

  // On a phone the box is below the table, so the first screen has a slot that leads to it.
  const slot = byId("paste", HTMLTextAreaElement);
  slot.onpaste = (event) => takePaste(event, { hold: takeText, replaces: () => false });
  watchEdits(slot, ({ pasted }) => {
    takeText(slot.value);
    slot.value = "";
    if (pasted) slot.blur();
    else box.focus();
  });
}
