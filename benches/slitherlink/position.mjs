// Puzzle records, in the form that the page hands to its solvers.

import { loadWasm } from "../harness.mjs";

const { readPuzzle } = await loadWasm("wasm-tools");

export const positionOf = (record) => readPuzzle(JSON.stringify(record)).position;
