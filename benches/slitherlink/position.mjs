// Puzzle records, in the form that the page hands to its solvers.

import { FORMATS } from "../../scripts/wasm.mjs";
import { loadWasm } from "../harness.mjs";

const { readPuzzle } = await loadWasm(FORMATS);

export const positionOf = (record) => readPuzzle(JSON.stringify(record)).position;
