// The core paths in Safari's engine.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { NEEDED } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/server.js";
import { ARTICLE_READ, readArticle, saveArticle } from "../support/article.js";
import { SAMPLE, SAMPLE_LINE } from "../support/decks.js";
import { eventually, launchWebKit } from "../support/webkit.js";

describe("WebKit", { skip: !NEEDED.includes("webkit") && "WebKitGTK needs Linux" }, () => {
  let browser;
  let server;
  before(async () => {
    [browser, server] = await Promise.all([launchWebKit(), serve("dist")]);
  });
  after(() => Promise.all([browser.close(), server.close()]));

  test("the manual's article works from disk", async () => {
    await browser.goto(saveArticle("webkit"));
    assert.deepEqual(await browser.evaluate(readArticle), ARTICLE_READ);
  });

  test("a table in a centred box has a size, cannot be selected, and plays to the end", async () => {
    await browser.goto(saveArticle("webkit"));
    const seen = await browser.evaluate(async (deal) => {
      document.body.innerHTML = `<div style="display:grid;place-items:center"><trick-table speed="100">${deal}</trick-table></div>`;
      const table = document.querySelector("trick-table");
      await table.ready;
      table.play();
      await new Promise((resolve) => table.addEventListener("ended", resolve));
      const { webkitUserSelect } = getComputedStyle(table.shadowRoot.querySelector(".scene"));
      return [table.offsetWidth > 590, webkitUserSelect, table.step];
    }, SAMPLE);
    assert.deepEqual(seen, [true, "none", "end"]);
  });

  test("the site judges its sample, and survives more steps than Safari allows history writes", async () => {
    await browser.goto(server.url);
    const line = () => document.querySelector("#judge-line").textContent;
    assert.equal(await eventually(() => browser.evaluate(line)), SAMPLE_LINE);
    const errors = await browser.evaluate(async () => {
      const [table, errors] = [document.querySelector("#table"), []];
      addEventListener("error", ({ message }) => errors.push(message));
      addEventListener("unhandledrejection", ({ reason }) => errors.push(`${reason}`));
      table.pause();
      for (const { id } of table.show.steps) {
        table.step = id;
        await new Promise((resolve) => setTimeout(resolve));
      }
      return errors;
    });
    assert.deepEqual(errors, []);
  });

  test("a table that shrinks to fit a phone's height keeps its shape", async () => {
    await browser.resize(450, 660);
    await browser.goto(server.url);
    const shape = () => {
      const scene = document.querySelector("#table").shadowRoot.querySelector(".scene");
      const { width, height } = scene.querySelector(".floor").getBoundingClientRect();
      const ratio = scene.style.getPropertyValue("--ratio");
      return {
        isShrunk: width < scene.clientWidth - 20,
        stretch: Math.round((100 * width) / height / ratio),
      };
    };
    assert.deepEqual(await eventually(() => browser.evaluate(shape)), {
      isShrunk: true,
      stretch: 100,
    });
  });
});
