// How many pictures are read exactly, and how fast, by the page's own wasm.
// `npm run bench -- pictures [FOLDER]`, where a folder has pictures and their `index.jsonl`.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { WORK, fontFolder, puzzleFile, runTool } from "../scripts/pictures.mjs";
import { root } from "../scripts/setup.mjs";
import {
  finish,
  loadWasm,
  nativeProgram,
  percentile,
  printTable,
  readRecords,
} from "./harness.mjs";

const SIZES = ["5x5", "7x7", "8x6", "6x9", "10x10", "12x8", "15x10", "20x20"];
const PUZZLES_OF_EACH_SIZE = 25;

const [paper, tools] = [await loadWasm("paper"), await loadWasm()];

function drawUnseenSet() {
  const folder = join(WORK, "unseen");
  const puzzles = puzzleFile(nativeProgram("gridtrace"), SIZES, PUZZLES_OF_EACH_SIZE);
  runTool("draw", fontFolder("unseen"), puzzles, folder);
  return folder;
}

function read(folder, record) {
  const [file, before] = [readFileSync(join(folder, record.file)), process.cpuUsage()];
  const { found } = finish(paper.scanPicture(file));
  const { user, system } = process.cpuUsage(before);
  const truth = tools.readPuzzles("slitherlink", JSON.stringify(record))[0].position;
  const cluesOf = (position) => position?.slice(0, position.lastIndexOf("/"));
  return {
    kind: record.file.endsWith(".png") ? "screenshots" : "photographs",
    isTenByTen: truth.startsWith("10/10/"),
    isExact: found?.position === truth,
    hasClues: cluesOf(found?.position) === cluesOf(truth),
    isLoud: !found || found.warnings.length > 0,
    milliseconds: (user + system) / 1000,
  };
}

function measure(name, folder) {
  const readings = readRecords(join(folder, "index.jsonl")).map((record) => read(folder, record));
  return ["screenshots", "photographs"].map((kind) => {
    const all = readings.filter((reading) => reading.kind === kind);
    const count = (holds) => all.filter(holds).length;
    const times = all.filter((each) => each.isTenByTen).map((each) => each.milliseconds);
    return {
      Set: `${name}: ${all.length} ${kind}`,
      "Exact, %": (100 * count((each) => each.isExact)) / all.length,
      "Clues exact, %": (100 * count((each) => each.hasClues)) / all.length,
      "Clue wrong in silence": count((each) => !each.hasClues && !each.isLoud),
      "Mark wrong in silence": count((each) => each.hasClues && !each.isExact && !each.isLoud),
      "Exact, with a warning": count((each) => each.isExact && each.isLoud),
      "10×10, median ms": percentile(times, 0.5),
      "10×10, worst ms": percentile(times, 1),
    };
  });
}

const [given] = process.argv.slice(2);
const sets = given
  ? { [given]: given }
  : { Samples: join(root, "tests/data/pictures"), "Unseen fonts": drawUnseenSet() };
printTable(
  "Pictures (the photographs are imitations; CPU time in wasm)",
  Object.entries(sets).flatMap(([name, folder]) => measure(name, folder)),
);
