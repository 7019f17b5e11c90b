// Runs the examples in the docs. In a `js` block, `value; // → expected` is checked. In a `console`
// block, each `$ ` line is run and must print the lines after it, where `…` stands for any lines.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { blocks, PAGES, read } from "../support/docs.js";

test("the API's examples give what they say", async () => {
  const code = blocks("docs/api.md", "js").join("\n");
  const checked = code.replace(/^(.+); \/\/ → (.+)$/gm, "assert.deepEqual($1, $2);");
  assert.ok(checked.match(/assert/g).length > 8);
  writeFileSync("build/api-examples.js", `import assert from "node:assert/strict";\n${checked}`);
  await import(pathToFileURL("build/api-examples.js"));
});

for (const page of PAGES.filter((page) => blocks(page, "console").length)) {
  test(`the commands in ${page} print what it says`, (t) => {
    const cwd = mkdtempSync(join(tmpdir(), "tricktable-"));
    t.after(() => rmSync(cwd, { recursive: true }));
    const env = { PATH: resolve("target/debug") + delimiter + process.env.PATH };
    for (const example of blocks(page, "console").flatMap((block) =>
      block.split(/^\$ /m).slice(1),
    )) {
      const [command, ...lines] = example.trimEnd().split("\n");
      const { stdout } = spawnSync("sh", ["-c", `exec 2>&1; ${command}`], {
        cwd,
        env,
        encoding: "utf8",
      });
      const pattern = lines.map((line) =>
        line === "…"
          ? "(.*\n)*"
          : `${line.replace(/[^\w\s]/g, (mark) => `[\\u{${mark.codePointAt(0).toString(16)}}]`)}\n`,
      );
      assert.match(
        stdout,
        new RegExp(`^${pattern.join("")}\n*$`, "u"),
        `${command} printed:\n${stdout}`,
      );
    }
  });
}

test("every link between the docs leads somewhere", () => {
  const anchorsOf = (page) =>
    [...read(page).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(
      ([link, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor))
          ? []
          : `${page}: ${link}`;
      },
    ),
  );
  assert.deepEqual(broken, []);
});
