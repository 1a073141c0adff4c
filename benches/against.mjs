// This checkout's command line beside another's, such as the last release, taking turns.
// `npm run bench -- against PATH [WORD]` takes the path of the other `gridtrace`, built for release,
// and times only the work that has that word in its name.

import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { root } from "../scripts/setup.mjs";
import { nativeProgram, printTable, publishedSet, timeProgram } from "./harness.mjs";
import { fromLines, toLines } from "./slitherlink/check.mjs";
import { drafts } from "./slitherlink/drafts.mjs";
import { HARD_TECHNIQUES, WHAT_IFS, positionsBefore } from "./slitherlink/moves.mjs";

const RUNS = 5;

if (!process.argv[2]) {
  console.log("No other build was named, so there is nothing to measure against.\n");
  process.exit();
}
const programs = [resolve(process.env.INIT_CWD ?? "", process.argv[2]), nativeProgram("gridtrace")];

const run = (program, command, input) => timeProgram(program, command.split(" "), input);
const [loopy, nasty] = ["loopy", "nasty"].map((name) =>
  readFileSync(join(root, `tests/data/${name}.jsonl`), "utf8"),
);
const published = publishedSet();
const puzzles = published ? readFileSync(published, "utf8") : loopy;
const finished = loopy
  .trim()
  .split("\n")
  .filter((_, at) => at % 6 === 0);
const halfEntered = [
  ...drafts(
    finished.map((line) => JSON.parse(line)),
    [10, 20, 30],
  ),
];
const large = run(programs[1], "slitherlink generate 30x30 --grade hard --seed 1").stdout;
const generated = run(
  programs[0],
  "slitherlink generate 10x10 --grade expert --count 20 --seed 1 --json",
);
const stuck = fromLines(generated.stdout).flatMap(({ clues }) => {
  const { stdout } = run(
    programs[0],
    "slitherlink trace - --strategy human --json",
    toLines([{ clues }]),
  );
  return positionsBefore([...HARD_TECHNIQUES, ...WHAT_IFS], clues, fromLines(stdout));
});

const SOLVE = "slitherlink solve --batch - --json";
const WORK = [
  ["Solve the published set", SOLVE, puzzles],
  ["Solve Loopy's, ten times", SOLVE, loopy.repeat(10)],
  ["Solve the nasty set, ten times", SOLVE, nasty.repeat(10)],
  ["Solve the drafts", SOLVE, halfEntered.map((record) => JSON.stringify(record)).join("\n")],
  ["Grade the published set", "slitherlink grade --batch - --json", puzzles],
  ["Hint a hard move", "slitherlink hint --batch - --json", toLines(stuck)],
  ["Hint a hard line", "slitherlink hint --batch - --goal line --json", toLines(stuck)],
  ["Generate hard 20×20", "slitherlink generate 20x20 --grade hard --count 20 --seed 1"],
  ["Generate expert 10×10", "slitherlink generate 10x10 --grade expert --count 20 --seed 1"],
  ["Trace the textbook", "slitherlink trace - --strategy textbook --limit 200000 --json", large],
  ["Trace 12 queens", "queens trace 12 --limit 500000 --json"],
  ["List 13 queens", "queens list 13"],
  ["Count 17 queens", "queens count 17 --threads 1"],
];

const asked = WORK.filter(([name]) => name.includes(process.argv[3] ?? ""));
const rows = asked.map(([name, command, input]) => {
  const [times, bytes] = [[[], []], []];
  for (let turn = 0; turn < 2 * RUNS; turn++) {
    const { cpu, status, stdout, stderr } = run(programs[turn % 2], command, input);
    if (status > 1) throw new Error(`${command}: ${stderr}`);
    times[turn % 2].push(cpu);
    bytes[turn % 2] = Buffer.byteLength(stdout);
  }
  const [theirs, ours] = times.map((each) => Math.min(...each));
  return {
    Work: name,
    "The other, ms": theirs,
    "Ours, ms": ours,
    "Ours ÷ other": ours / theirs,
    "For each byte written": (ours / theirs) * (bytes[0] / bytes[1]),
  };
});
printTable(`CPU time, the least of ${RUNS} runs`, rows);
