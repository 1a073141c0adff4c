// Proves the three ways to install, on Linux or macOS, each in a folder outside the checkout: the npm package from
// `npm pack` and from a git URL, and the command line with `cargo install --git`.
// The two that use git install the last commit. They start from a fresh clone, but reuse whatever
// this checkout has built from the very same sources.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { startServer } from "../tests/package/server.mjs";
import { cargoTarget, commandFor, root } from "./setup.mjs";

const scratch = mkdtempSync(join(tmpdir(), "gridtrace-install-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Runs a program in a folder, and gives what it printed. */
function output(cwd, program, ...args) {
  return execFileSync(...commandFor(program, args), {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  }).trim();
}

/** It is TypeScript, so that compiling it checks the package's types. */
const CLIENT = `
import { countQueens, init, solveSlitherlink, type Solved } from "gridtrace";
await init();
const solved: Solved = solveSlitherlink("212/1.1/212");
const count: bigint = countQueens(8);
// @ts-expect-error: a puzzle is a string, which types of "any" would let pass.
export const misuse = () => solveSlitherlink(3);
console.log(solved.verdict, solved.inside?.join("/"), String(count));
`;

async function provePackage(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true }');
  output(folder, "npm", "install", "--no-audit", "--no-fund", source);

  writeFileSync(join(folder, "client.mts"), CLIENT);
  output(folder, "tsc", "--strict", "--module", "nodenext", "client.mts");
  assert.equal(output(folder, "node", "client.mjs"), "unique 111/111/111 92");

  const { address, stop } = await startServer(join(folder, "node_modules/.bin/gridtrace-web"));
  try {
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text());
    assert.match(await (await fetch(new URL(script, address))).text(), /\.wasm/);
  } finally {
    stop();
  }
  console.log(`From ${name}: the module solves and has types, and gridtrace-web serves the page.`);
}

const repository = pathToFileURL(root).href.replace(/\/$/, "");
const commit = output(root, "git", "rev-parse", "HEAD");

const tarball = output(root, "npm", "pack", "--loglevel=warn", "--pack-destination", scratch)
  .split("\n")
  .at(-1);
await provePackage("npm-pack", join(scratch, tarball));

const { build_directory: buildFolder } = JSON.parse(
  output(root, "cargo", "metadata", "--no-deps", "--format-version=1"),
);
Object.assign(process.env, { CARGO_TARGET_DIR: cargoTarget, CARGO_BUILD_BUILD_DIR: buildFolder });
await provePackage("git", `git+${repository}#${commit}`);

// Optimising would take minutes, and prove nothing more about the route.
const unoptimised = ["--debug", "--config", "profile.dev.package.gridtrace.opt-level=0"];
const from = ["--git", repository, "--rev", commit, "--locked"];
const into = ["--root", scratch, "--target-dir", join(scratch, "target")];
output(scratch, "cargo", "install", ...from, ...into, ...unoptimised, "gridtrace");
const program = join(scratch, "bin/gridtrace");
assert.equal(output(scratch, program, "queens", "count", "8"), "92");
assert.match(output(scratch, program, "slitherlink", "solve", "212/1.1/212"), /is unique/);
assert.match(output(scratch, program, "completions", "bash"), /slitherlink/);
console.log("From cargo install --git: the command line counts, solves and has completions.");
