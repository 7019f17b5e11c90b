// The settings of an experiment.

import { fill, h } from "../dom.js";
import { strategyChoices } from "../strategy/names.js";
import { choicesOf, field, offer } from "../widgets.js";
import { speak, t } from "../words.js";
import { lineup } from "./questions.js";

/** @import { Arg } from "../../words/language.js" */
/** @import { Plan } from "./questions.js" */

const TYPED_NUMBER = "[0-9０-９][0-9０-９,，._ e]*[kKmM万亿]?";

/** A number as people type it: "100,000", "1 000 000", "1e6", "100.000", "10k" or "10万".
 * @param {string} text */
function typedNumber(text) {
  const plain = text.normalize("NFKC").trim();
  const digits = plain.replace(
    /^\d{1,3}(\.\d{3})+$/.test(plain) ? /\./g : /(?<=\d)[\s,_](?=\d{3})/g,
    "",
  );
  return Number(
    digits.replace(/k/i, "e3").replace(/m/i, "e6").replace("万", "e4").replace("亿", "e8") || NaN,
  );
}

/** @param {(game: Plan["game"]) => Arg[]} rolesOf */
export function planForm(rolesOf) {
  /** @param {string} id
   * @param {string} family
   * @param {string[]} values */
  const select = (id, family, values) => offer(h("select", { id }), choicesOf(family, values));
  const game = select("lab-game", "game", ["hearts", "high-card"]);
  const aim = select("lab-aim", "lab.aim", ["more", "fewer"]);
  const deals = h("input", {
    id: "lab-deals",
    required: true,
    pattern: TYPED_NUMBER,
    inputmode: "numeric",
    autocomplete: "off",
  });
  const seed = h("input", {
    id: "lab-seed",
    pattern: TYPED_NUMBER,
    inputmode: "numeric",
    autocomplete: "off",
    value: 0,
  });
  const compares = h("input", { type: "checkbox", id: "lab-compare" });
  const seats = h("table", { class: "seats" });

  /** @param {string} side */
  const chosen = (side) =>
    [...seats.querySelectorAll("select")]
      .filter(({ name }) => name === side)
      .map(({ value }) => value);

  /** @returns {Plan} */
  const read = () => ({
    game: /** @type {Plan["game"]} */ (game.value),
    strategies: chosen("A"),
    versus: compares.checked && chosen("B").length ? chosen("B") : undefined,
    deals: typedNumber(deals.value),
    seed: typedNumber(seed.value || "0"),
    aim: /** @type {Plan["aim"]} */ (aim.value),
  });

  /** @param {Pick<Plan, "game" | "strategies" | "versus">} plan */
  function showSeats(plan) {
    const sides = Object.entries({ A: plan.strategies, ...(plan.versus && { B: plan.versus }) });
    const heads = sides.map(([side]) =>
      h(
        "th",
        { id: `side-${side}`, scope: "col" },
        t(plan.versus ? `lab.${side}` : "lab.strategy"),
      ),
    );
    const rows = rolesOf(plan.game).map((role, seat) => {
      const cells = sides.map(([side, names]) => {
        const control = h("select", {
          name: side,
          id: `lab-${side}${seat}`,
          "aria-labelledby": `role-${seat} side-${side}`,
        });
        return h("td", {}, offer(control, strategyChoices(), names[seat]));
      });
      return h("tr", {}, speak(h("th", { id: `role-${seat}`, scope: "row" }), [role]), ...cells);
    });
    fill(seats, h("tr", {}, h("th", { scope: "col" }, t("share.seat")), ...heads), ...rows);
  }

  /** @param {boolean} isNewGame */
  function rearrange(isNewGame) {
    const plan = read();
    const usual = lineup({ game: plan.game });
    showSeats({
      game: plan.game,
      strategies: isNewGame ? usual : plan.strategies,
      versus: compares.checked ? usual : undefined,
    });
  }
  game.onchange = () => rearrange(true);
  compares.onchange = () => rearrange(false);

  return {
    read,
    aim,
    /** @param {Omit<Plan, "seed"> & { seed?: number }} plan */
    write(plan) {
      seed.value = `${plan.seed ?? seed.value}`;
      [game.value, aim.value, deals.value] = [plan.game, plan.aim, plan.deals.toLocaleString("en")];
      compares.checked = !!plan.versus;
      showSeats(plan);
    },
    parts: [
      h(
        "div",
        { class: "row even" },
        field({ code: "site.game" }, game),
        field({ code: "lab.aim" }, aim),
      ),
      h(
        "div",
        { class: "row even" },
        field({ code: "lab.deals" }, deals),
        field({ code: "site.seed" }, seed),
      ),
      seats,
      h("label", { class: "row" }, compares, t("lab.compare")),
    ],
  };
}
