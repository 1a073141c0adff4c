import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/setup.mjs";
import { startServer } from "./server.mjs";

const program = join(root, "npm/gridtrace-web.mjs");

test("gridtrace-web serves each file of the site with its type, and no other", async (context) => {
  const { address, stop } = await startServer(process.execPath, program);
  context.after(stop);
  assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  const files = readdirSync(join(root, "dist"), { recursive: true }).filter((file) =>
    file.includes("."),
  );
  for (const path of ["?from=bookmark", ...files]) {
    const response = await fetch(address + path);
    const file = join(root, "dist", files.includes(path) ? path : "index.html");
    assert.ok(readFileSync(file).equals(Buffer.from(await response.arrayBuffer())), path);
    assert.notEqual(response.headers.get("content-type"), "application/octet-stream", path);
    assert.equal(response.headers.get("access-control-allow-origin"), "*", path);
  }
  for (const path of ["/missing", "/../package.json", "/%2e%2e/package.json", "/%"]) {
    const [response] = await once(get(address, { path }), "response");
    assert.equal(response.resume().statusCode, 404, path);
  }
  assert.equal((await fetch(address, { method: "POST" })).status, 405);
});

test("a port that is taken or no port at all is refused in words", async (context) => {
  const { address, stop } = await startServer(process.execPath, program);
  context.after(stop);
  for (const [args, gist] of [
    [["--port", new URL(address).port], /is in use/],
    [["--port", "70000"], /from 0 to 65535/],
    [["--prot", "80"], /Usage/],
  ]) {
    const { status, stderr } = spawnSync(process.execPath, [program, ...args], {
      encoding: "utf8",
      timeout: 60_000,
    });
    assert.equal(status, 2);
    assert.match(stderr, gist);
  }
});
