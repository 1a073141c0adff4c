// `npm run lint` runs every formatter and linter, and lists those that found something.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { attempt, attemptAside, cargoTarget, run } from "./setup.mjs";

const host = execFileSync("rustc", ["--print", "host-tuple"], { encoding: "utf8" }).trim();
// Nothing is linked, so the benchmarks' SAT solver is spared a minute of compiling C++.
const EVERYTHING = `--workspace --all-features --config target.${host}.ccadical.rustc-link-lib=[]`;

const RUST = [
  "cargo fmt --all --check",
  "cargo fmt --manifest-path fuzz/Cargo.toml --check",
  `cargo clippy ${EVERYTHING} --all-targets -- -D warnings`,
  // What only the command line uses must not be left over in the library.
  "cargo clippy --lib --no-default-features -- -D warnings",
  // With the packages and features that clippy had, its checks of the dependencies are reused.
  `cargo doc ${EVERYTHING} --no-deps --lib`,
];
const JAVASCRIPT = [
  "prettier --check --log-level warn .",
  "eslint --max-warnings 0 .",
  "tsc --project .",
  "tsc --project www/service-worker",
  "tsc --project npm --noEmit",
  "depcruise www",
];
const PYTHON = [
  "ruff format --no-cache --check",
  "ruff check --no-cache",
  "mypy --strict --cache-dir target/mypy www/code/python listings",
];

/** Gives the command that runs one of them, from an environment of their own. */
function installPythonTools() {
  const [folder, isWindows] = [join(cargoTarget, "python-tools"), process.platform === "win32"];
  const python = join(folder, isWindows ? "Scripts/python" : "bin/python");
  run(isWindows ? "python" : "python3", "-m", "venv", folder);
  run(python, "-m", "pip", "install", "--quiet", "--requirement", "scripts/python-tools.txt");
  return [python, "-m"];
}

async function failuresOf(checks, runner = []) {
  const failed = [];
  for (const check of checks)
    if (!(await attemptAside(...runner, ...check.split(" ")))) failed.push(check);
  return failed;
}

if (!attempt("cargo", "fmt", "--version") || !attempt("cargo", "clippy", "--version")) {
  console.log("rustfmt or clippy is missing, so rustup will add them.");
  run("rustup", "component", "add", "rustfmt", "clippy");
}
// The TypeScript takes its types from the bindings.
run("node", "scripts/package.mjs");
process.env.RUSTDOCFLAGS = "-D warnings";

const lanes = [failuresOf(PYTHON, installPythonTools()), failuresOf(RUST), failuresOf(JAVASCRIPT)];
const failed = (await Promise.all(lanes)).flat();
for (const check of failed) console.error(`Failed: ${check}`);
process.exitCode = failed.length === 0 ? 0 : 1;
