// Checks the command line against published puzzles and their recorded answers.
// The sets may not be redistributed, so they are looked for in a folder beside the checkout.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { readRecords } from "../benches/harness.mjs";
import { buildForTests, root } from "./setup.mjs";

function ask(program, args, input) {
  const options = { input, encoding: "utf8", maxBuffer: 2 ** 30, timeout: 600_000 };
  const { stdout, stderr, error } = spawnSync(program, [...args, "--json"], options);
  assert.ok(!error && stdout, error ?? stderr);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

function checkSlitherlinks(program, records) {
  const batch = records.map(({ id, clues }) => JSON.stringify({ id, clues })).join("\n");
  const results = ask(program, ["slitherlink", "solve", "--batch", "-"], batch);
  assert.equal(results.length, records.length);
  records.forEach(({ id, solutions, inside }, index) => {
    const result = results[index];
    assert.deepEqual([result.id, result.verdict], [id, ["none", "unique", "multiple"][solutions]]);
    if (solutions === 1) assert.deepEqual(result.inside, inside, id);
  });
}

function checkBlockedQueens(program, records) {
  for (const { id, board, solvable } of records) {
    const [{ columns }] = ask(program, ["queens", "solve", "-"], board.join("\n"));
    assert.equal(columns !== null, solvable, id);
    if (!solvable) continue;
    assert.ok(
      columns.every((col, row) => board[row][col] === "."),
      id,
    );
    for (const slope of [-1, 0, 1]) {
      assert.equal(new Set(columns.map((col, row) => col + slope * row)).size, board.length, id);
    }
  }
}

const SETS = {
  "slitherlink/published/janko.jsonl": checkSlitherlinks,
  "queens/published/blocked.jsonl": checkBlockedQueens,
};

for (const [name, check] of Object.entries(SETS)) {
  const file = join(root, "../shared", name);
  if (!existsSync(file)) {
    console.log(`Could not check ${name}: it is not in ../shared.`);
    continue;
  }
  const records = readRecords(file);
  check(buildForTests(), records);
  console.log(`All ${records.length} answers agree with ${name}.`);
}
