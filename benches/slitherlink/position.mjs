// Puzzle records, in the form that the page hands to its solvers.

import { loadWasm } from "../harness.mjs";

const { readPuzzles } = await loadWasm();

export const positionOf = (record) =>
  readPuzzles("slitherlink", JSON.stringify(record))[0].position;
