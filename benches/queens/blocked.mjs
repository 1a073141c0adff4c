// Boards with a blocked shape: all of them by `queens solve`, and the hardest beside CaDiCaL.

import assert from "node:assert/strict";
import { nativeProgram, percentile, printTable, sum, timeProgram } from "../harness.mjs";
import { blockedBoards } from "./blocked-boards.mjs";

const SECONDS = 2;
const SIZES = Array.from({ length: 21 }, (_, index) => 12 + index);
const COMPARED_SIZES = [16, 24, 32];

function solve(program, { rows }) {
  const args = ["queens", "solve", rows.join("/"), "--json", "--timeout", SECONDS];
  const { stdout, cpu } = timeProgram(program, args);
  const { columns, verdict } = JSON.parse(stdout);
  if (columns) {
    assert(rows.every((squares, row) => squares[columns[row]] === "."));
    for (const slope of [-1, 0, 1])
      assert.equal(new Set(columns.map((col, row) => col + slope * row)).size, rows.length);
  }
  return { solvable: verdict === "unknown" ? null : columns !== null, cpu };
}

function summary(set, solver, results) {
  const times = results.map(({ cpu }) => cpu);
  return {
    set,
    solver,
    boards: results.length,
    decided: results.filter(({ solvable }) => solvable !== null).length,
    "total ms": sum(times),
    "median ms": percentile(times, 0.5),
    "99th percentile ms": percentile(times, 0.99),
  };
}

export function compareBlocked() {
  const [program, cadical] = [nativeProgram("gridtrace"), nativeProgram("queens-cadical")];
  const all = SIZES.flatMap(blockedBoards).map((board) => ({ ...board, ...solve(program, board) }));
  const differs = (board, other) =>
    board.shape === other?.shape && board.solvable !== other.solvable;
  const borderline = all.filter(
    (board, at) =>
      COMPARED_SIZES.includes(board.rows.length) &&
      (differs(board, all[at - 1]) || differs(board, all[at + 1])),
  );
  const baseline = borderline.map(({ name, rows, solvable }) => {
    const { stdout, cpu } = timeProgram(cadical, [rows.join("/"), SECONDS]);
    const theirs = JSON.parse(stdout);
    assert(theirs === null || solvable === null || theirs === solvable, name);
    return { solvable: theirs, cpu };
  });
  const rows = [
    summary("all", "Gridtrace", all),
    summary("borderline", "Gridtrace", borderline),
    summary("borderline", "CaDiCaL", baseline),
  ];
  printTable(`Blocked shapes, CPU time, ${SECONDS} s a board at most`, rows);
  console.log(`CaDiCaL takes ${(rows[2]["total ms"] / rows[1]["total ms"]).toFixed(1)}× as long.`);
  for (const { name, solvable } of all) if (solvable === null) console.log(`Undecided: ${name}`);
}
