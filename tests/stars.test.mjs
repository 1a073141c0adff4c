// The `stars` commands, run as a script runs them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { solves } from "../benches/stars/boards.mjs";
import { PROGRAM, gridtrace } from "./command.mjs";

const regions = ["AAABB", "AABBB", "CCCBB", "CDDEB", "CDDDD"];
const record = { stars: 1, regions };
const BOARD = regions.join("/");
const run = (words, input) =>
  spawnSync(PROGRAM, ["stars", ...words.split(" ")], { input, encoding: "utf8" });

test("solve gives the stars, and tells of the number that it chose", () => {
  const { status, stdout, stderr } = run(`solve ${BOARD} --json`);
  const { verdict, solution, other } = JSON.parse(stdout);
  assert.deepEqual([status, verdict, other], [0, "unique", null]);
  assert.ok(solves(solution, record));
  assert.match(stderr, /taken as 1/);
  const two = run(`solve ${BOARD} --stars 2 --json`);
  assert.deepEqual([two.status, JSON.parse(two.stdout).verdict, two.stderr], [1, "none", ""]);
});

test("a batch answers every line under its id, bad ones too", () => {
  const lines = [
    { id: "a", ...record },
    { id: 7, stars: 1, regions: ["AA", "AA"] },
  ].map((line) => JSON.stringify(line));
  const { status, stdout } = run("solve - --batch --json", [...lines, "AAABB"].join("\n"));
  const [good, bad, row] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.deepEqual([status, good.id, good.verdict, bad.id, row.line], [2, "a", "unique", 7, 3]);
  assert.match(bad.error, /1 region, but a 2×2 board needs 2/);
});

test("each strategy's trace replays to the solution", () => {
  for (const strategy of ["textbook", "human", "learning"]) {
    const steps = gridtrace(`stars trace ${BOARD} --strategy ${strategy}`);
    const marks = new Map(
      steps.flatMap(({ changes }) => changes).map(({ at, to }) => [at.slice(1).join(), to]),
    );
    const stars = [...marks]
      .filter(([, mark]) => mark === "star")
      .map(([at]) => at.split(",").map(Number));
    assert.ok(solves(stars, record) && steps.at(-1).kind === "solution", strategy);
  }
});

test("a hint for a star gives just that, from the player's marks", () => {
  const position = JSON.stringify({ ...record, placed: [[3, 3]] });
  const [{ status, changes, outline }] = gridtrace("stars hint - --goal star", position);
  const [{ solution }] = gridtrace(`stars solve ${BOARD}`);
  assert.deepEqual([status, changes.map(({ to }) => to), outline.length], ["move", ["star"], 1]);
  assert.ok(solution.map(String).includes(String(changes[0].at.slice(1))));
});

test("what is generated has its grade, and survives every format", () => {
  const [made] = gridtrace("stars generate 10 --stars 2 --grade hard --seed 3");
  assert.ok(solves(made.solution, made));
  assert.equal(gridtrace("stars grade -", JSON.stringify(made))[0].grade, "hard");
  for (const format of ["json", "text", "puzzlink", "pzprv3"]) {
    const { stdout } = run(`convert - --to ${format}`, JSON.stringify(made));
    assert.deepEqual(gridtrace("stars solve -", stdout)[0].solution, made.solution, format);
  }
  assert.match(run("book - --out -", JSON.stringify(made)).stdout, /^%PDF/);
});

test("a limit is named", () => {
  for (const [words, limit] of [
    ["generate 19", /18×18/],
    [`solve ${BOARD} --stars 9`, /limit of 8/],
  ]) {
    const { status, stderr } = run(words);
    assert.equal(status, 2);
    assert.match(stderr, limit);
  }
});
