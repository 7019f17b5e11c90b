// The "Share" tab: the present game and step as a link, a snippet, a picture or a transcript.

import tools from "#build/locales/tools.js";
import { addStyles, fill, h } from "../dom.js";
import { ask } from "../engine.js";
import { game, needsHelp, onGame, presentStep, table } from "../game.js";
import { presentTab } from "../tabs.js";
import { button, copyButton, download } from "../widgets.js";
import { addLocales, t } from "../words.js";
import { markdown } from "./markdown.js";
import { passagePicker } from "./passage.js";
import { png } from "./png.js";
import styles from "./share.css";
import { embedScript, isLocal, snippets } from "./snippets.js";

/** @import { Show, Step } from "../../engine/types.js" */

const show = () => /** @type {Show} */ (table.show);

/** @param {() => Step[]} passage */
function gifControls(passage) {
  const progress = h("progress", { value: 0, "aria-label": "GIF" });
  let making = new AbortController();
  const status = h(
    "div",
    { class: "row", hidden: true },
    progress,
    button("site.cancel", () => making.abort()),
  );
  const make = button("share.gif", async () => {
    making = new AbortController();
    [make.disabled, status.hidden, progress.value] = [true, false, 0];
    const onProgress = (/** @type {number} */ done) => progress.setAttribute("value", `${done}`);
    const speed = Number(table.getAttribute("speed") ?? 1);
    try {
      const { gif } = await import("./gif.js");
      download(
        "tricktable.gif",
        await gif(show(), passage(), { speed, signal: making.signal, onProgress }),
      );
    } catch (thrown) {
      if (!making.signal.aborted) throw thrown;
    } finally {
      [make.disabled, status.hidden] = [false, true];
    }
  });
  return { make, status };
}

/** @param {HTMLElement} panel */
export function mount(panel) {
  addLocales(tools);
  addStyles(styles);
  const passage = passagePicker();
  const switches = ["autoplay", "loop"].map((name) => h("input", { type: "checkbox", id: name }));
  const kinds = /** @type {const} */ (["link", "html", "iframe"]);
  const boxes = kinds.map((kind) =>
    h("textarea", { id: `share-${kind}`, readonly: true, rows: kind === "iframe" ? 2 : 3 }),
  );

  const needsSite = h("p", { class: "notice" }, t("share.needs-site"));

  function attributes() {
    const [all, steps] = [show().steps, passage.steps()];
    const [first, last] = [steps[0], steps[steps.length - 1]];
    const speed = table.getAttribute("speed");
    return {
      ...game.shown,
      step:
        table.step !== first.id && steps.some(({ id }) => id === table.step) ? table.step : null,
      from: first === all[0] ? null : first.id,
      to: last === all.at(-1) ? null : last.id,
      speed: speed === "1" ? null : speed,
      ...Object.fromEntries(switches.map(({ id, checked }) => [id, checked ? "" : null])),
    };
  }
  async function refresh() {
    if (presentTab !== "share") return;
    needsSite.hidden = !(game.asked.seat && needsHelp(game.asked));
    const texts = await snippets(attributes());
    for (const [index, kind] of kinds.entries()) boxes[index].value = texts[kind];
  }
  const transcript = async () =>
    markdown(show(), passage.steps(), await ask(game.shown, (options) => options.text()));
  const gif = gifControls(passage.steps);

  const [link, html, iframe] = kinds.map((kind, index) =>
    h(
      "div",
      { class: "snippet" },
      h("label", { for: `share-${kind}` }, t(`share.${kind}`)),
      copyButton("site.copy", async () => (await snippets(attributes()))[kind]),
      boxes[index],
    ),
  );
  fill(
    panel,
    h(
      "section",
      { class: "card stack", onchange: refresh },
      h("h2", {}, t("tab.share")),
      needsSite,
      passage.element,
      h(
        "div",
        { class: "row even" },
        ...switches.map((input) => h("label", { class: "row" }, input, t(`share.${input.id}`))),
      ),
      link,
      isLocal() && h("p", { class: "notice" }, t("share.local")),
      html,
      button("share.script", async () => download("tricktable.js", await embedScript())),
      iframe,
      h("h3", {}, t("share.no-scripts")),
      h(
        "div",
        { class: "exports" },
        button("share.png", async () =>
          download(
            `tricktable-${table.step}.png`,
            await png(show(), /** @type {Step} */ (presentStep())),
          ),
        ),
        gif.make,
        button("share.markdown", async () => download("tricktable.md", await transcript())),
        copyButton("share.copy-markdown", transcript),
      ),
      gif.status,
    ),
  );
  onGame(refresh);
  table.addEventListener("stepchange", refresh);
  new MutationObserver(refresh).observe(table, { attributeFilter: ["speed", "four-colour"] });
  for (const type of ["tabchange", "languagechange"]) document.addEventListener(type, refresh);
  table.pause();
  panel.scrollIntoView({ block: "nearest" });
  return refresh();
}
