// How long a setter waits, in wasm, while entering a 20×20 puzzle clue by clue in reading order.

import { join } from "node:path";
import { root } from "../scripts/setup.mjs";
import { finish, loadWasm, percentile, printTable, publishedSet, readRecords } from "./harness.mjs";
import { positionOf } from "./slitherlink/position.mjs";

const PUZZLES = 5;
/** The analysis is slower, and is timed after every so many keystrokes. */
const ANALYSIS_INTERVAL = 10;

const tools = await loadWasm();

/** The board after each keystroke. */
function* keystrokes({ clues }) {
  const typed = clues.map((row) => Array(row.length).fill("."));
  for (const [row, text] of clues.entries()) {
    for (const { 0: clue, index: col } of text.matchAll(/\d/g)) {
      typed[row][col] = clue;
      yield positionOf({ clues: typed.map((cells) => cells.join("")) });
    }
  }
}

function measure(name, start, positions) {
  const results = [];
  const times = positions.map((position) => {
    const before = performance.now();
    results.push(finish(start(position)));
    return performance.now() - before;
  });
  if (results.some((result) => (result[1] ?? result).verdict === "none"))
    throw new Error("A draft has no solution.");
  return {
    Answer: name,
    Keystrokes: times.length,
    "Median ms": percentile(times, 0.5),
    "95th percentile ms": percentile(times, 0.95),
    "Worst ms": percentile(times, 1),
  };
}

const published = publishedSet();
const records = readRecords(published ?? join(root, "tests/data/loopy.jsonl"));
const puzzles = records
  .filter(({ clues }) => clues.length === 20 && clues[0].length === 20)
  .slice(-PUZZLES);
const positions = puzzles.flatMap((puzzle) => [...keystrokes(puzzle)]);
printTable(
  `Entering ${puzzles.length} 20×20 puzzles from ${published ? "janko.at" : "Loopy"}, in wasm`,
  [
    measure("Verdict", (position) => tools.solve("slitherlink", position), positions),
    measure(
      "Analysis",
      tools.analyse,
      positions.filter((_, at) => at % ANALYSIS_INTERVAL === 0),
    ),
  ],
);
