import { questionAbout } from "../../element/quiz.js";
import { table } from "../table.js";
import { words } from "../words.js";
import { still, wording } from "./picture.js";
import { printable } from "./text.js";

/** @import { Show, Step } from "../../engine/types.js" */

/** Makes any text plain text in Markdown. Entities also stop a name from becoming a link.
 * @param {string} text */
const plain = (text) =>
  printable(text).replace(
    /[\\`*_[\]<>&|~#$@]|^[-+=]|(?<=^\d+)[.)]|:(?=\/)|(?<=www)\./gi,
    (mark) => `&#${mark.charCodeAt(0)};`,
  );

/** A code block that no name inside it can close.
 * @param {string} text */
function fenced(text) {
  const fence = "`".repeat(
    Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1,
  );
  return `${fence}text\n${text.trimEnd().replace(/[^\P{Cc}\n]/gu, "")}\n${fence}\n`;
}

/** Each seat's hand, unless it is hidden, and its score when the passage ends.
 * @param {Show} show
 * @param {Step} last
 * @param {(seat: number) => boolean} isHidden */
function handsTable({ seats, replay }, last, isHidden) {
  const score =
    last.kind === "end"
      ? words.text("title.end")
      : words.text("share.score-after", { part: last.title });
  /** @param {number} seat */
  const hand = (seat) =>
    isHidden(seat) ? words.text("share.hidden") : `\`${replay.hands[seat].join(" ")}\``;
  return [
    `| ${words.text("share.seat")} | ${words.text("share.hand")} | ${score} |\n|---|---|--:|`,
    ...seats.map(
      (seat, index) => `| ${plain(words.word(seat))} | ${hand(index)} | ${last.scores[index]} |`,
    ),
  ];
}

/** A step's line, after its question if it has one. No table shows the card here, so a note follows
 * the reason and does not take its place.
 * @param {Show} show
 * @param {Step} step */
function entry(show, step) {
  const { reason, note, marked } = still(show, step);
  const cards = show.cards.filter(({ name }) => marked.includes(name)).map(({ label }) => label);
  const marks = cards.length ? ` *${plain(words.text("share.marked", { cards }))}*` : "";
  const isAsked = table.lesson?.quiz.includes(step.id);
  const question = isAsked ? `**${plain(wording(questionAbout(show, step)))}** ` : "";
  return `- ${question}${plain(reason)}${note && ` ${plain(note)}`}${marks}`;
}

/**
 * A passage as a transcript: the deal, the hands, and every reason and note.
 * @param {Show} show
 * @param {Step[]} steps
 * @param {string} deal
 */
export function markdown(show, steps, deal) {
  const { hide, seat: reader } = table.lesson ?? {};
  const isHidden = (/** @type {number} */ seat) =>
    hide === "others" ? seat !== reader : !!hide?.includes(seat);
  const lines = [
    `## ${words.text(`game.${show.replay.game}`)}\n`,
    ...(show.houseRules ? [`${words.word(show.houseRules)}\n`] : []),
    // The # ends the deal, so that a transcript which is pasted back is not read twice.
    ...(hide ? [] : [fenced(`${deal}#`)]),
    ...handsTable(show, steps[steps.length - 1], isHidden),
  ];
  // No trick makes sense without the trump and how it was chosen.
  const trump = show.steps.filter((step) => step.kind === "trump" && !steps.includes(step));
  const told = steps.filter((step) => step.phase !== "deck" || still(show, step).isNoted);
  let section;
  for (const step of [...trump, ...told]) {
    const title = words.word(step.title);
    if (title !== section) lines.push(`\n### ${title}\n`);
    section = title;
    lines.push(entry(show, step));
    if (step.kind === "end") lines.push(`\n${fenced(show.line).trimEnd()}`);
  }
  return `${lines.join("\n")}\n`;
}
