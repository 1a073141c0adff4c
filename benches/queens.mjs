// N-Queens: the counter and the iterator beside plain recursion, and the gallery.
// `npm run bench -- queens` runs every part; add the name of one in `parts` for that alone.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { run } from "../scripts/setup.mjs";
import { launch, openApp, serve } from "../tests/browser/harness.mjs";
import {
  finish,
  loadWasm,
  mean,
  nativeProgram,
  percentile,
  printTable,
  sum,
  timeProgram,
} from "./harness.mjs";
import { compareBlocked } from "./queens/blocked.mjs";

const TURNS = 15;

/** The least of a few runs, which is the one that was disturbed least. */
const best = (runs, measure) => Math.min(...Array.from({ length: runs }, measure));

/** Gives the CPU seconds of a function of benches/native, having checked its answer. */
function timeNative(program, what, size, expected) {
  const { answer, seconds } = JSON.parse(timeProgram(program, [what, size]).stdout);
  assert.equal(answer, expected);
  return seconds;
}

async function compareCounters() {
  const [program, engine] = [nativeProgram("queens"), await loadWasm()];
  const rows = [16, 17].flatMap((size) => {
    const { answer, seconds } = JSON.parse(timeProgram(program, ["three-masks", size]).stdout);
    const timeWasm = () => {
      const before = process.cpuUsage();
      assert.equal(finish(engine.countQueensShard(String(size), 1, 1)).digits, answer);
      return process.cpuUsage(before).user / 1e6;
    };
    const turns = Array.from({ length: TURNS }, () => ({
      native: timeNative(program, "count", size, answer),
      wasm: timeWasm(),
    }));
    // On a shared machine the counter has slow spells that the baseline hardly shows.
    return Object.entries({ native: 30, wasm: 15 }).map(([build, target]) => {
      const times = turns.map((turn) => turn[build]);
      return {
        N: size,
        build,
        "three masks, s": seconds,
        "best, s": Math.min(...times),
        "× at best": seconds / Math.min(...times),
        "× at the median": seconds / percentile(times, 0.5),
        target,
      };
    });
  });
  printTable("Counting N-Queens on one thread, CPU time", rows);
}

/** N = 19 and 20 are estimated from shards, each of which takes its turn with a whole N = 18. */
function compareSizes() {
  const program = nativeProgram("gridtrace");
  const shards = { 18: 1, 19: 23, 20: 53 };
  const time = (size, turn) => {
    const shard = `${1 + ((7 * turn) % shards[size])}/${shards[size]}`;
    const args = ["queens", "count", size, "--threads", 1, "--shard", shard];
    return (timeProgram(program, args).cpu * shards[size]) / 1000;
  };
  const sizes = Object.keys(shards);
  const turns = Array.from({ length: 6 }, (_, turn) => sizes.map((size) => time(size, turn)));
  const total = (index) => sum(turns.map((turn) => turn[index]));
  printTable(
    "How a count grows, CPU time on one thread",
    sizes.map((size, index) => ({
      N: size,
      "mean, s": total(index) / turns.length,
      "× N = 18 (target 70 at most)": total(index) / total(0),
    })),
  );
}

/** In MB, where the system tells. */
async function peakMemory(program, args) {
  const child = spawn(program, args, { stdio: "ignore" });
  let peak;
  while (child.exitCode === null && process.platform === "linux") {
    const kilobytes = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1];
    if (kilobytes) peak = kilobytes / 1000;
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
  return peak;
}

async function compareThreads() {
  const [program, rows] = [nativeProgram("gridtrace"), []];
  for (const size of [16, 17, 18]) {
    const args = (threads) => ["queens", "count", size, "--threads", threads];
    // Taking turns exposes both to the same drift in the machine's speed.
    const turns = Array.from({ length: size < 18 ? TURNS : 5 }, () =>
      [1, 2].map((threads) => timeProgram(program, args(threads))),
    );
    const one = mean(turns.map(([single]) => single.wall));
    const two = mean(turns.map(([, pair]) => pair.wall));
    rows.push({
      N: size,
      "one thread, ms": one,
      "two, ms": two,
      "× (target 1.8)": one / two,
      "cores kept busy": mean(turns.map(([, pair]) => pair.cpu)) / two,
      "memory, MB (target 64)": await peakMemory(program, args(2)),
    });
  }
  printTable("gridtrace queens count, wall time", rows);
}

function noteLongTasks() {
  globalThis.longest = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries())
      globalThis.longest = Math.max(globalThis.longest, duration);
  }).observe({ type: "longtask" });
}

/** Gives the longest task since it was last asked. The browser reports none under 50 ms. */
async function longestTask(app) {
  await app.frames();
  const longest = await app.page.evaluate(() => [globalThis.longest, (globalThis.longest = 0)][0]);
  return longest || "under 50";
}

async function scrollGallery(app) {
  await app.page.locator(".gallery").evaluate(async (gallery) => {
    gallery.scrollIntoView();
    for (let frame = 0; frame <= 240; frame++) {
      gallery.scrollTop = (gallery.scrollHeight * frame) / 240;
      await new Promise(requestAnimationFrame);
    }
  });
  return longestTask(app);
}

async function measureGallery() {
  run("node", "scripts/build.mjs");
  const [site, browser] = await Promise.all([serve(), launch()]);
  const app = await openApp(browser, site, "#/queens/12", { script: noteLongTasks });
  await app.press("Gallery", "Find all");
  await app.says(/14,200/);
  await longestTask(app);
  const inOrder = await scrollGallery(app);
  await app.page.getByLabel("Group by symmetry").check();
  await app.page.getByText("1,787 classes").waitFor();
  const grouped = await scrollGallery(app);
  await browser.close();
  site.close();
  printTable("Scrolling the 14,200 solutions of N = 12: longest task, ms (target 50)", [
    { "in order": inOrder, "grouped by symmetry": grouped },
  ]);
}

async function compareSteps() {
  const program = nativeProgram("queens");
  // Squares tried, queens lifted and solutions, for N = 12.
  const steps = 10_103_868 + 856_188 + 14_200;
  const time = (what) => best(5, () => timeNative(program, what, 12, "14200"));
  const [recursion, iterator] = [time("recursion"), time("iterator")];
  printTable("The textbook search of N = 12, native CPU time", [
    {
      "plain recursion, ms": recursion * 1000,
      "iterator of steps, ms": iterator * 1000,
      "× (target 10 at most)": iterator / recursion,
      "million steps a second": steps / iterator / 1e6,
    },
  ]);
}

const parts = {
  count: compareCounters,
  growth: compareSizes,
  threads: compareThreads,
  blocked: compareBlocked,
  steps: compareSteps,
  gallery: measureGallery,
};
const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(parts)) {
  assert(name in parts, `The parts are ${Object.keys(parts).join(", ")}.`);
  await parts[name]();
}
