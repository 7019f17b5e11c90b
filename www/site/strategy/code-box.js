// CodeMirror, set up for a short function.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { linter } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { words } from "../words.js";
import { readCode } from "./syntax.js";

/** @param {EditorView} view
 * @returns {import("@codemirror/lint").Diagnostic[]} */
function marks({ state }) {
  const reading = readCode(state.doc.toString());
  if ("body" in reading || reading.from === undefined) return [];
  const { from, to = from, say } = reading;
  return [{ from, to, severity: "error", message: words.say(say) }];
}

/**
 * @param {string} labelId The element that names it.
 * @param {(code: string) => void} onEdit
 */
export function codeBox(labelId, onEdit) {
  const extensions = [
    lineNumbers(),
    history(),
    closeBrackets(),
    bracketMatching(),
    indentOnInput(),
    javascriptLanguage,
    syntaxHighlighting(classHighlighter),
    linter(marks),
    // Tab is left to move the focus, or a keyboard's user could not leave.
    keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ id: "code", "aria-labelledby": labelId }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged && state.doc.toString() !== shown.code) onEdit(state.doc.toString());
    }),
  ];
  const view = new EditorView();
  /** Each strategy keeps its own cursor and undo history.
   * @type {Map<string, EditorState>} */
  const states = new Map();
  let shown = { key: "", code: "" };

  /** @param {typeof shown} own */
  function show(own) {
    const before = shown;
    shown = own;
    if (own.key !== before.key) {
      states.set(before.key, view.state);
      // A copy can be made in the middle of typing, which must go on where it was.
      const isCopy = before.key && view.state.doc.toString() === own.code;
      if (!isCopy)
        view.setState(states.get(own.key) ?? EditorState.create({ doc: own.code, extensions }));
    }
    if (view.state.doc.toString() !== own.code)
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: own.code } });
  }
  return { element: view.dom, show };
}
