// The other tilings at about 200 faces: solving beside CaDiCaL, and generating beside Loopy.
// `npm run bench -- tilings [COUNT]` takes that many puzzles of each tiling.

import { loopyProgram, nativeProgram, printTable, sum, timeProgram } from "./harness.mjs";
import { baselineAnswers, fromLines, nativeAnswers, toLines } from "./slitherlink/check.mjs";
import { TILINGS } from "./slitherlink/tilings.mjs";

const COUNT = Number(process.argv[2] ?? 10);
/** Each of our solving times is the least of this many runs. */
const RUNS = 3;

const [gridtrace, loopy] = [nativeProgram("gridtrace"), loopyProgram()];

function command(words, input) {
  const result = timeProgram(gridtrace, `slitherlink ${words} --json`.split(" "), input);
  if (result.status !== 0) throw new Error(`"${words}" failed: ${result.stderr}`);
  return { records: fromLines(result.stdout), cpu: result.cpu };
}

function check(isRight, fault) {
  if (!isRight) throw new Error(fault);
}

/** Loopy's hard puzzles, as records if we can read them, and the CPU time that they took. */
function fromLoopy(tiling, number, size) {
  if (!loopy) return { records: [] };
  const { stdout, cpu } = timeProgram(loopy, ["--generate", `${COUNT}`, `${size}t${number}dh#1`]);
  const isOurs = !tiling.startsWith("penrose");
  return { records: isOurs ? command("convert - --batch --to json", stdout).records : [], cpu };
}

/** Proves each unique, and checks the loop against CaDiCaL's. Gives both total times. */
function solve(records) {
  const runs = Array.from({ length: RUNS }, () => nativeAnswers(records, 10, gridtrace).answers);
  const baseline = baselineAnswers(records);
  baseline.forEach((theirs, at) => {
    const isSame = (answer) =>
      answer.verdict === "unique" && `${answer.inside}` === `${theirs.inside}`;
    check([theirs, runs[0][at]].every(isSame), `Not one solution: ${JSON.stringify(records[at])}`);
  });
  const total = (...all) =>
    sum(records.map((_, at) => Math.min(...all.map((answers) => answers[at].micros / 1000))));
  return [total(...runs), total(baseline)];
}

function measure([tiling, [number, size]]) {
  const generate = (grade) =>
    command(`generate ${size} --tiling ${tiling} --grade ${grade} --count ${COUNT} --seed 1`);
  const [hard, expert, theirs] = [
    generate("hard"),
    generate("expert"),
    fromLoopy(tiling, number, size),
  ];
  const records = [...hard.records, ...expert.records, ...theirs.records];
  command("grade - --batch", toLines(records)).records.forEach(({ grade, searched }, at) => {
    const isInGrade = grade === (records[at].grade ?? grade);
    check(isInGrade && !searched, `Out of grade: ${JSON.stringify(records[at])}`);
  });
  const [solving, cadical] = solve(records);
  const making = { hard: hard.cpu, expert: expert.cpu, loopy: theirs.cpu };
  return { tiling, faces: records[0].faces.length, solving, cadical, ...making };
}

const results = Object.entries(TILINGS).map(measure);
const totals = Object.keys(results[0]).map((key) => [key, sum(results.map((row) => row[key]))]);
const rows = [...results, { ...Object.fromEntries(totals), tiling: "all", faces: undefined }];

function compare(title, ours, theirs, names) {
  const table = rows.map((row) => ({
    Tiling: row.tiling,
    Faces: row.faces,
    ...Object.fromEntries(Object.entries(names).map(([key, name]) => [name, row[key]])),
    "Times as fast": row[theirs] / row[ours],
  }));
  printTable(title, table);
  const [worst] = table.toSorted((a, b) => a["Times as fast"] - b["Times as fast"]);
  console.log(`The worst is ${worst.Tiling}.\n`);
}

compare("Solving and proving unique, total ms", "solving", "cadical", {
  solving: "Gridtrace",
  cadical: "CaDiCaL",
});
if (loopy) {
  const names = { hard: "Gridtrace hard", expert: "Gridtrace expert", loopy: "Loopy hard" };
  compare(
    `Generating ${COUNT} puzzles, CPU ms; the ratio is of hard to hard`,
    "hard",
    "loopy",
    names,
  );
}
