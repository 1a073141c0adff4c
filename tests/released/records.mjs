// Compares today's results with what the release, commit d6093ae, gave.
//
// Never change a record to make a test pass. To add a case, build that commit elsewhere
// (`cargo build --release && npm pack`) and run the test with RECORD_FROM set to its folder.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cargoTarget, root } from "../../scripts/setup.mjs";

const release = process.env.RECORD_FROM;
export const packageFolder = release ?? root;
const program = release
  ? join(release, "target/release/gridtrace")
  : join(cargoTarget, "debug/gridtrace");

export function readLines(text) {
  return text.split("\n").filter(Boolean);
}

export function readData(name) {
  const text = readFileSync(join(root, "tests/data", name), "utf8");
  return readLines(text).map((line) => JSON.parse(line));
}

/** Runs a command, given as its words. With `--json` among them, `objects` is what it printed. */
export function run(command, input = "", cwd = root) {
  const options = { input, cwd, encoding: "utf8", maxBuffer: 2 ** 28 };
  const { status, stdout, stderr, error } = spawnSync(program, command.split(" "), options);
  assert.notEqual(status, null, error);
  const lines = command.includes("--json") ? readLines(stdout) : [];
  return { status, stdout, stderr, objects: lines.map((line) => JSON.parse(line)) };
}

export function digest(value) {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}

/** All that is frozen about a run of steps. Sentences and premises may improve. */
export function digestSteps(steps) {
  const frozen = steps.map(({ kind, depth, reason, changes }) => [
    kind,
    depth,
    reason,
    changes.map(({ at, from, to }) => [at, from, to]),
  ]);
  return `${steps.length} steps ${digest(frozen)}`;
}

/** The value without the fields that have been added since `released` was recorded. */
function withoutAdditions(value, released) {
  if (!value || !released || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map((item, at) => withoutAdditions(item, released[at]));
  const kept = Object.keys(released).filter((key) => key in value);
  return Object.fromEntries(kept.map((key) => [key, withoutAdditions(value[key], released[key])]));
}

/** A test that `results` yields the pairs of a case and its value that are recorded in `file`. */
export function testAgainstRecord(title, file, results) {
  test(title, async () => {
    const pairs = [];
    for await (const pair of results()) pairs.push(pair);
    if (release) {
      const lines = pairs.map((pair) => `${JSON.stringify(pair)}\n`);
      writeFileSync(join(root, "tests/data/released", file), lines.join(""));
    }
    const released = Object.fromEntries(readData(join("released", file)));
    assert.deepEqual(
      pairs.map(([name]) => name).sort(),
      Object.keys(released).sort(),
      "each case has one record",
    );
    const changed = pairs.flatMap(([name, value]) => {
      const [now, then] = [withoutAdditions(value, released[name]), released[name]];
      const [nowText, thenText] = [JSON.stringify(now), JSON.stringify(then)];
      return nowText === thenText ? [] : `${name}\n  released: ${thenText}\n  now:      ${nowText}`;
    });
    assert.ok(changed.length === 0, `${changed.length} changed:\n${changed.join("\n")}`);
  });
}
