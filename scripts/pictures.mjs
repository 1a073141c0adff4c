// `node scripts/pictures.mjs [NETWORK…]` trains the networks that read pictures, on pictures that
// it draws itself. The benchmark draws its pictures here too, in other fonts. Needs Debian's apt.

import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { root, run } from "./setup.mjs";

export const WORK = join(root, "target/pictures");
const FONTS = JSON.parse(readFileSync(join(root, "scripts/pictures/fonts.json"), "utf8"));

/** Unpacks a set of font packages, without installing them, and gives their folder. */
export function fontFolder(set) {
  const folder = join(WORK, "fonts", set);
  mkdirSync(folder, { recursive: true });
  for (const name of FONTS[set].filter((name) => !existsSync(join(folder, name)))) {
    execFileSync("apt-get", ["download", "-qq", `fonts-${name}`], { cwd: folder });
    const archive = readdirSync(folder).find((file) => file.startsWith(`fonts-${name}_`));
    run("dpkg-deb", "--extract", join(folder, archive), join(folder, name));
    rmSync(join(folder, archive));
  }
  return folder;
}

/** Generates `count` puzzles of each size with the command line, and gives their file. */
export function puzzleFile(program, sizes, count) {
  const generate = (size) => {
    const options = `--grade easy --seed 1 --count ${count} --json`.split(" ");
    return execFileSync(program, ["slitherlink", "generate", size, ...options]);
  };
  const file = join(WORK, "puzzles.jsonl");
  mkdirSync(WORK, { recursive: true });
  writeFileSync(file, sizes.map(generate).join(""));
  return file;
}

export function runTool(...args) {
  run("cargo", "run", "--quiet", "--profile=training", "--package=gridtrace-pictures", ...args);
}

if (process.argv[1] === import.meta.filename) {
  run("cargo", "build", "--quiet");
  const puzzles = puzzleFile(
    join(root, "target/debug/gridtrace"),
    ["4x4", "5x5", "6x5", "5x7"],
    60,
  );
  const weights = join(root, "src/genres/slitherlink/picture/weights");
  runTool("train", fontFolder("training"), puzzles, weights, ...process.argv.slice(2));
  // This one finds the grid of any puzzle.
  const vertex = join(weights, "vertex.bin");
  if (existsSync(vertex)) renameSync(vertex, join(root, "src/vision/vertex.bin"));
}
