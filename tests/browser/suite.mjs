// The fixtures of the browser tests.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test as base } from "@playwright/test";
import { root } from "../../scripts/setup.mjs";
import { openApp } from "./harness.mjs";

/** The host that playwright.config.js has started. */
export const site = { url: process.env.GRIDTRACE_SITE, folder: join(root, "dist") };
/** The worker's browser, while a test runs. */
export let browser;

/** Every profile that a test opens is closed after it. */
export const test = base.extend({
  profiles: [
    async ({ browser: own }, use) => {
      browser = own;
      await use();
      await Promise.all(own.contexts().map((context) => context.close()));
    },
    { auto: true },
  ],
});

/** A test that opens `hash` in a fresh profile, and fails if the page logs an error. */
export function inApp(name, hash, body, options) {
  test(name, async () => {
    const app = await openApp(browser, site, hash, options);
    await body(app);
    assert.deepEqual(app.errors, []);
  });
}
