import locales from "#build/locales/table.js";
import { isFault, withOptions } from "../engine/options.js";
import inks from "../scene/inks.css";
import { language } from "../words/language.js";
import { BaseElement, html, styler } from "./dom.js";
import { cardCalled } from "./lesson.js";
import { sharedEngine } from "./shared-engine.js";
import { languagesOf } from "./surroundings.js";

/** @import { CardView } from "../engine/types.js" */

const style = styler(inks);

/** Each game's cards.
 * @type {Map<string, CardView[]>} */
const packs = new Map();

/** @param {string} game */
async function packOf(game) {
  const engine = await sharedEngine.start().catch(() => {});
  try {
    if (engine && !packs.has(game))
      packs.set(
        game,
        withOptions(engine, { game: game || null }, (options) => options.show().cards),
      );
  } catch (thrown) {
    if (!isFault(thrown)) throw thrown;
  }
  return packs.get(game) ?? [];
}

/** Small cards in a line of prose. Whatever is not a card stays as it was written. */
export class TrickCard extends BaseElement {
  static observedAttributes = ["game", "four-colour"];

  #root = this.attachShadow({ mode: "open" });
  #edits = new MutationObserver(() => this.#draw());

  connectedCallback() {
    style(this.#root);
    if (!this.#root.firstChild) this.#root.append(html("slot"));
    this.#edits.observe(this, { childList: true, characterData: true, subtree: true });
    this.#edits.observe(this.ownerDocument, { attributeFilter: ["lang"], subtree: true });
    this.#draw();
  }

  disconnectedCallback() {
    this.#edits.disconnect();
  }

  attributeChangedCallback() {
    this.#draw();
  }

  async #draw() {
    const pack = await packOf(this.getAttribute("game") ?? "");
    const words = language(locales, languagesOf(this));
    const pieces = `${this.textContent}`.split(/([\s,，、]+)/).map((piece) => {
      const card = cardCalled(pack, piece);
      if (!card) return piece;
      const [{ index, suit }, text] = [card, words.word(card.label)];
      const rank = +index ? index : { code: `rank.${index}` };
      const name = suit[1]
        ? text
        : words.text("card.name", { rank, suit: { code: `suit.${suit}` } });
      return html(
        "b",
        { class: `chip ${suit}`, part: "card", role: "img", "aria-label": name },
        text,
      );
    });
    const look = this.hasAttribute("four-colour") ? "four-colour" : "";
    this.#root.replaceChildren(html("span", { class: look }, ...pieces));
  }
}
