// The editor for the user's own strategies.

import { effect } from "@preact/signals-core";
import { fill, h } from "../dom.js";
import { button, choicesOf, field, offer } from "../widgets.js";
import { labelled, problem, t, words } from "../words.js";
import { codeBox } from "./code-box.js";
import { EXAMPLES } from "./examples.js";
import { addOwn, changeOwn, current, library, openOwn, removeOwn, unsaved } from "./library.js";

const VIEW_FIELDS = "hand legal winning trick history trump seen scores seat tricks".split(" ");

/** An example never takes the place of other code: it is a strategy of its own.
 * @param {string} name */
function startFrom(name) {
  if (name === "copy") return addOwn(current.value);
  const { aim, code } = EXAMPLES[name];
  const commented = `// ${words.text(`starter.${name}`)}\n${code}`;
  const untouched = library.value.find((own) => own.code === commented);
  if (untouched) return openOwn(untouched.key);
  addOwn({ name: words.text(`starter.${name}.name`), aim, code: commented });
}

/** @param {HTMLElement} note Where to offer a deleted strategy back. */
function shelf(note) {
  const list = h("select", { id: "own-list", ...labelled("editor.list") });
  list.onchange = () => openOwn(list.value);
  const starters = h("select", { id: "own-new", ...labelled("editor.new") });
  offer(starters, [
    ["", { code: "editor.new" }],
    ...choicesOf("starter", ["copy", ...Object.keys(EXAMPLES)]),
  ]);
  starters.onchange = () => {
    if (starters.value) startFrom(starters.value);
    starters.value = "";
  };
  const remove = () => {
    const [{ name }, restore] = [current.value, removeOwn()];
    const undo = () => {
      restore();
      notice.remove();
    };
    const back = button("what-if.undo", undo, { class: "link" });
    const notice = h("p", { class: "notice" }, t("editor.deleted", { name }), " ", back);
    note.append(notice);
  };
  effect(() => {
    const choices = library.value.map(
      ({ key, name }) => /** @type {[string, string]} */ ([key, name]),
    );
    offer(list, choices, current.value.key);
  });
  return h("div", { class: "row shelf" }, list, starters, button("editor.delete", remove));
}

function nameAndAim() {
  const name = h("input", { id: "own-name", maxlength: 40, autocomplete: "off" });
  name.oninput = () => name.value.trim() && changeOwn({ name: name.value });
  name.onblur = () => {
    name.value = current.value.name;
  };
  const aim = offer(h("select", { id: "own-aim" }), choicesOf("lab.aim", ["more", "fewer"]));
  aim.onchange = () => changeOwn({ aim: aim.value === "more" ? "more" : "fewer" });
  effect(() => {
    [name.value, aim.value] = [current.value.name, current.value.aim];
  });
  const fields = [field({ code: "editor.name" }, name), field({ code: "editor.aim" }, aim)];
  return h("div", { class: "row even" }, ...fields);
}

/**
 * @param {HTMLElement} trouble Where the code's faults are told.
 * @param {HTMLElement[]} actions
 */
export function strategyEditor(trouble, actions) {
  const box = codeBox("editor-title", (code) => {
    fill(trouble);
    // CodeMirror takes no new state while it is telling of a change.
    queueMicrotask(() => changeOwn({ code }));
  });
  effect(() => box.show(current.value));
  const [note, warning] = [
    h("div", { class: "stack", role: "status" }),
    h("div", { role: "alert" }),
  ];
  effect(() => {
    fill(warning, unsaved.value.length > 0 && problem({ say: [{ code: "editor.unsaved" }] }));
  });
  const glossary = VIEW_FIELDS.flatMap((name) => [
    h("dt", {}, h("code", {}, name)),
    h("dd", {}, t(`view.${name}`)),
  ]);
  return [
    h("h2", { id: "editor-title" }, t("editor.title")),
    h("p", { class: "hint" }, t("editor.hint")),
    shelf(note),
    note,
    nameAndAim(),
    box.element,
    warning,
    trouble,
    h("div", { class: "row wrap" }, ...actions),
    h("details", {}, h("summary", {}, t("editor.view")), h("dl", {}, ...glossary)),
  ];
}
