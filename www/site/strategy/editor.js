// The editor for the user's own strategy.

import { CodeJar } from "codejar";
import { escapeMarkup } from "../../scene/art.js";
import { h } from "../dom.js";
import { button, choicesOf, offer } from "../widgets.js";
import { labelled, t } from "../words.js";
import { draft, STARTERS, saveDraft, setAside, setDraftAside, starter } from "./draft.js";

const VIEW_FIELDS = [
  "hand",
  "legal",
  "winning",
  "trick",
  "trump",
  "seen",
  "scores",
  "seat",
  "tricks",
];
const TOKENS =
  /(\/\/.*)|("[^"\n]*"|'[^'\n]*')|\b(function|const|let|return|if|else|for|of|while)\b|[^\w/"']+|\w+|./g;

/** @param {HTMLElement} code */
function highlight(code) {
  code.innerHTML = (code.textContent ?? "").replace(TOKENS, (token, comment, string, keyword) => {
    const look = (comment && "comment") || (string && "string") || (keyword && "keyword");
    return look ? `<span class="${look}">${escapeMarkup(token)}</span>` : escapeMarkup(token);
  });
}

/** @param {{ watch(): void, measure(): void }} actions */
export function strategyEditor({ watch, measure }) {
  const code = h("div", {
    id: "code",
    role: "textbox",
    "aria-multiline": "true",
    tabindex: 0,
    ...labelled("editor.title"),
  });
  // Tab must leave the editor, or a keyboard's user could not.
  const jar = CodeJar(code, highlight, { tab: "  ", catchTab: false });
  jar.updateCode(draft());
  code.addEventListener("input", () => saveDraft(jar.toString()));
  jar.onUpdate(saveDraft);

  const starters = h("select", {
    ...labelled("editor.starters"),
    onchange() {
      if (!starters.value) return;
      const name = /** @type {keyof typeof STARTERS | "own"} */ (starters.value);
      const chosen = name === "own" ? (setAside ?? "") : starter(name);
      setDraftAside();
      jar.updateCode(chosen);
      offerStarters();
    },
  });
  function offerStarters() {
    const names = [...Object.keys(STARTERS), ...(setAside ? ["own"] : [])];
    offer(starters, [["", { code: "editor.starters" }], ...choicesOf("starter", names)]);
  }
  offerStarters();

  const glossary = VIEW_FIELDS.flatMap((name) => [
    h("dt", {}, h("code", {}, name)),
    h("dd", {}, t(`view.${name}`)),
  ]);
  return h(
    "section",
    { id: "editor", class: "card stack" },
    h("div", { class: "row spread wrap" }, h("h2", {}, t("editor.title")), starters),
    h("p", { class: "hint" }, t("editor.hint")),
    code,
    h(
      "div",
      { class: "row wrap" },
      button("editor.measure", measure, { class: "primary" }),
      button("editor.watch", watch),
    ),
    h("div", { id: "editor-problem", role: "alert" }),
    h("dl", {}, ...glossary),
  );
}
