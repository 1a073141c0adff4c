import assert from "node:assert/strict";
import { test } from "node:test";
import { attempt, examine } from "../../www/code/examine.ts";
import { partsOf } from "../../www/code/exercises.ts";
import { restoreBackup } from "../../www/platform/backup.ts";
import {
  EXERCISES,
  copiesOf,
  hasPassed,
  readProgram,
  saveProgram,
} from "../../www/progress/programs.ts";
import { Run } from "../../www/wasm/gridtrace.js";
import { readFileSync } from "node:fs";
import { BUGGY, RIGHT } from "../data/programs/index.mjs";
import { Profile } from "./profile.mjs";
import { SOURCES, ask } from "./python.mjs";

const read = (file) => readFileSync(new URL(file, import.meta.url), "utf8");
const WORDS = JSON.parse(read("../../locales/en/code.json"));

function assertHasWords({ verdict, cause, mistake }) {
  const keys = [
    ...verdict.map(({ key }) => key),
    cause && `program.cause.${cause}`,
    mistake && `program.mistake.${mistake.kind}`,
  ];
  for (const key of keys) assert.ok(!key || key.startsWith("judge.") || key in WORDS, key);
}

function replayed(genre, position, { steps }, target = Number.MAX_SAFE_INTEGER) {
  const run = Run.recorded(genre, position, Int32Array.from(steps), 0, 0);
  run.travel(target, "never", Infinity);
  return run.moment();
}

for (const [name, { expect, source }] of Object.entries(RIGHT))
  test(`the program ${name} is correct, and its search is replayed`, async () => {
    const result = await examine(ask, source, { size: 6 });
    assert.equal(
      result.verdict[0].key,
      `program.correct.${expect}`,
      JSON.stringify(result.verdict),
    );
    const { position, guesses, solutions } = replayed("queens", "6/1", result.recording);
    assert.equal(position, result.recording.tops.length);
    assert.ok(guesses >= 31, `${guesses} queens were placed`);
    // A list of whole positions never has a solution in the variable that grows.
    if (name !== "breadth-first") assert.equal(solutions, expect === "one" ? 1 : 4);
  });

test("a recording ends before its variables use up Python's memory", async () => {
  const notes = Array.from({ length: 200 }, (_, at) => `note${at} = "x" * 400\n`).join("");
  const source = notes + RIGHT["leetcode-sets"].source;
  const { recording } = await ask("record", source, 8, null, null, "whole");
  assert.ok(recording.isCut && recording.tops.length > 1000);
  assert.ok(recording.texts.join("").length < 31_000_000);
});

for (const { program, smallest, cause, source } of BUGGY)
  test(`${cause} in ${program} is caught at N = ${smallest}`, async () => {
    const result = await examine(ask, source, { size: 8 });
    const found = [result.isCorrect, result.board, result.cause];
    assert.deepEqual(found, [false, smallest, cause], JSON.stringify(result.verdict));
    assertHasWords(result);
    const { step } = replayed("queens", `${smallest}/1`, result.recording, result.mistake.step);
    const reasons = {
      attacked: "put-attacked",
      refused: "pass",
      "given-up": "lift",
      lost: "solution",
      ended: "end",
    };
    if (result.mistake.kind in reasons) assert.equal(step.reason, reasons[result.mistake.kind]);
  });

test("the textbook's search, written by hand, takes the steps that ours takes", async () => {
  const { recording } = await examine(ask, RIGHT["input-append"].source, { size: 6 });
  const theirs = Run.recorded("queens", "6/1", Int32Array.from(recording.steps), 0, 0);
  const ours = new Run("queens", "6/1", { strategy: "textbook" });
  for (let step = 1; step < recording.tops.length; step++) {
    for (const run of [theirs, ours]) run.travel(step, "never", Infinity);
    assert.deepEqual(theirs.board(), ours.board());
    assert.equal(theirs.moment().step.kind, ours.moment().step.kind);
  }
});

test("each step has its line, its calls and its variables, counted as the program counts", async () => {
  const { source } = RIGHT["one-based"];
  const { tops, calls, texts, first } = (await examine(ask, source, { size: 4 })).recording;
  const [caller, name, line, numbers, data] = calls[tops[3]];
  assert.deepEqual(
    [name, source.split("\n")[line - 1].trim(), first],
    ["nqueens", "x[k] = i", [1, 1]],
  );
  assert.deepEqual([numbers, calls[caller][3]], ["k = 2\nn = 4\ni = 3", "k = 1\nn = 4\ni = 1"]);
  assert.match(texts[data], /x = \[0, 1, 3, 0, 0\]/);
});

test("a long run gives its opening first, and then the rest", async () => {
  const { recording, rest } = await examine(ask, RIGHT.bitmask.source, { size: 8 });
  const whole = (await rest()).recording;
  assert.deepEqual([recording.isCut, whole.isCut], [true, false]);
  assert.deepEqual(whole.steps.slice(0, recording.steps.length), recording.steps);
  assert.equal(replayed("queens", "8/1", whole).solutions, 92);
});

test("a program with no board is still judged", async () => {
  const source = "print([1, 0, 0, 2, 10, 4, 40, 92][int(input()) - 1])";
  const { isCorrect, variable, recording } = await examine(ask, source, { size: 8 });
  assert.deepEqual([isCorrect, variable, recording], [true, null, undefined]);
});

test("a failure names its kind and its line", async () => {
  const cases = [
    ["x = 1\nif x\n  pass", "syntax", 2],
    ["n = int(input())\nprint([][n])", "error", 2],
    ["import numpy\nprint(input())", "module", 1],
    ["def solve(n):\n    return solve(n + 1)", "recursion", 2],
    ["input()\nwhile True: print('x' * 99999)", "output", 2],
    ["import sys\nsys.setrecursionlimit(10**8)\ndef f(n):\n    f(n)", "recursion", 4],
    ["x = 1", "idle", 0],
    ["#".repeat(256_001), "long", 0],
  ];
  for (const [source, kind, line] of cases) {
    const result = await examine(ask, source, { size: 8 });
    assert.deepEqual([result.failure.kind, result.failure.line], [kind, line]);
    assertHasWords(result);
  }
});

const BOARDS = {
  queens: 6,
  slitherlink: ["212", "1.1", "212"],
  stars: ["AABBB", "AABBC", "DABCC", "DDECC", "DEEEC"],
};

/** For each exercise: a change to the right function, its fault, and the smallest case. */
const SLIPS = {
  safety: [
    "abs(other_column - column)",
    "column - other_column",
    "safety.rising",
    "is_safe([1], 1, 0)",
  ],
  recursion: ["            queens.pop()\n", "", "recursion.missing", 4],
  forward: [", column - (other - row)", "", "forward.kept", 2],
  clue: ["<= lines + unknown:", "<= 4:", "clue.broken", /clue_rule\(\d, /],
  dot: [
    "lines > 2 or ",
    "",
    "dot.broken",
    /^dot_rule\(\[(?=.*unknown)('(line|unknown)',? ?){4}\]\)$/,
  ],
  union: [
    "    size[a] += size[b]\n",
    "",
    "union.size",
    /^union\(\[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\]/,
  ],
  search: ["(LINE, CROSS)", "(LINE,)", "search.missing", 2],
  star: [
    "abs(r - row) == abs(c - column) == 1",
    "False",
    "star.touching",
    /^can_place\(\[\(\d, \d\)\], /,
  ],
};

for (const exercise of EXERCISES)
  test(`the exercise ${exercise.name} takes a right function, and shrinks a wrong one's case`, async () => {
    const { starter, given } = partsOf(exercise, SOURCES);
    const whole = SOURCES[`exercises/given/${exercise.file}.py`];
    const right =
      whole.split("\n\n\n").find((part) => part.startsWith(`def ${exercise.writes}(`)) + "\n";
    const run = (source) => attempt(ask, { ...exercise, given }, source, BOARDS[exercise.genre]);
    assert.ok(!given.includes(`def ${exercise.writes}(`));

    const solved = await run(right);
    assert.ok(solved.isCorrect, JSON.stringify(solved.verdict));
    const verbs = [];
    for (let at = 0, { steps } = solved.recording; at < steps.length; at += 5 + 2 * steps[at + 4])
      verbs.push(steps[at]);
    assert.ok(verbs.includes(5), "the whole program finds a solution");

    const untouched = await run(starter);
    assert.equal(untouched.isCorrect, false);
    assertHasWords(untouched);

    const [before, after, key, smallest] = SLIPS[exercise.name];
    const wrong = await run(right.replace(before, after));
    assert.equal(wrong.fault.key, key);
    assertHasWords(wrong);
    if (smallest instanceof RegExp) assert.match(wrong.call, smallest);
    else if (typeof smallest === "string") assert.equal(wrong.call, smallest);
    else assert.equal(wrong.board.join?.("").length ?? wrong.board, smallest);
  });

test("saved code opens from a backup, beside other code for the same task", () => {
  const { records } = new Profile().services();
  saveProgram(records, "own", { source: "print(2)" });
  const backup = read("../data/backup-programs-v1.json");
  assert.equal(restoreBackup(records, backup, []).added, 2);
  assert.equal(restoreBackup(records, backup, []).added, 0);
  const sources = copiesOf(records, "own").map((copy) => readProgram(records, copy).source);
  assert.deepEqual(sources, ["print(2)", 'print("♛ 皇后")\n']);
  assert.deepEqual([hasPassed(records, "safety"), hasPassed(records, "own")], [true, false]);
});

test("code that cannot be read is never written over", () => {
  const { records } = new Profile({ "gridtrace.program.own": '{"version":2}' }).services();
  assert.equal(saveProgram(records, "own", { source: "x" }), "own+");
  assert.equal(records.text("program.own"), '{"version":2}');
});

test("a program is the same however it was copied", async () => {
  const { source } = RIGHT.dictionary;
  const { recording } = await examine(ask, source, { size: 4 });
  const copies = [
    `\ufeff${source.replaceAll("\n", "\r\n")}`,
    source.replaceAll("    ", "\u00a0 \u00a0 "),
    source.replaceAll("    ", "\t"),
    source.replaceAll(/^(?=.)/gm, "  "),
  ];
  for (const copy of copies)
    assert.deepEqual((await examine(ask, copy, { size: 4 })).recording, recording);
});
