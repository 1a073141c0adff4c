// Links and lessons name steps by number, so the lab's strategies must keep taking the same ones.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gridtrace } from "./command.mjs";
import { digestSteps, readData } from "./released/records.mjs";

const PUZZLES = new Map(readData("loopy.jsonl").map(({ id, clues }) => [id, clues.join("/")]));

test("each of the lab's strategies and settings takes the steps that it took", () => {
  const recorded = readData("lab-steps.jsonl");
  const trace = (command) => gridtrace(command.replace(/loopy-\S+/, (id) => PUZZLES.get(id)));
  assert.ok(recorded.length > 0);
  assert.deepEqual(
    recorded.map(([command]) => [command, digestSteps(trace(command))]),
    recorded,
  );
});
