import { words } from "../words.js";

/** @import { Show, Step } from "../../engine/types.js" */

/** Makes any text plain text in Markdown. Entities also stop a name from becoming a link.
 * @param {string} text */
const plain = (text) =>
  text
    .replace(/\s+/g, " ")
    .replace(
      /[\\`*_[\]<>&|~#$@]|^[-+=]|(?<=^\d+)[.)]|:(?=\/)|(?<=www)\./gi,
      (mark) => `&#${mark.charCodeAt(0)};`,
    );

/**
 * A passage as a transcript: the deck, the hands, and every reason.
 * @param {Show} show
 * @param {Step[]} steps
 * @param {string} deck
 */
export function markdown({ seats, replay, line }, steps, deck) {
  const fenced = (/** @type {string} */ text) => `\`\`\`text\n${text.trimEnd()}\n\`\`\`\n`;
  const lines = [
    `## ${words.text(`game.${replay.game}`)}\n`,
    fenced(deck),
    `| ${words.text("share.seat")} | ${words.text("share.hand")} | ${words.text("sheet.total")} |\n|---|---|--:|`,
    ...seats.map(
      (seat, index) =>
        `| ${plain(words.word(seat))} | \`${replay.hands[index].join(" ")}\` | ${replay.scores[index]} |`,
    ),
  ];
  let section;
  for (const step of steps.filter(({ phase }) => phase !== "deck")) {
    const title = words.word(step.title);
    if (title !== section) lines.push(`\n### ${title}\n`);
    section = title;
    lines.push(`- ${plain(words.say(step.say))}`);
    if (step.id === "end") lines.push(`\n${fenced(line).trimEnd()}`);
  }
  return `${lines.join("\n")}\n`;
}
