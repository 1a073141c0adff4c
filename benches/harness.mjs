// What the benchmarks share: building, timing a program, loading the wasm, printing a table.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { cargoTarget, root, run } from "../scripts/setup.mjs";
import { BUILDS, buildWasm } from "../scripts/wasm.mjs";

/** Builds the command line, or a program of benches/native, and gives its path. */
export function nativeProgram(name) {
  const crate = name === "gridtrace" ? "gridtrace" : "gridtrace-benches";
  run("cargo", "build", "--quiet", "--release", "--package", crate, "--bin", name);
  return join(cargoTarget, "release", name);
}

/** The path of Simon Tatham's Loopy, if it is installed. */
export function loopyProgram() {
  const folders = [...process.env.PATH.split(delimiter), "/usr/games"];
  return folders.map((folder) => join(folder, "sgt-loopy")).find(existsSync);
}

/** Builds and loads one of the page's own wasm modules, named by its cargo feature. */
export async function loadWasm(name = "engine") {
  const build = BUILDS.find(({ feature }) => feature === name);
  await buildWasm([build]);
  const bindings = await import(`../${build.folder}/gridtrace.js`);
  bindings.initSync({ module: readFileSync(join(root, build.folder, "gridtrace_bg.wasm")) });
  return bindings;
}

/** Runs a wasm `Task` to its end. */
export function finish(task) {
  try {
    return task.advance(Infinity);
  } finally {
    task.free();
  }
}

/** Runs a program. Gives its output, and its CPU and wall time in milliseconds. */
export function timeProgram(program, args, input) {
  const script = 'TIMEFORMAT="%3U %3S %3R"; time "$@"';
  const options = {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    env: { ...process.env, LC_ALL: "C" },
  };
  const { stdout, stderr, status } = spawnSync(
    "bash",
    ["-c", script, "-", program, ...args],
    options,
  );
  const [user, system, wall] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  return { stdout, stderr, status, cpu: (user + system) * 1000, wall: wall * 1000 };
}

export function readRecords(file) {
  return readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** The path of the published janko.at set, which may not be redistributed, if it is at hand. */
export function publishedSet() {
  const file = join(root, "../shared/slitherlink/published/janko.jsonl");
  if (existsSync(file)) return file;
  console.log("The janko.at set is not beside the checkout, so it is left out.\n");
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)];
}

/** Prints objects as a Markdown table, with numbers to three figures or whole. */
export function printTable(title, rows) {
  const format = (value) =>
    typeof value !== "number"
      ? String(value ?? "")
      : value.toLocaleString(
          "en",
          value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
        );
  const columns = Object.keys(rows[0]);
  const lines = [
    columns,
    columns.map(() => "---"),
    ...rows.map((row) => columns.map((c) => format(row[c]))),
  ];
  console.log(`### ${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`);
}
