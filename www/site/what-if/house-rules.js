// The panel of house rules.

import { fault } from "../../engine/options.js";
import { fill, h } from "../dom.js";
import { askNow } from "../engine.js";
import { orFault } from "../faults.js";
import { asked, played } from "../game.js";
import { changedRules, ownRules } from "../rules.js";
import { button, choicesOf, offer } from "../widgets.js";
import { t } from "../words.js";
import { alterKeepingPicks } from "./changes.js";

/** @import { Description } from "../../engine/types.js" */

/** @param {Description["rules"]} wanted */
function setRules(wanted) {
  const changed = changedRules(wanted);
  // A text that has rules of its own is overruled only by some that are spelt out.
  const usual = `${wanted[0].name}:${wanted[0].value}`;
  const rules = changed === ownRules(asked.value) ? null : changed || usual;
  const roles = orFault(() =>
    askNow({ deal: asked.value.deal, game: asked.value.game, rules }, (options) =>
      options.describe(),
    ),
  ).value?.roles;
  // A deck can be dealt to any table, but hands are for the players that they name.
  if (!roles) throw fault("what-if.fixed-table");
  const isSameTable = roles.length === played.value?.about.roles.length;
  alterKeepingPicks({ rules, ...(!isSameTable && { strategies: null, names: null, seat: null }) });
}

/**
 * @param {(render: () => void) => void} follow Keeps some controls in step with the game.
 * @param {(change: () => void) => void} attempt
 */
export function houseRules(follow, attempt) {
  const [presets, choices] = [h("div", { class: "row even" }), h("div", { class: "lineup" })];
  const panel = h(
    "div",
    { id: "house-rules", class: "stack" },
    h("h3", {}, t("what-if.rules")),
    presets,
    h("details", {}, h("summary", {}, t("what-if.rules.each")), choices),
  );
  follow(() => {
    const [about, focused] = [played.value?.about, document.activeElement?.id];
    panel.hidden = !about?.rules.length;
    if (!about) return;
    const presetButtons = about.presets.map(({ name, rules, isChosen }) => {
      const choose = () => setRules(askNow({ rules }, (options) => options.describe()).rules);
      const attributes = { id: `preset-${name}`, "aria-pressed": `${isChosen}` };
      return button(`preset.${name}`, () => attempt(choose), attributes);
    });
    const rows = about.rules.map(({ name, value, values }) => {
      const select = offer(
        h("select", { id: `rule-${name}` }),
        choicesOf(`house.${name}`, values),
        value,
      );
      const wanted = () =>
        about.rules.map((rule) => (rule.name === name ? { ...rule, value: select.value } : rule));
      select.onchange = () => attempt(() => setRules(wanted()));
      return h("label", {}, t(`what-if.rule.${name}`), select);
    });
    fill(presets, ...presetButtons);
    fill(choices, ...rows);
    if (focused) panel.querySelector(/** @type {"select"} */ (`#${focused}`))?.focus();
  });
  return panel;
}
