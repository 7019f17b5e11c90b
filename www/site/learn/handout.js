// What a teacher takes from the Rules: a handout, and a link that leaves the solutions out.

import { h } from "../dom.js";
import { askNow } from "../engine.js";
import { played } from "../game.js";
import { fragment } from "../passage.js";
import { changedRules } from "../rules.js";
import { copyButton } from "../widgets.js";
import { t, words } from "../words.js";

/** @import { Message } from "../../words/language.js" */

/** Two decks show that the input has several, and that each starts afresh. */
const SAMPLE_DECKS = 2;

/** The exercise under some house rules, in Markdown that also reads well as plain text.
 * @param {string} rules */
function handout(rules) {
  const about = askNow({ rules }, (options) => options.describe());
  const input = askNow({ rules }, (options) => options.shuffle(SAMPLE_DECKS));
  const lines = Array.from({ length: SAMPLE_DECKS }, (_, index) =>
    askNow({ rules, index: `${index}` }, (options) => options.show().line),
  );
  const [players, follow, lead, points] = about.rules.map(({ name, value }) => ({
    code: `rule.${name}.${value}`,
  }));
  /** @param {string} part */
  const own = (part) => ({ code: `handout.${part}`, seats: about.roles.length });
  /** @param {Message[]} sentences */
  const item = (...sentences) => `- ${words.say(sentences)}`;
  /** @param {string} part */
  const heading = (part) => `## ${words.text(`handout.${part}.title`)}`;
  /** @param {string} text */
  const block = (text) => `\`\`\`\n${text.trimEnd()}\n\`\`\``;
  const items = [
    item(own("cards")),
    item(own("deal"), players),
    item(lead, own("turn")),
    item(follow),
    item(own("winner")),
    item(own("strategy")),
    item(points),
  ];
  const parts = [
    `# ${words.text("handout.title")}`,
    items.join("\n"),
    ...["input", "output"].flatMap((part) => [heading(part), words.say([own(part)])]),
    ...[heading("sample-input"), block(input), heading("sample-output"), block(lines.join("\n"))],
  ];
  return `${parts.join("\n\n")}\n`;
}

/** The fold for teachers, about the game on the table. */
export function forTeachers() {
  if (!played.value) return undefined;
  const { about, show, portable } = played.value;
  const link = () => `${location.href.split(/[?#]/)[0]}?solutions=off${fragment(portable)}`;
  const buttons = [
    show.replay.game === "hearts" &&
      copyButton("handout.copy", () => handout(changedRules(about.rules))),
    copyButton("handout.link", link),
  ];
  return h(
    "details",
    { id: "for-teachers" },
    h("summary", {}, t("handout.teachers")),
    h(
      "div",
      { class: "stack" },
      h("p", {}, t("handout.about")),
      h("div", { class: "row wrap" }, ...buttons),
    ),
  );
}
