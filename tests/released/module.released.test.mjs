// The npm module keeps its exports, its results and its types. Exports and fields may be added.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/setup.mjs";
import { GRADES, OUTLINES, QUEENS_BOARDS, TRACED } from "./cases.mjs";
import { digestSteps, packageFolder, testAgainstRecord } from "./records.mjs";

const module = await import(
  packageFolder === root ? "gridtrace" : pathToFileURL(join(packageFolder, "lib/index.js"))
);
await module.init();

function* calls() {
  for (const board of [6, "5", QUEENS_BOARDS[1]]) {
    yield ["countQueens", board];
    yield ["queensSteps", board];
    yield ["queensSteps", board, { strategy: "forward", limit: 40 }];
    yield ["queensSteps", board, { strategy: "repair" }];
    yield ["queensSteps", board, { strategy: "repair", seed: 2 ** 40 }];
  }
  for (const puzzle of ["322.3/....2/120.3/.33..", "00/00", JSON.stringify(TRACED[7])]) {
    yield ["solveSlitherlink", puzzle];
    yield ["slitherlinkSteps", puzzle];
    yield ["slitherlinkSteps", puzzle, { strategy: "human" }];
    yield ["slitherlinkSteps", puzzle, { limit: 2 }];
  }
  for (const grade of [undefined, ...GRADES]) {
    yield ["generateSlitherlink", { size: "7x6", grade, seed: 1 }];
    yield ["generateSlitherlink", { width: 5, height: 8, grade, seed: 2, symmetry: "rotate" }];
  }
  yield ["generateSlitherlink", { size: "5x4", seed: 7, symmetry: "none", loop: OUTLINES["5x4"] }];

  yield ["countQueens", 29];
  yield ["queensSteps", 8, { seed: -1 }];
  yield ["queensSteps", 8, { strategy: "no-such" }];
  yield ["slitherlinkSteps", "3z/9"];
  yield ["solveSlitherlink", 3];
  yield ["generateSlitherlink", { size: "1x1", grade: "expert" }];
}

function outcome(name, args) {
  try {
    const result = module[name](...args);
    if (typeof result === "bigint") return `${result}n`;
    if (result.next) return digestSteps([...result]);
    return "micros" in result ? { ...result, micros: typeof result.micros } : result;
  } catch (error) {
    return `throws ${error.name}`;
  }
}

testAgainstRecord("each call of the module gives the same", "module.jsonl", function* () {
  for (const [name, ...args] of calls()) {
    yield [`${name}(${JSON.stringify(args).slice(1, -1)})`, outcome(name, args)];
  }
});

test("a program written against the released types still compiles", () => {
  const tsc = join(root, "node_modules/.bin/tsc");
  const { status, stdout } = spawnSync(tsc, ["--project", join(root, "tests/released")], {
    encoding: "utf8",
  });
  assert.equal(status, 0, stdout);
});
