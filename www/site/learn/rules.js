import pages from "#build/articles/rules.js";
import { byId, fill, h } from "../dom.js";
import { played } from "../game.js";
import { openTab } from "../store.js";
import { button } from "../widgets.js";
import { speak, t } from "../words.js";
import { readArticle } from "./article.js";
import { forTeachers } from "./handout.js";

/** The rules of the game on the table, if they are not the usual ones. */
function rulesInForce() {
  const { about, show, portable } = played.value ?? {};
  const trump = portable?.trump && show?.steps.find(({ kind }) => kind === "trump");
  if (!about?.rulesText.length && !trump) return [];
  const paragraphs = [
    ...(about?.rulesText ?? []).map((rule) => [rule]),
    ...(trump ? [trump.say] : []),
  ];
  return [
    h("h3", {}, t("rules.in-force")),
    h("ul", { id: "rules-in-force" }, ...paragraphs.map((say) => speak(h("li"), say))),
    h("p", {}, t("rules.otherwise")),
  ];
}

export function showRules() {
  const dialog = byId("rules", HTMLDialogElement);
  const { lang, blocks } = readArticle(pages);
  const [title, ...text] = blocks;
  const house = rulesInForce();
  const close = () => dialog.close();
  const learn = () => {
    close();
    openTab("learn");
    byId("tab-learn").focus();
  };
  fill(
    dialog,
    h(
      "article",
      { class: "prose", lang },
      h("div", { class: "row spread" }, title, button("site.close", close)),
      ...(house.length
        ? [...house, h("details", {}, h("summary", {}, t("rules.usual")), ...text)]
        : text),
      forTeachers(),
      button("learn.open", learn, { class: "primary" }),
    ),
  );
  // The article fills the dialog, so only a click on the backdrop has the dialog as its target.
  dialog.onclick = (event) => {
    if (event.target === dialog) close();
  };
  dialog.showModal();
}
