// The packing of the embed's wasm.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import packed, { size } from "#build/small/packed.js";
import { compress, expand } from "../../www/engine/codec.js";

test("the embed's wasm unpacks exactly, from less than gzip would take", async () => {
  const wasm = readFileSync(new URL(import.meta.resolve("#build/small/engine_bg.wasm")));
  assert.ok(wasm.equals(await expand(packed, size)));
  assert.ok(atob(packed).length < 0.8 * gzipSync(wasm, { level: 9 }).length);
});

test("any bytes come back, however well or badly they are guessed", async () => {
  const noise = createHash("shake256", { outputLength: 20_000 }).digest();
  const surprises = Buffer.concat([Buffer.alloc(9000), Buffer.alloc(9000, 255), Buffer.of(0)]);
  for (const bytes of [Buffer.alloc(0), Buffer.of(255), noise, surprises]) {
    assert.ok(bytes.equals(await expand(await compress(bytes), bytes.length)));
  }
});
