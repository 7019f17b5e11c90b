import pages from "#build/articles/rules.js";
import { byId, fill, h } from "../dom.js";
import { openTab } from "../store.js";
import { button } from "../widgets.js";
import { readArticle } from "./article.js";

export function showRules() {
  const dialog = byId("rules", HTMLDialogElement);
  const { lang, blocks } = readArticle(pages);
  const [title, ...text] = blocks;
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
      ...text,
      button("learn.open", learn, { class: "primary" }),
    ),
  );
  // The article fills the dialog, so only a click on the backdrop has the dialog as its target.
  dialog.onclick = (event) => event.target === dialog && close();
  dialog.showModal();
}
