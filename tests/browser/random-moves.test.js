import assert from "node:assert/strict";
import { test } from "node:test";
import { init, shuffle } from "tricktable";
import { openSite } from "../support/browser.js";

await init();

test("after a thousand random moves, the table matches a fresh one at that step", async (t) => {
  const page = await openSite(t, { tab: "what-if", reducedMotion: "no-preference" });
  const texts = [1, 2, 3].flatMap((seed) => [
    shuffle({ seed, count: seed }),
    shuffle({ game: "high-card", seed }),
  ]);
  await page.evaluate(
    (texts) => {
      let state = 181;
      const any = (items) => {
        state = (state * 48271) % 2147483647;
        return items[state % items.length];
      };
      const table = document.querySelector("#table");
      const change = (selector, value, type) => {
        const control = document.querySelector(selector);
        control.value = value;
        control.dispatchEvent(new Event(type, { bubbles: true }));
      };
      const press = () =>
        any([...table.shadowRoot.querySelectorAll("[data-card]")]).dispatchEvent(
          new MouseEvent("click", { bubbles: true }),
        );
      const moves = [
        () => table.setAttribute("step", any(table.show.steps).id),
        () => table.next(),
        () => table.previous(),
        () => table.play(),
        () => table.setAttribute("speed", any([0.5, 4, 100])),
        () => table.style.setProperty("width", `${any([330, 480, 640])}px`),
        () => change("#deal", any([...texts, "TS QC oops"]), "input"),
        () => change("#language", any(["en", "zh"]), "change"),
        press,
        press,
      ];
      window.move = async (count) => {
        for (let move = 0; move < count; move++) {
          any(moves)();
          if (any([true, false, false])) await new Promise(requestAnimationFrame);
        }
      };
    },
    [...texts],
  );

  for (let round = 0; round < 5; round++) {
    await page.evaluate(() => window.move(200));
    const [worn, fresh] = await page.evaluate(async () => {
      const table = document.querySelector("#table");
      await new Promise((resolve) => setTimeout(resolve, 100));
      table.pause();
      table.overlay = undefined;
      const fresh = table.cloneNode();
      fresh.removeAttribute("autoplay");
      fresh.show = table.show;
      fresh.removeAttribute("id");
      fresh.setAttribute("step", table.step);
      table.after(fresh);
      await fresh.ready;
      // Longer than any move takes, so that one which was left running would show.
      await new Promise((resolve) => setTimeout(resolve, 800));
      const describe = (node) => {
        const traits = [...node.attributes].filter(({ name }) => name !== "style");
        const styles = [...node.style].map((name) => name + node.style.getPropertyValue(name));
        const drawing = node.style.display === "none" ? "" : node.innerHTML;
        return [...traits.map(({ name, value }) => name + value), ...styles].sort() + drawing;
      };
      const picture = ({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll(".floor > *, [aria-live], [part=error]")]
          .map(describe)
          .sort();
      const pictures = [picture(table), picture(fresh)];
      fresh.remove();
      for (const tab of ["watch", "what-if"]) document.querySelector(`#tab-${tab}`).click();
      return pictures;
    });
    assert.ok(worn.length > 55);
    assert.deepEqual(worn, fresh);
  }
});
