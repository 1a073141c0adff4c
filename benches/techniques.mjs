// How far each tier of techniques gets, how long the outlines and hints are, how long a hint takes
// in wasm, and whether `difficulty` orders puzzles as Loopy does.
// `npm run bench -- techniques [FILE.jsonl …]` takes any files of puzzle records.

import { basename, join, resolve } from "node:path";
import { findProgram, root } from "../scripts/setup.mjs";
import {
  finish,
  loadWasm,
  nativeProgram,
  percentile,
  printTable,
  publishedSet,
  readRecords,
  timeProgram,
} from "./harness.mjs";
import { fromLines, toLines } from "./slitherlink/check.mjs";
import {
  HARD_TECHNIQUES,
  WHAT_IFS,
  isProved,
  marked,
  positionsBefore,
} from "./slitherlink/moves.mjs";
import { positionOf } from "./slitherlink/position.mjs";

const TIERS = ["easy", "medium", "hard", "expert"];
const LARGEST_HINTED = 30 * 30;
/** Each time is the least of this many runs. */
const RUNS = 3;
/** Sides, and how many puzzles Loopy makes of each at a level. */
const LOOPY_SIZES = [
  [5, 200],
  [7, 100],
  [10, 50],
  [15, 20],
];

const gridtrace = nativeProgram("gridtrace");
const wasm = await loadWasm();

function slitherlink(args, input) {
  const result = timeProgram(gridtrace, ["slitherlink", ...args.split(" "), "--json"], input);
  if (result.status > 1) throw new Error(`gridtrace ${args}: ${result.stderr}`);
  return { lines: fromLines(result.stdout), cpu: result.cpu };
}

/** The unique puzzles of a file, each with its report. */
function study(file) {
  const records = readRecords(file).map(({ clues }) => ({ clues }));
  const { lines: reports, cpu } = slitherlink("grade - --batch", toLines(records));
  const unique = records.flatMap((record, at) =>
    reports[at].grade === null ? [] : [{ ...record, report: reports[at] }],
  );
  return { name: basename(file, ".jsonl"), unique, cpu };
}

/** The steps up to the solution, or to the first blind guess. */
function stepsOf({ clues, report }) {
  const limit = report.searched ? " --limit 100000" : "";
  const { lines } = slitherlink(`trace - --strategy human${limit}`, toLines([{ clues }]));
  const guess = lines.findIndex(({ reason }) => reason === "search");
  return guess < 0 ? lines : lines.slice(0, guess);
}

function tierRow({ name, unique, cpu }) {
  const share = (test) => {
    const count = unique.filter(({ report }) => test(report)).length;
    return `${count} (${((100 * count) / unique.length).toFixed(1)}%)`;
  };
  const upTo = (tier) => share(({ grade }) => TIERS.indexOf(grade) <= TIERS.indexOf(tier));
  return {
    Set: name,
    Unique: unique.length,
    Easy: upTo("easy"),
    "Up to medium": upTo("medium"),
    "Up to hard": upTo("hard"),
    "With one what-if": share(({ lookahead, searched }) => !searched && lookahead <= 1),
    "With two": share(({ searched }) => !searched),
    "CPU ms to grade all": cpu,
  };
}

/** Each what-if, with the number of deductions between its supposition and its conclusion. */
function chainsIn(steps) {
  const chains = [];
  let length = 0;
  for (const { depth, reason } of steps.filter(({ kind }) => kind === "deduce")) {
    if (depth === 0 && WHAT_IFS.includes(reason)) chains.push({ reason, length });
    length = depth > 0 ? length + 1 : 0;
  }
  return chains;
}

/** Three ways in which a board may be half played. */
function positionsOf(clues, steps) {
  const proved = steps.filter(isProved);
  const scattered = proved.filter((_, at) => at % 2 === 0);
  return [
    ["Halfway through the solve", marked(clues, proved.slice(0, proved.length / 2))],
    ["Every other move made", marked(clues, scattered)],
    ...positionsBefore(WHAT_IFS, clues, steps).map((record) => [
      "Stuck, needing a what-if",
      record,
    ]),
  ];
}

/** A third of the loop's lines and no crosses, as many players leave a board. */
function thirdsOf(clues, steps) {
  const { lines } = marked(clues, steps);
  return [
    ["The first third that a solve finds", { clues, lines: lines.slice(0, lines.length / 3) }],
    ["Every third line", { clues, lines: lines.filter((_, at) => at % 3 === 0) }],
  ];
}

/** A row with its column counts as one word. */
const wordsIn = ({ text }) => text.replace(/row \d+, column \d+/gi, "place").split(" ").length;

/** The share of all pairs of a Normal and a Hard puzzle in which the Hard one gets the higher number. */
function orderingRow(loopy, [side, count]) {
  const [normal, hard] = ["n", "h"].map((level) => {
    const ids = timeProgram(loopy, ["--generate", `${count}`, `${side}x${side}t0d${level}#1`]);
    return slitherlink("grade - --batch", ids.stdout).lines.map(({ difficulty }) => difficulty);
  });
  const inOrder = normal.flatMap((lower) => hard.filter((higher) => higher > lower)).length;
  return {
    Size: `${side}×${side}`,
    "Puzzles of each": count,
    "Normal, median": percentile(normal, 0.5),
    "Hard, median": percentile(hard, 0.5),
    "Pairs in order": `${((100 * inOrder) / count ** 2).toFixed(1)}%`,
  };
}

/** As the page asks for it. Gives the whole time and that of the longest slice. */
function timeHint(record) {
  const position = positionOf(record);
  const runs = Array.from({ length: RUNS }, () => {
    const times = [performance.now()];
    const task = wasm.hint("slitherlink", position, "argument");
    let hint;
    while (hint === undefined) {
      hint = task.advance(0);
      times.push(performance.now());
    }
    task.free();
    if (!["move", "solved"].includes(hint.status)) throw new Error(`A hint said ${hint.status}.`);
    return times.slice(1).map((time, at) => time - times[at]);
  });
  const slices = runs[0].map((_, at) => Math.min(...runs.map((run) => run[at])));
  return { whole: slices.reduce((sum, time) => sum + time), slice: Math.max(...slices) };
}

function spread(values, unit = "") {
  const columns = { Median: 0.5, "95th percentile": 0.95, Most: 1 };
  return Object.fromEntries(
    Object.entries(columns).map(([name, share]) => [name + unit, percentile(values, share)]),
  );
}

const given = process.argv.slice(2).map((file) => resolve(process.env.INIT_CWD ?? ".", file));
const files = given.length > 0 ? given : [publishedSet(), join(root, "tests/data/loopy.jsonl")];
const sets = files.filter(Boolean).map(study);
printTable("Unique puzzles finished, by the hardest tier allowed", sets.map(tierRow));

const [chains, hints, thirds, stuck, moves] = [[], [], [], [], []];
const lengths = { "Words in a headline": [], "Words in a card": [], "Words in a beat": [] };
for (const puzzle of sets.flatMap(({ unique }) => unique)) {
  const [steps, cells] = [stepsOf(puzzle), puzzle.clues.length * puzzle.clues[0].length];
  chains.push(...chainsIn(steps));
  for (const step of steps) {
    lengths["Words in a headline"].push(wordsIn(step));
    lengths["Words in a card"].push(...step.outline.map(wordsIn));
    lengths["Words in a beat"].push(...step.beats.map(wordsIn));
  }
  if (TIERS.indexOf(puzzle.report.grade) >= TIERS.indexOf("hard"))
    moves.push(
      ...steps.filter(isProved).map(({ reason, outline }) => ({ reason, cards: outline.length })),
    );
  if (cells > LARGEST_HINTED) continue;
  stuck.push(...positionsBefore([...HARD_TECHNIQUES, ...WHAT_IFS], puzzle.clues, steps));
  if (!puzzle.report.searched) thirds.push(...thirdsOf(puzzle.clues, steps));
  for (const [board, record] of positionsOf(puzzle.clues, steps)) {
    hints.push({ board, isLarge: cells >= 25 * 25, ...timeHint(record) });
  }
}

const chainRows = WHAT_IFS.flatMap((kind) => {
  const sizes = chains.filter(({ reason }) => reason === kind).map(({ length }) => length);
  return sizes.length > 0 ? [{ Kind: kind, Uses: sizes.length, ...spread(sizes) }] : [];
});
if (chainRows.length > 0) printTable("Deductions inside a what-if", chainRows);

const lengthRows = Object.entries(lengths).map(([name, all]) => ({ Length: name, ...spread(all) }));
printTable("The sentences of every step", lengthRows);

const hinted = (goal) =>
  slitherlink(`hint - --batch --goal ${goal}`, toLines(stuck)).lines.map(({ outline }) => ({
    cards: outline.length,
  }));
const outlineRows = Object.entries({
  "Every move": moves,
  "Hard techniques": moves.filter(({ reason }) => HARD_TECHNIQUES.includes(reason)),
  "What-ifs": moves.filter(({ reason }) => WHAT_IFS.includes(reason)),
  "Hints there, for any move": hinted("move"),
  "Hints there, for a line": hinted("line"),
  "Hints there, on the page": stuck.map((record) => ({
    cards: finish(wasm.hint("slitherlink", positionOf(record), "argument")).outline.length,
  })),
}).flatMap(([name, told]) => {
  const cards = told.map(({ cards }) => cards);
  const share = `${((100 * cards.filter((count) => count <= 5).length) / cards.length).toFixed(1)}%`;
  return told.length > 0
    ? [{ Outlines: name, Count: told.length, "Up to 5 cards": share, ...spread(cards) }]
    : [];
});
printTable("Cards in an outline, on hard and expert puzzles", outlineRows);

const thirdRows = [...new Set(thirds.map(([board]) => board))].map((board) => {
  const records = thirds.filter(([kind]) => kind === board).map(([, record]) => record);
  const { lines } = slitherlink("hint - --batch --goal line", toLines(records));
  return {
    Lines: board,
    Hints: lines.length,
    ...spread(lines.map(({ outline }) => outline.length)),
  };
});
if (thirdRows.length > 0) printTable("Cards in a hint that leads to a line", thirdRows);

const hintRows = [...new Set(hints.map(({ board }) => board))].flatMap((board) =>
  [false, true].flatMap((largeOnly) => {
    const some = hints.filter((hint) => hint.board === board && (hint.isLarge || !largeOnly));
    const times = some.map(({ whole }) => whole);
    const row = {
      Board: board,
      Cells: largeOnly ? "625 to 900" : "up to 900",
      Hints: some.length,
      ...spread(times, " ms"),
      "Longest slice ms": Math.max(...some.map(({ slice }) => slice)),
    };
    return some.length > 0 ? [row] : [];
  }),
);
if (hintRows.length > 0) printTable("One hint in wasm, with its proof of uniqueness", hintRows);

const loopy = findProgram("sgt-loopy");
const orderingRows = loopy && LOOPY_SIZES.map((size) => orderingRow(loopy, size));
if (orderingRows) printTable("Difficulty beside Loopy's Normal and Hard", orderingRows);
else console.log("sgt-loopy is not installed, so difficulty is not compared with its levels.");
