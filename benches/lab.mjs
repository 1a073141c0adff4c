// The lab in Chromium: its frame rate beside the plain page's, and its memory over a long run.
// `npm run bench -- lab STEPS` makes the long runs shorter, and takes the page as it was last built.

import { run } from "../scripts/setup.mjs";
import { launch, openApp, serve } from "../tests/browser/harness.mjs";
import { percentile, printTable, sum } from "./harness.mjs";
import { frameGaps, instrument, megabytes, playTo } from "./page/probes.mjs";

const LONG_RUN = Number(process.argv[2] ?? 100_000_000);
const WATCHED_MS = 3000;
const QUEENS = "#/queens/14?strategy=textbook";
/** A blank board has more loops than any run can visit. */
const blank = (strategy) => `#/slitherlink/10/10/zzzzz?mode=watch&strategy=${strategy}`;
const CASES = {
  "14 queens, tree and Python": [QUEENS, "panel=code,tree&code=python"],
  "10×10, tree and Java": [blank("textbook"), "panel=code,tree&code=java"],
  "10×10, tree and union-find": [blank("textbook"), "panel=forest,tree"],
  "10×10, learning, tree and clauses": [blank("learning"), "panel=clauses,tree"],
};

/** The plain page has its switch in the Code panel, and the lab in a menu. */
async function start(hash, speed) {
  const options = { script: instrument, reducedMotion: "no-preference" };
  const app = await openApp(browser, site, hash, options);
  const opener = hash.includes("panel=") ? "Playback" : "Code";
  await app.press(opener);
  await app.page.getByLabel("Stop at each solution").uncheck();
  await app.press(opener);
  await app.page.getByRole("slider", { name: "Speed" }).fill(String(speed));
  return app;
}

async function frames(hash, speed) {
  const app = await start(hash, speed);
  await app.press("Play");
  const gaps = await frameGaps(app, WATCHED_MS);
  await app.page.context().close();
  return { rate: (1000 * gaps.length) / sum(gaps), slow: percentile(gaps, 0.95) };
}

async function frameRates() {
  const rows = [];
  for (const [name, [route, tools]] of Object.entries(CASES)) {
    for (const [pace, speed] of Object.entries({ "10 a second": 20, "top speed": 100 })) {
      const plain = await frames(route.replace("learning", "textbook"), speed);
      const lab = await frames(`${route}&${tools}`, speed);
      rows.push({
        Playback: `${name}, ${pace}`,
        "Frames a second": lab.rate,
        "÷ with no lab and no panel": lab.rate / plain.rate,
        "95th percentile gap, ms": lab.slow,
      });
    }
  }
  printTable("Frame rate in the lab, at 1280×720", rows);
}

async function memory() {
  const rows = [];
  for (const [name, [route, tools]] of Object.entries(CASES)) {
    const app = await start(`${route}&${tools}`, 100);
    await playTo(app, LONG_RUN / 100);
    const early = await megabytes(app);
    const rate = await playTo(app, LONG_RUN);
    rows.push({
      Run: name,
      "After a hundredth, MB": early,
      "At the end, MB": await megabytes(app),
      "Million steps a second": rate / 1e6,
    });
    await app.page.context().close();
  }
  printTable(`Memory over ${LONG_RUN.toLocaleString("en")} steps`, rows);
}

if (process.argv[2] === undefined) run("node", "scripts/build.mjs");
const [site, browser] = await Promise.all([serve(), launch()]);
try {
  await frameRates();
  await memory();
} finally {
  await browser.close();
  site.close();
}
