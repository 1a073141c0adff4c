// One server and one browser for a file of tests.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, openApp, serve } from "./harness.mjs";

export const [site, browser] = await Promise.all([serve(), launch()]);
after(async () => {
  await browser.close();
  site.close();
});

/** A test that opens `hash` in a fresh profile, and fails if the page logs an error. */
export function inApp(name, hash, body, options) {
  test(name, async () => {
    const app = await openApp(browser, site, hash, options);
    try {
      await body(app);
      assert.deepEqual(app.errors, []);
    } finally {
      await app.page.context().close();
    }
  });
}
