// `npm test` sets up, builds and runs every test.
// `npm test -- WORD…` runs only the JavaScript test files whose path has one of the words.

import { readFileSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import {
  attemptAside,
  buildForTests,
  cargoTarget,
  findFirefox,
  findProgram,
  installChromium,
  installPackages,
  root,
  run,
  runAside,
} from "./setup.mjs";

const YIELDING = findProgram("nice") ? ["nice"] : [];

const words = process.argv.slice(2);
const files = readdirSync(join(root, "tests"), { recursive: true })
  .map((file) => join("tests", file))
  .filter((file) => file.endsWith(".test.mjs"))
  .filter((file) => words.length === 0 || words.some((word) => file.includes(word)))
  .sort();
if (files.length === 0) {
  console.error(`No test file has ${words.join(" or ")} in its path.`);
  process.exit(2);
}

installPackages();
process.env.CHROMIUM = await installChromium();
const firefox = findFirefox();
if (firefox) process.env.FIREFOX = firefox;
else console.log("No Firefox was found, so the page is tested in Chromium alone.");

run("node", "scripts/package.mjs");
buildForTests();

// The browser tests spend much of their time waiting, and the Rust tests fill those gaps.
const rust = words.length > 0 || attemptAside(...YIELDING, "cargo", "test", "--no-fail-fast");
const runner = ["--import", "tsx", "--test", `--test-concurrency=${availableParallelism()}`];
const report = join(cargoTarget, "javascript-tests.txt");
const reporters = ["stdout", report].flatMap((to) => [
  "--test-reporter=spec",
  `--test-reporter-destination=${to}`,
]);
const javaScript = runAside("node", ...runner, ...reporters, ...files);
const suites = {
  JavaScript: await javaScript.then(
    () => true,
    () => false,
  ),
  Rust: await rust,
};
// Rust's long report may come last, and would bury these.
if (!suites.JavaScript) console.error(readFileSync(report, "utf8").split("failing tests:")[1]);
for (const [name, passed] of Object.entries(suites)) {
  if (passed) continue;
  console.error(`Some ${name} tests failed.`);
  process.exitCode = 1;
}
