// The generator: its speed beside Loopy's, and a check of 1,000 of its puzzles.
// `npm run bench -- generate [speed]` stops before that check.

import {
  finish,
  loadWasm,
  loopyProgram,
  mean,
  nativeProgram,
  percentile,
  printTable,
  timeProgram,
} from "./harness.mjs";
import { baselineAnswers, checkAnswer, fromLines, outline, toLines } from "./slitherlink/check.mjs";

const GRADES = ["easy", "medium", "hard", "expert"];
/** Sides, and how many puzzles Loopy makes of each. Ours are cheap, so we make more. */
const TIMED = [
  [20, 10],
  [30, 5],
  [50, 1],
];
const OURS_FOR_EACH_OF_LOOPYS = 5;
/** Sizes, and how many puzzles of each grade are checked: 250 in all. */
const CHECKED = Object.entries({
  "5x5": 40,
  "7x7": 40,
  "4x12": 30,
  "10x10": 60,
  "18x10": 40,
  "15x15": 20,
  "20x20": 14,
  "25x30": 6,
});

const gridtrace = nativeProgram("gridtrace");
const wasm = process.argv[2] === "speed" ? undefined : await loadWasm();
const { positionOf } = wasm ? await import("./slitherlink/position.mjs") : {};
const clueShare = (cells) => (100 * cells.replace(/\D/g, "").length) / cells.length;
const meanClueShare = (records) => mean(records.map(({ clues }) => clueShare(clues.join(""))));

function command(words, input) {
  const result = timeProgram(gridtrace, `slitherlink ${words} --json`.split(" "), input);
  if (result.status !== 0) throw new Error(`"${words}" failed: ${result.stderr}`);
  return { records: fromLines(result.stdout), cpu: result.cpu };
}

const generate = (size, grade, count, symmetry = "none") =>
  command(`generate ${size} --grade ${grade} --count ${count} --symmetry ${symmetry} --seed 1`);

/** The CPU time for one of Loopy's hard puzzles, and the percentage of its cells with a clue. */
function timeLoopy(side, count) {
  const loopy = loopyProgram();
  if (!loopy) return {};
  const { stdout, cpu } = timeProgram(loopy, ["--generate", `${count}`, `${side}x${side}t0dh#1`]);
  const clues = stdout.replace(/^.*:/gm, "").replace(/\D/g, "").length;
  return { time: cpu / count, share: (100 * clues) / (count * side * side) };
}

function speedBesideLoopy([side, count]) {
  const { records, cpu } = generate(`${side}x${side}`, "hard", count * OURS_FOR_EACH_OF_LOOPYS);
  const [time, loopy] = [cpu / records.length, timeLoopy(side, count)];
  return {
    Size: `${side}×${side}`,
    "Gridtrace ms": time,
    "Loopy ms": loopy.time ?? "no sgt-loopy",
    "Times as fast": loopy.time && loopy.time / time,
    "Gridtrace clues %": meanClueShare(records),
    "Loopy clues %": loopy.share,
  };
}

function speedByGrade(side) {
  const count = Math.ceil(4000 / side ** 2);
  const times = GRADES.map((grade) => [
    grade,
    generate(`${side}x${side}`, grade, count).cpu / count,
  ]);
  return { Size: `${side}×${side}`, ...Object.fromEntries(times) };
}

/** Whether wasm makes the same puzzle from the record's seed. */
function isRepeatable({ clues, grade, seed }, symmetry) {
  const made = finish(
    wasm.generateSlitherlink(clues[0].length, clues.length, grade, symmetry, seed),
  );
  return made.position === positionOf({ clues });
}

function checkGrade(grade) {
  const records = CHECKED.flatMap(([size, count]) =>
    ["none", "rotate"].flatMap((symmetry) => {
      const made = generate(size, grade, count / 2, symmetry).records;
      return made.map((record) => ({
        ...record,
        repeats: isRepeatable(record, symmetry),
      }));
    }),
  );
  const baseline = baselineAnswers(records);
  records.forEach((record, at) =>
    checkAnswer(record, { verdict: "unique", inside: record.inside }, baseline[at]),
  );
  const reports = command("grade - --batch", toLines(records)).records;
  const large = records.filter(({ clues }) => Math.min(clues.length, clues[0].length) >= 10);
  const visited = ({ inside }) =>
    (100 * outline(inside).size) / ((inside.length + 1) * (inside[0].length + 1));
  const counts = {
    Puzzles: records.length,
    "Unique by CaDiCaL": baseline.filter(({ verdict }) => verdict === "unique").length,
    "Of that grade": reports.filter((report) => report.grade === grade && !report.searched).length,
    "The same in wasm": records.filter(({ repeats }) => repeats).length,
  };
  if (Object.values(counts).some((count) => count !== records.length)) process.exitCode = 1;
  return {
    Grade: grade,
    ...counts,
    "Clues %": meanClueShare(records),
    "Median % of vertices visited, from 10×10": percentile(large.map(visited), 0.5),
    "Least %": percentile(large.map(visited), 0),
  };
}

printTable("Generating a hard puzzle, mean CPU time", TIMED.map(speedBesideLoopy));
printTable("Generating by grade, mean CPU ms", [10, 20, 30, 50, 100].map(speedByGrade));
if (wasm) printTable("Checking generated puzzles", GRADES.map(checkGrade));
