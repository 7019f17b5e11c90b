// Shows a diagnosis: the verdict, each finding, the lines that differ, and what to try next.

import { h } from "../dom.js";
import { button, copyButton } from "../widgets.js";
import { speak, t } from "../words.js";
import { excerpts } from "./excerpts.js";

/** @import { Diagnosis, Finding, Message, Stop } from "#build/full/engine.js" */

/**
 * @typedef {object} Actions
 * @property {(text: string) => void} useInput
 * @property {() => unknown} tricky
 * @property {() => unknown} more
 * @property {(example: number) => unknown} see
 */

/**
 * @param {"p" | "h3" | "li"} tag
 * @param {Message[]} say
 * @param {string} [look]
 */
const saying = (tag, say, look) => speak(h(tag, { class: look }), say);

/**
 * @param {Finding} finding
 * @param {Actions} actions
 */
function explain({ kind, title, say, listing, rules, evidence, example }, actions) {
  const statements = ["misplay", "claim"].includes(kind)
    ? [saying("p", say)]
    : say.map((sentence) => saying("p", [sentence]));
  const list = h("ul", {}, ...say.map((sentence) => saying("li", [sentence])));
  const see =
    example !== null && button("check.show", () => actions.see(example), { class: "link" });
  return h(
    "div",
    { class: `finding ${kind}` },
    saying("h3", [title]),
    ...(kind === "limits" ? [list] : statements),
    listing && h("pre", { tabindex: 0 }, listing),
    ...rules.map((rule) =>
      h("p", { class: "notice" }, h("b", {}, t("check.rule")), speak(h("span"), [rule])),
    ),
    (evidence || see) && h("p", { class: "hint" }, evidence && speak(h("span"), [evidence]), see),
  );
}

/**
 * @param {Diagnosis} diagnosis
 * @param {Actions} actions
 */
function nextSteps({ next, tellingInput }, actions) {
  const steps = { ...actions, telling: () => actions.useInput(tellingInput ?? "") };
  return h(
    "div",
    { class: "row wrap" },
    ...next.map((name) => button(`check.${name}`, steps[name])),
  );
}

/** The deck that a program stopped at, as an input of its own.
 * @param {Stop} stop */
const stoppedAt = ({ deck, input }) =>
  h(
    "div",
    { class: "finding stopped" },
    h("p", {}, t("check.stopped", { deck: deck + 1 })),
    h("pre", { tabindex: 0 }, input),
    h(
      "p",
      {},
      copyButton("site.copy", () => input),
    ),
  );

/**
 * @param {Diagnosis} diagnosis
 * @param {Actions} actions
 */
export function verdict(diagnosis, actions) {
  /** @param {boolean} isAfterword */
  const findings = (isAfterword) =>
    diagnosis.findings
      .filter(({ kind }) => (kind === "limits") === isAfterword)
      .map((finding) => explain(finding, actions));
  return [
    saying("p", [diagnosis.summary], `summary ${diagnosis.tone}`),
    ...findings(false),
    diagnosis.stopped && stoppedAt(diagnosis.stopped),
    diagnosis.excerpts.length > 0 && excerpts(diagnosis),
    ...findings(true),
    nextSteps(diagnosis, actions),
  ];
}
