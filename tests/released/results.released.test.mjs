// What people keep must give what it gave: seeds, grades, step numbers, written texts, checkpoints.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { GRADED, GRADES, OUTLINES, QUEENS_BOARDS, TRACED, WRITTEN } from "./cases.mjs";
import { digest, digestSteps, readData, run, testAgainstRecord } from "./records.mjs";

function* generatorOptions() {
  const grades = ["", ...GRADES.map((grade) => ` --grade ${grade}`)];
  const counts = { "1x1": 1, "2x2": 1, "6x1": 1, "3x3": 2, "5x5": 4, "4x9": 2, "10x7": 2 };
  for (const grade of grades) {
    for (const symmetry of ["", " --symmetry rotate"]) {
      for (const [size, count] of Object.entries(counts)) {
        yield `${size}${grade}${symmetry} --seed 1 --count ${count}`;
      }
      for (const [size, outline] of Object.entries(OUTLINES)) {
        yield `${size}${grade}${symmetry} --seed 7 --loop ${outline}`;
      }
    }
    yield `14x14${grade} --seed 2026`;
  }
  yield "30x20 --grade easy --seed 0";
  yield "20x25 --grade medium --symmetry rotate --seed 4294967296";
  yield "7x7 --symmetry none --seed 9007199254740991";
  yield "7x7 --seed 18446744073709551615";
  yield "5x4 --seed 3 --loop 322.3/....2/120.3/.33..";
}

testAgainstRecord("a seed gives the same puzzle", "seeds.jsonl", function* () {
  for (const options of generatorOptions()) {
    const { status, objects } = run(`slitherlink generate ${options} --json`);
    const puzzles = objects.map(
      ({ grade, clues, inside }) => `${grade} ${digest([clues, inside])}`,
    );
    yield [options, { status, puzzles }];
  }
});

function batch(command, records) {
  const input = records.map((record) => JSON.stringify(record)).join("\n");
  return run(`slitherlink ${command} --batch --json`, input).objects;
}

testAgainstRecord("a puzzle has the same grade", "grades.jsonl", function* () {
  for (const { id, grade, techniques, lookahead, searched } of batch("grade", GRADED)) {
    yield [id, [grade, lookahead, searched, digest(Object.entries(techniques).sort())]];
  }
});

function trace(command, input) {
  const { status, objects } = run(`${command} --json`, input);
  return [status, digestSteps(objects)];
}

testAgainstRecord("a Slitherlink takes the same steps", "slitherlink-steps.jsonl", function* () {
  for (const puzzle of TRACED) {
    for (const strategy of ["textbook", "human"]) {
      const command = `slitherlink trace - --strategy ${strategy} --limit 3000`;
      yield [`${puzzle.id}, ${strategy}`, trace(command, JSON.stringify(puzzle))];
    }
  }
});

testAgainstRecord("queens take the same steps", "queens-steps.jsonl", function* () {
  const strategies = ["textbook", "forward", "repair", "repair --seed 5", "repair --seed 99999"];
  for (const board of [1, 2, 3, 4, 5, 6, 7, 8, 13, 33, 64, ...QUEENS_BOARDS]) {
    for (const strategy of strategies) {
      const options = `${board} --strategy ${strategy} --limit ${board > 8 ? 600 : 20000}`;
      yield [options, trace(`queens trace ${options}`)];
    }
  }
});

testAgainstRecord("each writer gives the same text", "writers.jsonl", function* () {
  for (const format of ["puzzlink", "pzprv3", "loopy", "text", "ascii", "json"]) {
    for (const { id, ...puzzle } of WRITTEN) {
      const { stdout } = run(`slitherlink convert - --to ${format}`, JSON.stringify(puzzle));
      yield [`${id} to ${format}`, digest(stdout)];
    }
  }
});

testAgainstRecord("queens are listed and sharded in the same way", "queens.jsonl", function* () {
  for (const board of [1, 3, 6, 8, 9, ...QUEENS_BOARDS]) {
    for (const command of [`queens list ${board}`, `queens list ${board} --fundamental`]) {
      yield [command, digest(run(command).stdout)];
    }
  }
  for (const board of [5, 8, 11, 12, ...QUEENS_BOARDS.slice(-2)]) {
    for (const parts of [1, 2, 7]) {
      const count = (_, part) => run(`queens count ${board} --shard ${part + 1}/${parts}`).stdout;
      yield [`${board} in ${parts} shards`, Array.from({ length: parts }, count)];
    }
  }
});

// The release wrote these in mid-count. Each then had a billion added to its tally, and its
// checksum mended, so that a count that starts afresh is told from one that resumes.
test("a checkpoint resumes", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "gridtrace-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const { checkpoint, total } of readData("released/checkpoints.jsonl")) {
    writeFileSync(join(folder, "saved.json"), JSON.stringify(checkpoint));
    const { board, shard } = checkpoint;
    const command = `queens count ${board} --shard ${shard} --checkpoint saved.json`;
    assert.equal(run(command, "", folder).stdout, `${total + 1e9}\n`, command);
  }
});
