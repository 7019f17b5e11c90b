import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

test("the embed is at most 64,000 bytes gzipped", () => {
  const { length } = gzipSync(readFileSync("dist/tricktable.js"));
  assert.ok(length <= 64_000, `It is ${length} bytes`);
});
