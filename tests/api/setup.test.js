// What a new computer meets first.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { findBrowser } from "../../scripts/lib/browsers.js";
import { write } from "../../scripts/lib/shell.js";

const folder = mkdtempSync(join(tmpdir(), "tricktable-"));
after(() => rmSync(folder, { recursive: true }));

test("browsers are found where Windows installs them", {
  skip: process.platform === "darwin",
}, () => {
  const env = { PROGRAMFILES: join(folder, "all"), LOCALAPPDATA: join(folder, "mine") };
  const chrome = join(env.LOCALAPPDATA, "Google/Chrome/Application/chrome.exe");
  const firefox = join(env.PROGRAMFILES, "Mozilla Firefox/firefox.exe");
  for (const path of [chrome, firefox]) write(path, "");
  assert.deepEqual([findBrowser("chromium", env), findBrowser("firefox", env)], [chrome, firefox]);
});

test("with no Rust at all, the advice is to install Rust", () => {
  const script = `await (await import("./scripts/lib/setup.js")).rustEnvironment()`;
  const { stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", script], {
    env: { PATH: folder, XDG_CACHE_HOME: folder },
    encoding: "utf8",
  });
  assert.match(stderr, /needs Rust\. Install it from/);
});
