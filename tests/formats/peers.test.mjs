// What we write is read by the programs whose formats they are, and the other way round.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import pzpr from "pzpr";
import { readRecords } from "../../benches/harness.mjs";
import { findProgram, root } from "../../scripts/setup.mjs";
import { gridtrace } from "../command.mjs";

const generated = readRecords(join(root, "tests/data/loopy.jsonl"));
const awkward = [
  ["4"],
  ["?2.", "..?"],
  [".".repeat(41), `${".".repeat(40)}3`, ".".repeat(41)],
  ["0", ".", ".", "1", ".", "2", "3"],
].map((clues) => ({ clues }));
const puzzles = [...generated, ...awkward];

function convert(records, format) {
  const lines = records.map((each) => (typeof each === "string" ? each : JSON.stringify(each)));
  const results = gridtrace(`slitherlink convert --batch - --to ${format}`, lines.join("\n"));
  assert.equal(results.length, records.length);
  return results;
}

const open = (text) => new pzpr.Puzzle().open(text);

function cluesOf({ board }) {
  const symbol = ({ qnum }) => ({ "-1": ".", "-2": "?" })[qnum] ?? qnum;
  const cells = Array.from(board.cell, symbol).join("");
  return cells.match(new RegExp(`.{${board.cols}}`, "g"));
}

/** The puzzle with its loop drawn, and every other edge crossed. */
function solved({ clues, inside }) {
  const within = (row, col) => inside[row]?.[col] === "1";
  const [lines, crosses] = [[], []];
  const add = (place, isLine) => (isLine ? lines : crosses).push(place);
  for (let row = 0; row <= clues.length; row++) {
    for (let col = 0; col <= clues[0].length; col++) {
      if (col < clues[0].length) add(["h", row, col], within(row, col) !== within(row - 1, col));
      if (row < clues.length) add(["v", row, col], within(row, col) !== within(row, col - 1));
    }
  }
  return { clues, lines, crosses, shading: inside };
}

for (const format of ["puzzlink", "pzprv3"]) {
  test(`puzz.link reads our ${format} as the same puzzle, and writes it as we do`, () => {
    convert(puzzles, format).forEach(({ text }, index) => {
      const theirs = open(text);
      assert.deepEqual(cluesOf(theirs), puzzles[index].clues);
      if (format === "pzprv3") assert.equal(theirs.getFileData(), `${text}\n`);
      else assert.equal(theirs.getURL().split("?")[1], text.split("?")[1]);
    });
  });
}

test("puzz.link judges our solved files complete, and not with a line missing", () => {
  const boards = generated.map(solved);
  const verdicts = (records) =>
    convert(records, "pzprv3").map(({ text }) => open(text).check().complete);
  assert.deepEqual(new Set(verdicts(boards)), new Set([true]));
  const broken = boards.map((board) => ({ ...board, lines: board.lines.slice(1) }));
  assert.deepEqual(new Set(verdicts(broken)), new Set([false]));
});

const loopy = findProgram("sgt-loopy");
const needsLoopy = { skip: !loopy && "sgt-loopy is not installed" };

test("Loopy accepts our game IDs, which are the ones that it writes", needsLoopy, () => {
  const ids = convert([...generated, awkward[2]], "loopy").map(({ text }) => text);
  const echo = (id) => execFileSync(loopy, ["--generate", "1", id], { stdio: "pipe" }).toString();
  for (const id of ids) assert.equal(echo(id), `${id}\n`);
  assert.throws(() => echo(ids[0].slice(0, -1)), /too short/);
});

test("a game that Loopy has solved and saved is read with its loop", needsLoopy, (context) => {
  const folder = mkdtempSync(join(tmpdir(), "gridtrace-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const save = ["--save", join(folder, "game"), "--with-solutions"];
  execFileSync(loopy, ["--generate", "1", ...save, "9x6t0dh#1"]);
  const text = readFileSync(join(folder, "game0"), "utf8");
  const [read] = gridtrace("slitherlink convert - --to json", text);
  const [answer] = gridtrace("slitherlink solve -", text);
  assert.deepEqual([read.cols, read.rows], [9, 6]);
  assert.deepEqual(read.lines.toSorted(), solved(answer).lines.toSorted());
});
