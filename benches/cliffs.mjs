// Looks for cliffs: regular boards on every tiling, and sizes on both sides of each threshold.
// `npm run bench -- cliffs [tilings|queens|list|generate]… [PATH]` also times the `gridtrace` at
// PATH, such as the last release. Square boards and Star Battle have `regular` and `stars regular`.

import assert from "node:assert/strict";
import { join, resolve } from "node:path";
import { root } from "../scripts/setup.mjs";
import { nativeProgram, printTable, readRecords, sum, timeProgram } from "./harness.mjs";
import { SHAPES, rowsOf } from "./queens/blocked-boards.mjs";
import { baselineAnswers, fromLines, nativeAnswers, toLines } from "./slitherlink/check.mjs";
import { TILINGS, regularTilings } from "./slitherlink/tilings.mjs";

/** CPU time, so that a busy machine makes no cliff. */
const SECONDS = 5;
/** Only what takes longer is listed, and put to CaDiCaL. */
const SLOW_MS = 100;

const words = process.argv.slice(2);
const other = words.find((word) => /[\\/]/.test(word));
const programs = {
  Ours: nativeProgram("gridtrace"),
  ...(other && { Other: resolve(process.env.INIT_CWD ?? "", other) }),
};
const forEach = (measure) =>
  Object.entries(programs).map(([name, program]) => [name, measure(program)]);

/** Each solver's results are in the order of the names, and may have gaps. No two may disagree. */
function report(title, names, solvers) {
  const isDecided = (result) => result !== undefined && result.verdict !== "unknown";
  const shown = (result) => (isDecided(result) ? result.ms : result && "no answer");
  const rows = names.flatMap((name, at) => {
    const results = solvers.map(([, all]) => all[at]);
    assert(new Set(results.filter(isDecided).map(({ verdict }) => verdict)).size <= 1, name);
    const times = solvers.map(([solver], index) => [solver, shown(results[index])]);
    const isSlow = results.some((result) => result?.ms > SLOW_MS);
    return isSlow ? [{ Board: name, ...Object.fromEntries(times) }] : [];
  });
  const counts = solvers.map(([solver, all]) => [solver, all.filter(isDecided).length]);
  rows.push({ Board: `Decided, of ${names.length}`, ...Object.fromEntries(counts) });
  printTable(`${title}: CPU ms, where any is over ${SLOW_MS}`, rows);
}

function ours(command, input) {
  return fromLines(timeProgram(programs.Ours, command.split(" "), input).stdout);
}

/** The object that a command prints, unless it is stopped first, and its CPU time. */
function limited(program, words, input) {
  const script = ["-c", `ulimit -t ${SECONDS}; exec "$@"`, "-", program];
  const { stdout, cpu } = timeProgram("bash", [...script, ...words, "-", "--json"], input);
  return { ...(stdout && JSON.parse(stdout)), ms: cpu };
}

function tilings() {
  const scaled = (size, scale) => size.replace(/\d+/g, (side) => Math.round(side * scale));
  const patches = Object.entries(TILINGS).flatMap(([tiling, [, size]]) =>
    [0.8, 1.1, 1.4].flatMap((scale) =>
      ours(`slitherlink generate ${scaled(size, scale)} --tiling ${tiling} --seed 1 --json`),
    ),
  );
  const stalls = readRecords(join(root, "tests/data/stalls.jsonl"));
  const withFaces = ours("slitherlink convert - --batch --to json --json", toLines(stalls));
  const records = [...withFaces, ...patches.flatMap(regularTilings)];
  const timed = ({ verdict, micros }) => ({ verdict, ms: micros / 1000 });
  const alone = (program, record) => ({
    verdict: "unknown",
    ...limited(program, ["slitherlink", "solve"], toLines([record])),
  });
  const solvers = forEach((program) =>
    nativeAnswers(records, SLOW_MS / 1000, program).answers.map((answer, at) =>
      answer.verdict === "unknown" ? alone(program, records[at]) : timed(answer),
    ),
  );
  const baseline = records.map((record, at) =>
    solvers.some(([, all]) => all[at].ms > SLOW_MS)
      ? timed(baselineAnswers([record], SECONDS)[0])
      : undefined,
  );
  const names = records.map(({ id }) => id);
  report("Regular tilings", names, [...solvers, ["CaDiCaL, on the slow ones", baseline]]);
}

/** The endgame takes 18 queens, and a word holds 64. */
function queens() {
  const boards = [18, 19, 64, 65, 200].flatMap((n) =>
    Object.keys(SHAPES).flatMap((shape) =>
      [8, 4, 2].map((part) => {
        const k = Math.floor(n / part);
        return { name: `${n}×${n}, ${shape} of ${k}`, rows: rowsOf(shape, n, k) };
      }),
    ),
  );
  const solve = (program, { rows }) => {
    const { columns, ms } = limited(program, ["queens", "solve"], rows.join("\n"));
    return { verdict: columns === undefined ? "unknown" : columns !== null, ms };
  };
  const solvers = forEach((program) => boards.map((board) => solve(program, board)));
  const names = boards.map(({ name }) => name);
  report("Blocked queens", names, solvers);
}

function list() {
  const sizes = Array.from({ length: 13 }, (_, index) => 28 + index);
  const boards = sizes.flatMap((n) => [0, 2].map((k) => ({ n, k })));
  const first = (program, { n, k }) => {
    const { columns, ms } = limited(
      program,
      ["queens", "list", "--limit", 1],
      rowsOf("band", n, k).join("\n"),
    );
    return { verdict: columns?.join() ?? "unknown", ms };
  };
  const solvers = forEach((program) => boards.map((board) => first(program, board)));
  const names = boards.map(({ n, k }) => `${n}×${n}${k ? ", three diagonals blocked" : ""}`);
  report("The first solution in textbook order", names, solvers);
}

/** Tiles begin past 256 cells, regions end at 1,000, and a second block begins past 32 a side. */
function generate() {
  const rows = ["hard", "expert"].flatMap((grade) =>
    [16, 17, 31, 32, 33, 64, 65, 100].map((side) => {
      const count = Math.ceil(4000 / side ** 2);
      const command = `slitherlink generate ${side} --grade ${grade} --count ${count} --seed 1 --json`;
      const runs = forEach((program) => timeProgram(program, command.split(" ")));
      const columns = runs.flatMap(([name, { stdout, cpu }]) => {
        const clues = fromLines(stdout).map(
          ({ clues }) => clues.join("").replace(/\D/g, "").length,
        );
        return [
          [`${name}, ms`, cpu / count],
          [`${name}, clues %`, (100 * sum(clues)) / (count * side ** 2)],
        ];
      });
      return { Grade: grade, Side: side, ...Object.fromEntries(columns) };
    }),
  );
  printTable("Generating, mean CPU time", rows);
}

const parts = { tilings, queens, list, generate };
const asked = words.filter((word) => word !== other);
for (const name of asked.length > 0 ? asked : Object.keys(parts)) {
  assert(name in parts, `The parts are ${Object.keys(parts).join(", ")}.`);
  parts[name]();
}
