// `npm test` sets up, builds and runs every test.
// `npm test -- WORD…` runs only the JavaScript test files whose path has one of the words.

import { readdirSync } from "node:fs";
import { join, sep } from "node:path";
import {
  attemptAside,
  buildForTests,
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
  .map((file) => `tests/${file.replaceAll(sep, "/")}`)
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

const isForBrowser = (file) => file.startsWith("tests/browser/");
const [inBrowser, inNode] = [files.filter(isForBrowser), files.filter((it) => !isForBrowser(it))];

// The browser tests spend much of their time waiting, and the others fill those gaps.
async function testWithoutBrowser() {
  const runner = ["--import", "tsx", "--test", "--test-reporter=spec"];
  const node = inNode.length === 0 || (await attemptAside("node", ...runner, ...inNode));
  const cargo = [...YIELDING, "cargo", "test", "--quiet", "--no-fail-fast"];
  return { Node: node, Rust: words.length > 0 || (await attemptAside(...cargo)) };
}
const [browser, others] = await Promise.all([
  inBrowser.length === 0 ||
    runAside("playwright", "test", ...inBrowser).then(
      () => true,
      () => false,
    ),
  testWithoutBrowser(),
]);
for (const [name, passed] of Object.entries({ browser, ...others })) {
  if (passed) continue;
  console.error(`Some ${name} tests failed.`);
  process.exitCode = 1;
}
