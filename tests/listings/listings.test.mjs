// The lab's Python and Java programs give our answers and our counts.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/setup.mjs";
import { gridtrace } from "../command.mjs";

const QUEENS = [
  "1",
  "7",
  "..../..../..../....",
  "x....../......./....Q../......./......./......./......x",
];
const SLITHERLINKS = [
  ["322.3/....2/120.3/.33.."],
  ["3..2./.2..1/..2../1...3", "loops"],
  ["212/1?1/212", "clues,vertices"],
];

const listing = (name) => join(root, "listings", name);
const lines = (program, ...args) =>
  execFileSync(program, args, { encoding: "utf8" }).trim().split(/\r?\n/);
const lacks = (program) =>
  spawnSync(program, ["--version"]).status !== 0 && `No ${program} was found, so this is not run.`;

function counts(steps, kinds) {
  const count = (kind) => steps.filter((step) => step.kind === kind).length;
  return Object.entries(kinds)
    .map(([name, kind]) => `${name} = ${count(kind)}`)
    .join(", ");
}

function assertOurAnswersAndCounts(queens, slitherlink) {
  const search = { guesses: "guess", conflicts: "conflict", backtracks: "retract" };
  for (const board of QUEENS) {
    const solutions = gridtrace(`queens list ${board}`).map(({ columns }) => columns.join(" "));
    const work = counts(gridtrace(`queens trace ${board}`), { ...search, solutions: "solution" });
    const isPlain = /^\d+$/.test(board);
    assert.deepEqual(queens(board), [...solutions, isPlain ? `sum = ${solutions.length}` : work]);
  }
  for (const [puzzle, ...without] of SLITHERLINKS) {
    const steps = gridtrace([`slitherlink trace ${puzzle}`, ...without].join(" --without "));
    const marks = new Map(steps.flatMap((step) => step.changes.map((c) => [`${c.at}`, c.to])));
    const inside = puzzle.split("/").map((clues, row) => {
      let side = 0;
      return [...clues].map((_, col) => (side ^= marks.get(`v,${row},${col}`) === "line")).join("");
    });
    const work = counts(steps, { deductions: "deduce", ...search });
    assert.equal(slitherlink(puzzle, ...without)[0], `${inside.join("/")}: ${work}`);
  }
}

test("the Python listings give our answers and counts", { skip: lacks("python3") }, () => {
  assertOurAnswersAndCounts(
    (...args) => lines("python3", listing("queens.py"), ...args),
    (...args) => lines("python3", listing("slitherlink.py"), ...args),
  );
});

test("the Java listings give our answers and counts", { skip: lacks("javac") }, (context) => {
  const classes = mkdtempSync(join(tmpdir(), "gridtrace-"));
  context.after(() => rmSync(classes, { recursive: true }));
  lines("javac", "-d", classes, listing("Queens.java"), listing("Slitherlink.java"));
  assertOurAnswersAndCounts(
    (...args) => lines("java", "-cp", classes, "Queens", ...args),
    (...args) => lines("java", "-cp", classes, "Slitherlink", ...args),
  );
});

test("both languages have the same keyed lines, each of which is in the pseudo-code", () => {
  const english = readdirSync(join(root, "locales/en"))
    .map((part) => readFileSync(join(root, "locales/en", part), "utf8"))
    .join();
  const keys = (name) => readFileSync(listing(name), "utf8").match(/(?<= line: )[a-z-]+$/gm);
  for (const name of ["Queens", "Slitherlink"]) {
    const puzzle = name.toLowerCase();
    assert.deepEqual(keys(`${name}.java`), keys(`${puzzle}.py`));
    for (const key of keys(`${name}.java`))
      assert.ok(english.includes(`"code.${puzzle}.textbook.${key}"`), key);
  }
});
