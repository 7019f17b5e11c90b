import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const embed = readFileSync("dist/tricktable.js");
// Compressors end their blocks in different places, which here can cost 1,000 bytes.
const packed = { zlib: gzipSync(embed), gzip: spawnSync("gzip", { input: embed }).stdout };

for (const [name, bytes] of Object.entries(packed)) {
  test(`the embed is at most 64,000 bytes by ${name}`, { skip: !bytes && `no ${name}` }, () => {
    assert.ok(bytes.length <= 64_000, `It is ${bytes.length} bytes`);
  });
}
