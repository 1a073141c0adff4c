// `judge` and `slitherlink check`, on real programs: right ones, and the same with one bug each.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PROGRAM } from "../command.mjs";

// The interpreter itself starts several times sooner than a version manager's wrapper.
const found = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], {
  encoding: "utf8",
});
const PYTHON = [found.stdout?.trim(), "-S", "-c"];
const withPython = { skip: found.status !== 0 && "No python3 was found." };
const onUnix = { skip: withPython.skip || process.platform === "win32" };
const folder = mkdtempSync(join(tmpdir(), "gridtrace-"));
after(() => rmSync(folder, { recursive: true }));

function run(...words) {
  const { status, stdout, stderr } = spawnSync(PROGRAM, ["--json", ...words], { encoding: "utf8" });
  return { status, stderr, ...(stdout && JSON.parse(stdout)) };
}

const judge = (command, source, ...more) =>
  run(...command.split(" "), "--", ...PYTHON, source, ...more);

function program(name, right = "", wrong = "") {
  const source = readFileSync(join(import.meta.dirname, name), "utf8");
  assert.ok(source.includes(right), right);
  return source.replace(right, wrong);
}

/** For each genre: the right text, the wrong one, the smallest case that fails, and what is said. */
const BUGS = {
  queens: [
    [" or r - c == row - col", "", 2, /one diagonal is unchecked.*left/],
    [" or r + c == row + col", "", 2, /one diagonal is unchecked.*right/],
    [" or r - c == row - col or r + c == row + col", "", 2, /diagonals are unchecked/],
    ["c == col or ", "", 2, /column is unchecked/],
    ["range(row)", "range(1, row)", 2, /misses the first row/],
    ["range(row)", "range(row - 1)", 2, /misses the row just above/],
    ["            board[row][col] = 0\n", "", 4, /never lifted/],
    ["for col in range(n)", "for col in range(n - 1)", 1, /stops one short/],
    ["row == n:", "row == n - 1:", 1, /one row short/],
    ["[squares[:] for squares in board]", "board", 1, /same list is stored/],
    [
      "if safe(row, col)",
      "if not found and safe(row, col)",
      4,
      /1 of the 2.*after the first solution/,
    ],
    ['int(input("How many queens? "))', "8", 1, /N is fixed/],
    ["place(0)", "n > 3 and place(0)", 1, /one queen on one square/],
  ],
  slitherlink: [
    ["len(seen) == len(joined)", "True", "4.4", /2 separate loops.*single loop/],
    [
      "joined:\n        return False",
      "joined:\n        return True",
      ".",
      /no loop at all.*never empty/,
    ],
    ["lines(r, c) == int", "lines(r, c) <= int", "4.4", /closes before all clues/],
    ["len(others) > 2", "False", "4./.4", /touches itself.*more than two lines/],
    ["rows, cols = map", "cols, rows = map", "33", /oblong/],
    ['print("no solution")', "print(min(inside))", "0", /crashed.*board with no solution/],
    ["(inside.discard, inside.add)", "(inside.add,)", "41", /found no solution.*gives up/],
  ],
  stars: [
    ["max(abs(r - a), abs(c - b)) > 1", "abs(r - a) + abs(c - b) > 1", 4, /at a corner/],
    ["sum(b == c for _, b in stars) < k", "True", 4, /each column/],
    ["regions[a][b] == regions[r][c]", "False", 4, /each region/],
    ["stars = []", "stars, k = [], 1", 8, /always places one star/],
  ],
};

for (const [genre, bugs] of Object.entries(BUGS)) {
  test(`a right program for ${genre} is correct`, withPython, () => {
    const { status, correct, smallest, text } = judge(`${genre} judge`, program(`${genre}.py`));
    assert.deepEqual([status, correct, smallest], [0, true, null], text);
  });

  test(`each bug in ${genre} is caught at its smallest case, and named`, withPython, () => {
    const missed = bugs.flatMap(([right, wrong, least, words]) => {
      const { status, smallest, text } = judge(
        `${genre} judge`,
        program(`${genre}.py`, right, wrong),
      );
      const size = smallest?.clues?.join("/") ?? smallest?.regions?.length ?? smallest;
      return status === 1 && size === least && words.test(text) ? [] : [`${words}: ${text}`];
    });
    assert.deepEqual(missed, []);
  });
}

test("one solution or a count may be asked for", withPython, () => {
  const first = program("queens.py", "if safe(row, col)", "if not found and safe(row, col)");
  const strict = program("queens.py") + "found or __import__('sys').exit('No solution')";
  assert.equal(judge("queens judge --up-to 4", strict).correct, true);
  assert.equal(judge("queens judge --expect one", first).correct, true);
  assert.equal(judge("queens judge --expect count", program("queens.py")).correct, true);
  const lax = program("queens.py", " or r + c == row + col", "");
  assert.match(judge("queens judge --expect count", lax).text, /N = 2.*one diagonal is unchecked/);
});

test("a Java program is judged", { skip: spawnSync("javac", ["--version"]).status !== 0 }, () => {
  const judged = (...bug) => {
    writeFileSync(join(folder, "NQueen.java"), program("NQueen.java", ...bug));
    execFileSync("javac", [join(folder, "NQueen.java")]);
    return run(
      "queens",
      "judge",
      "--up-to",
      "5",
      "--timeout",
      "60",
      "--",
      "java",
      "-cp",
      folder,
      "NQueen",
    );
  };
  assert.equal(judged().correct, true);
  assert.match(judged("Math.abs(x[j] - i)", "x[j] - i").text, /N = 2.*one diagonal is unchecked/);
  assert.match(judged("int[n + 1]", "int[n]").details, /ArrayIndexOutOfBounds/);
});

test("what is no wrong answer is told apart from one", withPython, () => {
  for (const [source, verdict, timeout = 60] of [
    ["1 / 0", "crash"],
    ["import os; os.abort()", "crash"],
    ["while True: pass", "timeout", 0.2],
    ["while True: print('Q' * 9999)", "too-much-output"],
    ["print('\\x1b[2Jhello')", "unreadable"],
  ]) {
    const result = judge(`queens judge --up-to 2 --timeout ${timeout}`, source);
    assert.deepEqual([result.status, result.verdict, result.smallest], [1, verdict, 1]);
    assert.ok(!result.details.includes("\x1b"));
  }
  assert.match(run("queens", "judge", "--", join(folder, "absent")).stderr, /Cannot run/);
  assert.equal(judge("queens judge --up-to 14", "").status, 2);
});

test("the command is run as given, with the case in place of {}", withPython, () => {
  const source = "import sys; assert sys.argv[1:] == ['1', '$HOME *']; print('Q')";
  assert.equal(judge("queens judge --up-to 1", source, "{}", "$HOME *").correct, true);
});

test("no child is left running after an exit, a timeout or Ctrl-C", onUnix, async () => {
  for (const ending of ["exit", "timeout", "SIGINT", "SIGTERM"]) {
    const file = join(folder, ending);
    const source = `import os, subprocess, sys
child = subprocess.Popen(["sleep", "60"])
open(sys.argv[1] + "~", "w").write(str(child.pid))
os.rename(sys.argv[1] + "~", sys.argv[1])
${ending === "exit" ? "print('Q')" : "child.wait()"}`;
    const options = ["--up-to", "1", "--timeout", ending === "timeout" ? "3" : "50"];
    const judging = spawn(PROGRAM, ["queens", "judge", ...options, "--", ...PYTHON, source, file]);
    const exit = once(judging, "exit");
    while (!existsSync(file) && judging.exitCode === null) await sleep(10);
    if (ending.startsWith("SIG")) judging.kill(ending);
    assert.equal((await exit)[0], { exit: 0, timeout: 1 }[ending] ?? 130);
    const ps = () => spawnSync("ps", ["-o", "stat=", "-p", readFileSync(file, "utf8")]);
    const isRunning = () => /^[^Z]/.test(`${ps().stdout}`.trim());
    for (let tries = 0; tries < 100 && isRunning(); tries++) await sleep(20);
    assert.ok(!isRunning(), ending);
  }
});

test("slitherlink check names each broken rule", () => {
  const check = (answer, puzzle) => {
    const { status, faults } = run(
      "slitherlink",
      "check",
      answer,
      ...(puzzle ? ["--puzzle", puzzle] : []),
    );
    return [status, ...(faults ?? []).map(({ rule }) => rule)];
  };
  const two = "+---+   +---+\n| 4 | 1 | 4 |\n+---+   +---+";
  assert.deepEqual(check(two), [1, "several-loops", "too-many-lines"]);
  assert.deepEqual(check(two, "4.4"), [1, "several-loops"]);
  assert.deepEqual(check("+---+---+\n| 3   3 |\n+---+---+"), [0]);
  assert.deepEqual(check("111/111/111", "212/1.1/212"), [0]);
  assert.deepEqual(check("10/01", "../.."), [1, "touching"]);
  assert.deepEqual(check("00/00", "0./.."), [1, "no-loop"]);
  assert.deepEqual(check('{"clues": ["."], "lines": [["h", 0, 0]]}', "1"), [
    1,
    "loose-end",
    "loose-end",
  ]);
  assert.deepEqual([check("no solution", "4.4"), check("no solution", "33")], [[0], [1]]);
  assert.deepEqual([check("111/111/111"), check("hello there", "33")], [[2], [2]]);
});
