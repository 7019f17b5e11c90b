import { words } from "../words.js";
import { printable } from "./text.js";

/** @import { Show, Step } from "../../engine/types.js" */

/** Makes any text plain text in Markdown. Entities also stop a name from becoming a link.
 * @param {string} text */
const plain = (text) =>
  printable(text).replace(
    /[\\`*_[\]<>&|~#$@]|^[-+=]|(?<=^\d+)[.)]|:(?=\/)|(?<=www)\./gi,
    (mark) => `&#${mark.charCodeAt(0)};`,
  );

/** @param {string} text */
const fenced = (text) => `\`\`\`text\n${text.trimEnd()}\n\`\`\`\n`;

/** Each seat's hand, and its score when the passage ends.
 * @param {Show} show
 * @param {Step} last */
function handsTable({ seats, replay }, last) {
  const score =
    last.phase === "end"
      ? words.text("title.end")
      : words.text("share.score-after", { part: last.title });
  return [
    `| ${words.text("share.seat")} | ${words.text("share.hand")} | ${score} |\n|---|---|--:|`,
    ...seats.map(
      (seat, index) =>
        `| ${plain(words.word(seat))} | \`${replay.hands[index].join(" ")}\` | ${last.scores[index]} |`,
    ),
  ];
}

/**
 * A passage as a transcript: the deck, the hands, and every reason.
 * @param {Show} show
 * @param {Step[]} steps
 * @param {string} deck
 */
export function markdown(show, steps, deck) {
  const lines = [
    `## ${words.text(`game.${show.replay.game}`)}\n`,
    fenced(deck),
    ...handsTable(show, steps[steps.length - 1]),
  ];
  // No trick makes sense without the trump and how it was chosen.
  const trump = show.steps.filter((step) => step.id === "trump" && !steps.includes(step));
  let section;
  for (const step of [...trump, ...steps].filter(({ phase }) => phase !== "deck")) {
    const title = words.word(step.title);
    if (title !== section) lines.push(`\n### ${title}\n`);
    section = title;
    lines.push(`- ${plain(words.say(step.say))}`);
    if (step.phase === "end") lines.push(`\n${fenced(show.line).trimEnd()}`);
  }
  return `${lines.join("\n")}\n`;
}
