// How many pictures are read exactly, and how fast, by the command line.
// `npm run bench -- pictures [FOLDER]`, where a folder has pictures and their `index.jsonl`.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { WORK, fontFolder, puzzleFile, runTool } from "../scripts/pictures.mjs";
import { root } from "../scripts/setup.mjs";
import { nativeProgram, percentile, printTable, readRecords } from "./harness.mjs";

const SIZES = ["5x5", "7x7", "8x6", "6x9", "10x10", "12x8", "15x10", "20x20"];
const PUZZLES_OF_EACH_SIZE = 25;

const program = nativeProgram("gridtrace");

function drawUnseenSet() {
  const folder = join(WORK, "unseen");
  const puzzles = puzzleFile(program, SIZES, PUZZLES_OF_EACH_SIZE);
  runTool("draw", fontFolder("unseen"), puzzles, folder);
  return folder;
}

/** Clues as rows, and each kind of mark as sorted text. */
function summary({ clues = [], lines = [], crosses = [] }) {
  return [clues, lines.map(String).sort(), crosses.map(String).sort()].map(String);
}

function read(folder, record) {
  const command = ["slitherlink", "convert", join(folder, record.file), "--to", "json"];
  const start = performance.now();
  const { stdout, stderr } = spawnSync(program, command, { encoding: "utf8" });
  const milliseconds = performance.now() - start;
  const [found, truth] = [JSON.parse(stdout || "{}"), record].map(summary);
  return {
    kind: record.file.endsWith(".png") ? "screenshots" : "photographs",
    isTenByTen: record.clues.length === 10 && record.clues[0].length === 10,
    isExact: found.every((part, index) => part === truth[index]),
    hasClues: found[0] === truth[0],
    isLoud: stderr !== "",
    milliseconds,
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
  "Pictures (the photographs are imitations; times are of the whole process)",
  Object.entries(sets).flatMap(([name, folder]) => measure(name, folder)),
);
