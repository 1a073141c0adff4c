// My code in Chromium: from Run to the first step of 8 queens, beside the same program unwatched.
// `npm run bench -- code built` takes the page as it was last built.

import { run } from "../scripts/setup.mjs";
import { launch, openApp, serve } from "../tests/browser/harness.mjs";
import { RIGHT } from "../tests/data/programs/index.mjs";
import { ask } from "../tests/unit/python.mjs";
import { percentile, printTable } from "./harness.mjs";

const TARGET_MS = 2000;

/** Presses Run. Gives the time until the verdict stands at the first step, and how much of it went on loading Python. */
function timeRun() {
  const status = document.querySelector("[role=status]");
  const began = performance.now();
  [...document.querySelectorAll("button")].find((it) => it.textContent === "Run").click();
  let loading = 0;
  return new Promise((resolve) => {
    const poll = () => {
      const time = performance.now() - began;
      if (/^(Fetching|Starting) Python/.test(status.textContent)) loading = time;
      if (/^(Not c|C)orrect/.test(status.textContent)) resolve({ time, loading });
      else requestAnimationFrame(poll);
    };
    requestAnimationFrame(poll);
  });
}

if (process.argv[2] === undefined) run("node", "scripts/build.mjs");
const [site, browser] = await Promise.all([serve(), launch()]);
try {
  const app = await openApp(browser, site, "#/queens/8?mode=code");
  const editor = app.page.getByRole("textbox", { name: "Program" });
  await editor.fill(RIGHT["leetcode-sets"].source);
  // The rest of a run is recorded after its verdict, and a Run pressed meanwhile waits for that.
  const recorded = () => app.page.locator(".my-code[data-recording=false]").waitFor();
  const first = await app.page.evaluate(timeRun);
  const { time: again } = await app.page.evaluate(timeRun);
  await recorded();
  const rows = [];
  for (const [name, { source }] of Object.entries(RIGHT)) {
    await editor.fill(`${source}\n`);
    const { time } = await app.page.evaluate(timeRun);
    const [verdict, step] = [await app.status.textContent(), await app.stepNumber()];
    if (!verdict.startsWith("Correct") || step !== 1) throw new Error(`${name}: ${verdict}`);
    await recorded();
    const began = performance.now();
    await ask("run", source, 8);
    const plain = performance.now() - began;
    rows.push({ Program: name, "To the first step, ms": time, "÷ one plain run": time / plain });
  }
  printTable("From Run to the first step of 8 queens, once Python is loaded", rows);
  const times = rows.map((row) => row["To the first step, ms"]);
  const quick = times.filter((time) => time <= TARGET_MS).length;
  console.log(
    `Median ${Math.round(percentile(times, 0.5))} ms; ${quick} of ${rows.length} within ${TARGET_MS} ms.`,
  );
  console.log(
    `The first Run took ${Math.round(first.time - first.loading)} ms, after ${Math.round(first.loading)} ms to fetch and start Python.`,
  );
  console.log(`Another, pressed the moment that its verdict came, took ${Math.round(again)} ms.`);
} finally {
  await browser.close();
  site.close();
}
