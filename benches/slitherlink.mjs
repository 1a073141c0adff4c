// The exact solver, natively and as wasm, beside CaDiCaL.
// `npm run bench -- slitherlink [FILE.jsonl …]` takes any files of puzzle records.

import { readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { root } from "../scripts/setup.mjs";
import {
  finish,
  loadWasm,
  nativeProgram,
  percentile,
  printTable,
  publishedSet,
  readRecords,
  sum,
  timeProgram,
} from "./harness.mjs";
import { baselineAnswers, checkAnswer, fromLines, nativeAnswers } from "./slitherlink/check.mjs";
import { drafts } from "./slitherlink/drafts.mjs";
import { positionOf } from "./slitherlink/position.mjs";

const CAP_SECONDS = 10;
/** Each of our figures is the least of this many runs. */
const RUNS = 3;
const WARM_UP_MS = 1000;

const gridtrace = nativeProgram("gridtrace");
const wasm = await loadWasm();
const repeat = (run) => Array.from({ length: RUNS }, run);
const least = (runs) => runs[0].map((_, at) => Math.min(...runs.map((times) => times[at])));
const millisecondsOf = (answers) => answers.map(({ micros }) => micros / 1000);
const GENERATE = "slitherlink generate 15x15 --grade expert --count 100 --seed 999 --json";

function runNative(records) {
  const runs = repeat(() => nativeAnswers(records, CAP_SECONDS, gridtrace));
  const times = least(runs.map(({ answers }) => millisecondsOf(answers)));
  return { answers: runs[0].answers, times, whole: Math.min(...runs.map(({ cpu }) => cpu)) };
}

/** As the page calls it: from the board's text to the solutions as JavaScript values. */
function runWasm(records) {
  const positions = records.map(positionOf);
  const verdicts = [];
  const time = (position, at) => {
    const start = performance.now();
    const task = wasm.solve("slitherlink", position);
    verdicts[at] = task.advance(CAP_SECONDS * 1000)?.verdict ?? "unknown";
    task.free();
    return performance.now() - start;
  };
  // A small set would be over before the engine's optimising compiler had begun.
  for (const start = performance.now(); performance.now() - start < WARM_UP_MS;)
    positions.forEach(time);
  return { times: least(repeat(() => positions.map(time))), verdicts };
}

function compare(title, records, seconds = CAP_SECONDS) {
  const [native, web] = [runNative(records), runWasm(records)];
  const baseline = baselineAnswers(records, seconds);
  records.forEach((record, at) => {
    checkAnswer(record, native.answers[at], baseline[at]);
    const verdicts = [native.answers[at].verdict, web.verdicts[at]];
    if (!verdicts.includes("unknown") && verdicts[0] !== verdicts[1]) {
      throw new Error(`wasm disagrees about ${JSON.stringify(record)}`);
    }
  });

  const row = (solver, times, verdicts) => ({
    Solver: solver,
    Finished: verdicts.filter((verdict) => verdict !== "unknown").length,
    "Total ms": sum(times),
    "Median ms": percentile(times, 0.5),
    "95th percentile ms": percentile(times, 0.95),
    "Worst ms": percentile(times, 1),
  });
  const verdictsOf = (answers) => answers.map(({ verdict }) => verdict);
  const theirs = millisecondsOf(baseline);
  printTable(`${title}: ${records.length} records`, [
    row("Gridtrace, native", native.times, verdictsOf(native.answers)),
    row("Gridtrace, wasm", web.times, web.verdicts),
    row(`CaDiCaL, capped at ${seconds} s`, theirs, verdictsOf(baseline)),
  ]);
  const slow = records.flatMap(({ id }, at) =>
    native.times[at] > 2 * theirs[at] + 1 ? [id ?? at] : [],
  );
  if (slow.length > 0) console.log(`Over twice the baseline plus 1 ms: ${slow.join(", ")}\n`);
  return {
    Set: title,
    "Baseline ÷ native": sum(theirs) / sum(native.times),
    "Whole command, CPU ms": native.whole,
    "Baseline ÷ whole command": sum(theirs) / native.whole,
    "wasm ÷ native": sum(web.times) / sum(native.times),
    "Records over 2 × baseline + 1 ms": slow.length,
  };
}

/** Each board alone in a fresh wasm module, whose memory never shrinks and so shows the peak. */
async function largeBoards(nasty) {
  const blank = (side) => ({
    id: `blank ${side}×${side}`,
    clues: Array(side).fill(".".repeat(side)),
  });
  const sparse = nasty.find(({ id }) => id === "nasty-sparse-100x100");
  const rows = [];
  for (const record of [...[32, 64, 100, 128, 256].map(blank), sparse]) {
    const [milliseconds] = runNative([record]).times;
    rows.push({
      Board: record.id,
      "Native ms": milliseconds,
      "ns a cell": (milliseconds * 1e6) / record.clues.join("").length,
      "Peak wasm memory, MB": await peakMemory(record),
    });
  }
  printTable("Large boards", rows);
}

async function peakMemory(record) {
  const fresh = await import(`../www/wasm/gridtrace.js?${encodeURIComponent(record.id)}`);
  const { memory } = fresh.initSync({
    module: readFileSync(join(root, "www/wasm/gridtrace_bg.wasm")),
  });
  finish(fresh.solve("slitherlink", positionOf(record)));
  return memory.buffer.byteLength / 1e6;
}

const named = process.argv.slice(2).map((file) => resolve(process.env.INIT_CWD ?? "", file));
const [loopy, nasty] = ["loopy", "nasty"].map((name) => join(root, `tests/data/${name}.jsonl`));
const files = named.length > 0 ? named : [publishedSet(), loopy, nasty].filter(Boolean);
const ratios = files.map((file) => compare(basename(file), readRecords(file)));
if (named.length === 0) {
  ratios.push(compare("Expert", fromLines(timeProgram(gridtrace, GENERATE.split(" ")).stdout)));
  const finished = readRecords(loopy).filter((_, at) => at % 6 === 0);
  // The baseline never ends on many of these, so it gets less time, which can only flatter it.
  ratios.push(compare("Drafts", [...drafts(finished, [10, 20, 30])], 0.1));
  await largeBoards(readRecords(nasty));
}
printTable("Ratios", ratios);
