import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

// The embed misses its target, as docs/figures.md says. This only catches further growth.
test("the embed has not grown past 212,000 bytes gzipped", () => {
  const { length } = gzipSync(readFileSync("dist/tricktable.js"));
  assert.ok(length <= 212_000, `It is ${length} bytes`);
});
