import bridge from "#build/articles/bridge-rules.js";
import ordinaryHearts from "#build/articles/ordinary-hearts-rules.js";
import usual from "#build/articles/rules.js";
import { byId, fill, h } from "../dom.js";
import { played } from "../game.js";
import { openTab } from "../store.js";
import { button } from "../widgets.js";
import { speak, t } from "../words.js";
import { readArticle } from "./article.js";
import { forTeachers } from "./handout.js";

/** The games that have a page to themselves.
 * @type {Record<string, Record<string, string>>} */
const PAGES = { "ordinary-hearts": ordinaryHearts, bridge };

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

export const showRules = () =>
  showPage(PAGES[played.value?.show.replay.game ?? ""] ?? usual, rulesInForce());

/** @param {Record<string, string>} pages
 * @param {HTMLElement[]} house */
function showPage(pages, house) {
  const dialog = byId("rules", HTMLDialogElement);
  const { lang, blocks } = readArticle(pages);
  const [title, ...text] = blocks;
  const others = Object.entries({ hearts: usual, ...PAGES })
    .filter(([, other]) => other !== pages)
    .map(([game, other]) =>
      button(`rules.of.${game}`, () => showPage(other, []), { class: "link" }),
    );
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
      pages === usual && forTeachers(),
      pages === usual && button("learn.open", learn, { class: "primary" }),
      h("p", { class: "row wrap" }, ...others),
    ),
  );
  // The article fills the dialog, so only a click on the backdrop has the dialog as its target.
  dialog.onclick = (event) => {
    if (event.target === dialog) close();
  };
  // Opening it afresh puts the focus and the scroll at the top of another page.
  dialog.close();
  dialog.showModal();
}
