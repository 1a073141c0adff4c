import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { cargoTarget } from "./scripts/setup.mjs";
import { CHROMIUM } from "./tests/browser/harness.mjs";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: join(cargoTarget, "browser-tests"),
  fullyParallel: true,
  workers: availableParallelism(),
  timeout: 240_000,
  reporter: "dot",
  webServer: {
    command: "node tests/browser/serve.mjs",
    wait: { stdout: /(?<gridtrace_site>http:\S+)/ },
  },
  use: { launchOptions: CHROMIUM },
});
