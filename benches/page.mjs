// The built page in Chromium: its first step, its memory over a long run, its top speed beside the
// native iterator's, and its frame rate in the opening runs and on a large board.

import { execFileSync } from "node:child_process";
import { run } from "../scripts/setup.mjs";
import { launch, openApp, serve } from "../tests/browser/harness.mjs";
import { nativeProgram, percentile, printTable } from "./harness.mjs";
import { frameGaps, instrument, megabytes, playTo } from "./page/probes.mjs";

const QUEENS = "#/queens/14?strategy=textbook";
const LONG_RUN = 100_000_000;

/** From the click to the frame after the one that shows the step. */
function firstStep(app) {
  return app.button("Step").evaluate(async (button) => {
    const start = performance.now();
    button.click();
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });
}

async function setSpeed(app, speed) {
  const { page } = app;
  await app.press("Code");
  await page.getByLabel("Stop at each solution").uncheck();
  await app.press(app.hash.includes("queens") ? "Tree" : "Code");
  await page.getByRole("slider", { name: "Speed" }).fill(String(speed));
}

async function longRun(open) {
  const app = await open(QUEENS);
  const first = await firstStep(app);
  await setSpeed(app, 100);
  await playTo(app, 1_000_000);
  const early = await megabytes(app);
  await app.page.evaluate(() => (window.longTasks.length = 0));
  const rate = await playTo(app, LONG_RUN);
  const longTasks = await app.page.evaluate(() => window.longTasks);
  const late = await megabytes(app);
  await app.page.close();
  const native = Number(execFileSync(nativeProgram("steps"), ["14", String(LONG_RUN)]));
  printTable("N = 14, textbook, in the page", [
    { Measure: "First step, ms", Measured: first, Target: "at most 100" },
    { Measure: "Memory after a million steps, MB", Measured: early },
    { Measure: "Memory after 100 million, MB", Measured: late, Target: "at most 64 more" },
    { Measure: "Page at top speed, million steps a second", Measured: rate / 1e6 },
    { Measure: "Native iterator, million steps a second", Measured: native / 1e6 },
    { Measure: "Page ÷ native", Measured: rate / native, Target: "at least 0.25" },
    { Measure: "Tasks over 50 ms", Measured: longTasks.length, Target: "0" },
  ]);
}

const rateOf = (gaps) => (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);

/** Fifteen seconds take in the whole of a graded puzzle's run, with its celebration. */
async function openingRuns(open) {
  const rows = [];
  for (const hash of ["#/slitherlink", "#/stars", "#/queens/8"]) {
    const app = await open(hash);
    await app.shows(/to a solution/);
    const paused = rateOf(await frameGaps(app, 1000));
    await app.press("Play");
    const fps = rateOf(await frameGaps(app, 15_000));
    rows.push({ Run: hash, "Frames a second": fps, "÷ paused": fps / paused });
    await app.page.close();
  }
  printTable("The opening runs", rows);
}

async function largeBoard(open) {
  const request = [
    "slitherlink",
    "generate",
    "50x50",
    "--grade",
    "hard",
    "--seed",
    "1",
    "--to",
    "puzzlink",
  ];
  const route = String(execFileSync(nativeProgram("gridtrace"), request))
    .trim()
    .split("slither/")[1];
  const rows = [];
  for (const [strategy, speed] of [
    ["paused"],
    ["human", 20],
    ["human", 50],
    ["textbook", 50],
    ["textbook", 100],
  ]) {
    const app = await open(`#/slitherlink/${route}?strategy=${strategy}&step=1500`);
    await app.page.locator(".verdict .grade").waitFor();
    if (speed) await setSpeed(app, speed);
    const pace = speed && (await app.page.locator(".speed .caption").textContent());
    if (speed) await app.press("Play");
    const gaps = await frameGaps(app, 4000);
    const fps = rateOf(gaps);
    rows.push({
      Playback: speed ? `${strategy}, ${pace.toLowerCase()}` : strategy,
      "Frames a second": fps,
      "÷ paused": fps / (rows[0]?.["Frames a second"] ?? fps),
      "95th percentile gap, ms": percentile(gaps, 0.95),
    });
    await app.page.close();
  }
  printTable("Playback on a 50×50 board, from step 1,500", rows);
}

run("node", "scripts/build.mjs");
nativeProgram("steps");
const [site, browser] = await Promise.all([serve(), launch()]);
const open = (hash) =>
  openApp(browser, site, hash, { script: instrument, reducedMotion: "no-preference" });
await openingRuns(open);
await longRun(open);
await largeBoard(open);
await browser.close();
site.close();
