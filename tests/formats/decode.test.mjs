// The page decodes dropped files as the command line does: both are held to the same cases.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "@playwright/test";
import { build } from "vite";
import { readRecords } from "../../benches/harness.mjs";
import { findChromium, root } from "../../scripts/setup.mjs";

test("a file is UTF-8, unless a byte order mark says otherwise", async (context) => {
  const lib = { entry: join(root, "www/platform/decode.ts"), name: "decode", formats: ["iife"] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { lib, write: false },
  });
  const browser = await chromium.launch({ executablePath: findChromium() });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });

  for (const { encoding, text, base64 } of readRecords(join(root, "tests/data/encodings.jsonl"))) {
    const bytes = [...Buffer.from(base64, "base64")];
    const decoded = await page.evaluate(
      (list) => window.decode.readText(new File([Uint8Array.from(list)], "grid.txt")),
      bytes,
    );
    assert.equal(decoded, text, encoding);
  }
});
