// Works out every figure that a lesson quotes with the solver, and checks that each stop shows what
// its words say.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../scripts/setup.mjs";
import { gridtrace } from "./command.mjs";

const read = (...path) => JSON.parse(readFileSync(join(root, ...path), "utf8"));
const LESSONS = read("www/classroom/lessons/stops.json");
/** A trace of queens goes on past a solution, so a short one is tried first. */
const [SHORT, LONG] = [1000, 30_000];

const count = (steps, kind) => steps.filter((step) => step.kind === kind).length;
const kindsOf = (steps) => steps.map(({ kind }) => kind);
const product = (length, factor) =>
  Array.from({ length }, (_, at) => factor(at)).reduce((a, b) => a * b);
const choose = (from, some) => product(some, (at) => from - at) / product(some, (at) => at + 1);
const queensIn = ({ changes }) => changes.filter(({ to }) => to === "queen").map(({ at }) => at);
const queensAfter = (steps) =>
  steps.reduce(
    (queens, step) => [
      ...queens.filter((queen) => !step.changes.some(({ at }) => String(at) === String(queen))),
      ...queensIn(step),
    ],
    [],
  );

/** The run that a stop's address opens. */
function runOf(hash) {
  const [, puzzle, path, search] = /^#\/(\w+)\/([^?]*)\??(.*)$/.exec(hash);
  const query = Object.fromEntries(new URLSearchParams(search));
  const board = puzzle === "queens" ? path : `https://puzz.link/p?slither/${path}`;
  /** `lane` is a strategy and its settings, as a race names them. */
  const trace = (lane, limit, of = board) => {
    const [strategy, ...settings] = lane.split(".");
    const option = puzzle === "queens" ? "order" : "without";
    const more = settings.length > 0 ? ` --${option} ${settings}` : "";
    return gridtrace(`${puzzle} trace ${of} --strategy ${strategy}${more} --limit ${limit}`);
  };
  const solving = (lane, of) => {
    const start = trace(lane, SHORT, of);
    const steps = count(start, "solution") > 0 ? start : trace(lane, LONG, of);
    assert.ok(count(steps, "solution") > 0);
    return steps.slice(0, steps.findIndex(({ kind }) => kind === "solution") + 1);
  };
  const own = [query.strategy ?? "textbook", query.order ?? []].flat().join(".");
  const [all, step] = [trace(own, SHORT), Number(query.step ?? 0)];
  return {
    size: Number(path),
    lanes: query.race?.split(","),
    all,
    past: all.slice(0, step),
    now: all[step - 1],
    next: all.slice(step),
    trace,
    solving: (lane = own, of) => solving(lane, of),
    guesses: (lane = own, of) => count(solving(lane, of), "guess"),
  };
}

/** The rows, from one, in which these queens attack every square. */
function deadRows(queens, size) {
  const lines = [...Array(size).keys()];
  const isAttacked = (row, col) =>
    queens.some(([, r, c]) => c === col || Math.abs(r - row) === Math.abs(c - col));
  return lines
    .filter((row) => row >= queens.length && lines.every((col) => isAttacked(row, col)))
    .map((row) => row + 1);
}

const nextColumn = ({ next }) => queensIn(next.find(({ kind }) => kind === "guess"))[0][2] + 1;
const clauseOf = ({ text }) => Number(/clause (\d+)/i.exec(text)[1]);
const loopOf = (steps) => {
  const marks = new Map(steps.flatMap(({ changes }) => changes).map(({ at, to }) => [`${at}`, to]));
  return String([...marks.keys()].filter((at) => marks.get(at) === "line").sort());
};

const FIGURES = {
  "backtracking.problem": ({ size }) => ({
    size,
    placements: choose(size * size, size),
    spoiled: choose(size * size - 2, size - 2),
  }),
  "backtracking.try": (run) => ({ row: queensAfter(run.past).length + 1, column: nextColumn(run) }),
  "backtracking.dead-end"(run) {
    assert.deepEqual(kindsOf(run.next.slice(0, 2)), ["retract", "guess"]);
    return { row: deadRows(queensAfter(run.past), run.size)[0], column: nextColumn(run) };
  },
  "backtracking.tree"({ now, past, all }) {
    assert.equal(now.kind, "solution");
    const [placed, allPlaced] = [count(past, "guess"), count(all, "guess")];
    assert.equal(allPlaced, 2 * placed);
    return { placed, allPlaced, solutions: count(all, "solution") };
  },
  "backtracking.code"({ all }) {
    return { calls: Math.max(...all.map(({ depth }) => depth)) + 1 };
  },
  "backtracking.thrashing"({ past, next, size, solving }) {
    const queens = queensAfter(past);
    const [row] = deadRows(queens, size);
    assert.ok(row > queens.length + 1);
    assert.deepEqual(deadRows(queens, size), [row]);
    const wasted = next.findIndex(({ depth }) => depth < queens.length) + 1;
    return { steps: solving().length, queens: queens.length, row, wasted };
  },
  "backtracking.forward"({ now, past, size, trace, guesses }) {
    const before = LESSONS.backtracking.find(({ name }) => name === "thrashing");
    assert.deepEqual(queensAfter(past), queensAfter(runOf(before.hash).past));
    const [row] = deadRows(queensAfter(past), size);
    const solutions = count(trace("forward.rows", LONG), "solution");
    assert.match(now.text, new RegExp(`dead end: row ${row} `));
    assert.equal(count(trace("textbook", LONG), "solution"), solutions);
    return { row, forward: guesses(), textbook: guesses("textbook"), solutions };
  },
  "backtracking.order": ({ lanes, guesses }) => ({
    rows: guesses(lanes[0]),
    fewest: guesses(lanes[1]),
  }),
  "backtracking.choose": ({ guesses }) => ({ guesses: guesses() }),
  "backtracking.arcs"({ now, past, next, guesses }) {
    assert.match(now.text, /would attack every/);
    const end = next.findIndex(({ kind }) => kind === "conflict");
    const queens = queensAfter([...past, ...next.slice(0, end)]).length;
    assert.equal(queens, queensAfter(past).length);
    return { queens, arcs: guesses(), forward: guesses("forward.rows") };
  },
  "backtracking.growth": ({ guesses }, { size }) => ({
    size,
    textbook: guesses("textbook", size),
    forward: guesses("forward", size),
  }),

  "learning.propagation": ({ solving, guesses }) => ({
    steps: solving().length,
    guesses: guesses(),
  }),
  "learning.guess"({ all, now, past, next, guesses }) {
    assert.deepEqual([all[0].kind, now.kind, count(past, "conflict")], ["guess", "conflict", 1]);
    assert.match(now.text, /^The \d at /);
    const later = kindsOf(next).indexOf("conflict") + 1;
    assert.deepEqual(
      [next[later - 1].depth, count(next.slice(0, later), "retract")],
      [now.depth, 1],
    );
    return { depth: now.depth, later, guesses: guesses() };
  },
  "learning.forest"({ now }) {
    assert.match(now.text, /would close the loop/);
    return {};
  },
  "learning.layers"({ lanes, solving, guesses }) {
    assert.equal(new Set(lanes.map((lane) => loopOf(solving(lane)))).size, 1);
    const [all, loops, clues] = lanes.map((lane) => guesses(lane));
    assert.ok(solving(lanes[2]).length > solving(lanes[1]).length);
    return { all, loops, clues };
  },
  "learning.thrashing"({ now, past }) {
    assert.equal(now.kind, "solution");
    const texts = past
      .filter(({ kind }) => kind === "conflict")
      .map(({ text, premises }) => `${text} ${premises}`);
    const repeats = Math.max(...texts.map((text) => texts.filter((each) => each === text).length));
    return { conflicts: texts.length, repeats };
  },
  "learning.graph"({ now, next }) {
    assert.equal(now.kind, "conflict");
    // A clause of one cross makes that edge a line.
    assert.match(next.find(({ kind }) => kind !== "retract").text, /a line, whatever is guessed/);
    return {};
  },
  "learning.backjump"({ now, next }) {
    const undone = next.findIndex(({ kind }) => kind !== "retract");
    assert.deepEqual([now.kind, now.depth, next[undone].depth], ["conflict", undone, 0]);
    assert.match(next[undone].text, /whatever is guessed/);
    return { undone };
  },
  "learning.fires"({ now, past }) {
    assert.equal(now.kind, "deduce");
    const conflicts = past.filter(({ kind }) => kind === "conflict");
    const clause = clauseOf(now);
    const since = past.slice(past.indexOf(conflicts[clause - 1]));
    assert.ok(since.some(({ depth }) => depth === 0));
    return { clause, ago: past.length - 1 - past.indexOf(conflicts[clause - 1]) };
  },
  "learning.race": ({ lanes, solving }) =>
    Object.fromEntries(lanes.map((lane) => [lane, solving(lane).length])),
  "learning.growth": () => ({}),
};

for (const [lesson, stops] of Object.entries(LESSONS)) {
  for (const { name, hash, figures } of stops) {
    test(`the stop ${lesson}.${name} quotes what the solver does`, () => {
      assert.deepEqual(figures, FIGURES[`${lesson}.${name}`](runOf(hash), figures));
      for (const language of readdirSync(join(root, "locales"))) {
        const words = read("locales", language, "lessons.json");
        const parts = ["title", "text", "question", "try", "answer"];
        const texts = parts.map((part) => words[`stop.${lesson}.${name}.${part}`]);
        assert.ok(texts.every(Boolean));
        assert.doesNotMatch(String(texts), /\d/, "a number in the words would go unchecked");
        const quoted = [...String(texts).matchAll(/\{(\w+)/g)].map(([, figure]) => figure);
        assert.deepEqual(new Set(quoted), new Set(Object.keys(figures)));
      }
    });
  }
}
