// Star Battle: the exact solver beside CaDiCaL, regular boards, grades and the generator.
// `npm run bench -- stars [solve|regular|grade|generate] [FILE.jsonl …]`

import { existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { root } from "../scripts/setup.mjs";
import { nativeProgram, percentile, printTable, readRecords, timeProgram } from "./harness.mjs";
import { fromLines, toLines } from "./slitherlink/check.mjs";
import { regularBoards, solves } from "./stars/boards.mjs";

const GRADES = ["easy", "medium", "hard", "expert"];
const VERDICTS = ["none", "unique", "multiple"];
/** Each time of a solver is the least of this many runs. */
const RUNS = 3;
const REGULAR_SECONDS = 2;

const [gridtrace, cadical] = ["gridtrace", "stars-cadical"].map(nativeProgram);

function run(program, words, records = []) {
  const { stdout, stderr, status, cpu } = timeProgram(program, words.split(" "), toLines(records));
  if (status !== 0) throw new Error(`"${words}" failed: ${stderr}`);
  return { answers: fromLines(stdout), cpu };
}

const ours = (words, records) => run(gridtrace, `stars ${words} --json`, records);

/** The published sets may not be redistributed, so our own puzzles stand in where they are absent. */
function sets(files) {
  const folder = join(root, "../shared/stars/published");
  const published = existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
  const paths = (files.length > 0 ? files : published).filter((file) => file.endsWith(".jsonl"));
  if (paths.length > 0) return paths.map((file) => [basename(file), readRecords(file)]);
  return [["Generated", ours("generate 10 --stars 2 --grade hard --count 300 --seed 1").answers]];
}

function check(record, { verdict, solution, other }, ...known) {
  const found = [solution, other].filter(Boolean);
  const expected = [
    VERDICTS[record.solutions],
    VERDICTS[new Set(found.map(String)).size],
    ...known,
  ];
  const agrees = (said) => !VERDICTS.includes(said) || said === verdict;
  if (
    verdict === "unknown" ||
    (expected.every(agrees) && found.every((cells) => solves(cells, record)))
  )
    return;
  throw new Error(`A wrong answer, "${verdict}", to ${JSON.stringify(record)}`);
}

function best(solve) {
  const runs = Array.from({ length: RUNS }, solve);
  const least = (at) => Math.min(...runs.map(({ answers }) => answers[at].micros / 1000));
  const { answers } = runs[0];
  return {
    answers,
    times: answers.map((_, at) => least(at)),
    cpu: Math.min(...runs.map(({ cpu }) => cpu)),
  };
}

function solve(files) {
  const row = ([name, records]) => {
    const own = best(() => ours("solve - --batch", records));
    const baseline = best(() => run(cadical, "-", records));
    records.forEach((record, at) => check(record, own.answers[at], baseline.answers[at].verdict));
    return {
      Set: name,
      Boards: records.length,
      "Whole command, CPU ms": own.cpu,
      "CaDiCaL, CPU ms": baseline.cpu,
      "Times as fast": baseline.cpu / own.cpu,
      "Median ms": percentile(own.times, 0.5),
      "Worst ms": percentile(own.times, 1),
      "Over 2 × CaDiCaL + 1 ms": own.times.filter((time, at) => time > 2 * baseline.times[at] + 1)
        .length,
    };
  };
  printTable("Solving and proving unique", sets(files).map(row));
}

function regular() {
  const row = ([name, records]) => {
    const { answers } = ours(`solve - --batch --timeout ${REGULAR_SECONDS}`, records);
    records.forEach((record, at) => check(record, answers[at]));
    const idsOf = (some) => some.map(({ id }) => id).join(" ");
    const decided = answers.filter(({ verdict }) => verdict !== "unknown");
    return {
      Pattern: name,
      Boards: records.length,
      "Worst decided, ms": Math.max(...decided.map(({ micros }) => micros / 1000)),
      [`Undecided in ${REGULAR_SECONDS} s (side:stars)`]: idsOf(
        answers.filter((it) => !decided.includes(it)),
      ),
    };
  };
  printTable("Regular boards", regularBoards().map(row));
}

function grade(files) {
  const rows = sets(files).flatMap(([name, records]) => {
    const { answers } = ours("grade - --batch", records);
    return [...new Set(records.map(({ stars }) => stars))].sort().map((stars) => {
      const graded = answers.filter(({ grade }, at) => grade && records[at].stars === stars);
      const count = (test) => graded.filter(test).length;
      return {
        Set: name,
        Stars: stars,
        ...Object.fromEntries(GRADES.map((tier) => [tier, count(({ grade }) => grade === tier)])),
        "No what-if %": (100 * count(({ lookahead }) => lookahead === 0)) / graded.length,
        "Blind search": count(({ searched }) => searched),
      };
    });
  });
  printTable("Grades of the unique boards", rows);
}

function generate() {
  const row = ([side, stars, count]) => {
    const times = GRADES.map((tier) => {
      const make = (_, seed) =>
        ours(`generate ${side} --stars ${stars} --grade ${tier} --seed ${seed}`);
      const made = Array.from({ length: count }, make);
      const records = made.map(({ answers }) => answers[0]);
      const [judged, graded] = [run(cadical, "-", records), ours("grade - --batch", records)];
      records.forEach((record, at) => {
        check(record, { ...record, verdict: "unique" }, judged.answers[at].verdict);
        const { grade, searched } = graded.answers[at];
        if (grade !== tier || searched) throw new Error(`Not ${tier}: ${JSON.stringify(record)}`);
      });
      return [
        tier,
        percentile(
          made.map(({ cpu }) => cpu),
          0.5,
        ),
      ];
    });
    return { Board: `${side}×${side}`, Stars: stars, Seeds: count, ...Object.fromEntries(times) };
  };
  const boards = [
    [9, 1, 41],
    [10, 2, 21],
    [18, 1, 3],
    [14, 2, 3],
    [14, 3, 3],
  ];
  printTable("Generating: median CPU ms of the whole command", boards.map(row));
}

const parts = { solve, regular, grade, generate };
const words = process.argv.slice(2);
const named = words.filter((word) => word in parts);
const files = words
  .filter((word) => !(word in parts))
  .map((file) => resolve(process.env.INIT_CWD ?? "", file));
for (const name of named.length > 0 ? named : Object.keys(parts)) parts[name](files);
