// N-Queens on the shared state: what is given, what a gesture may change, and what is stored.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cycleSquare, press } from "../../www/genres/queens/board/input.ts";
import { count, resize, showReviewed, takeText } from "../../www/genres/queens/state/commands.ts";
import { Count } from "../../www/genres/queens/state/count.ts";
import { isSolved, queensOn } from "../../www/genres/queens/state/scene.ts";
import { chessSentence } from "../../www/genres/queens/state/sentence.ts";
import { restoreBackup, writeBackup } from "../../www/platform/backup.ts";
import { FAR } from "../../www/player/player.ts";
import { check, hint } from "../../www/puzzle/commands/hints.ts";
import { clearMarks, redo, undo } from "../../www/puzzle/commands/moves.ts";
import { chooseMode, watch } from "../../www/puzzle/commands/watching.ts";
import { addressOf } from "../../www/puzzle/present/address.ts";
import { sceneOf } from "../../www/puzzle/present/scene.ts";
import { sentenceOf } from "../../www/puzzle/present/sentence.ts";
import { mergeGames } from "../../www/puzzle/state/saved-games.ts";
import { genreOf, writePuzzle } from "../../www/wasm/gridtrace.js";
import { seeded } from "../seeded.mjs";
import { Profile, arrival } from "./profile.mjs";

// Frozen. Never change this file: add another beside it.
const BACKUP = readFileSync(new URL("../data/backup-queens-v1.json", import.meta.url), "utf8");

const at = ([row, column]) => ({ x: column - 0.5, y: row - 0.5 });
const said = (state) => sentenceOf(state, () => chessSentence(state));
const keyOf = (state) => said(state).parts[0].key;
const rowsOf = ({ session }) =>
  writePuzzle("queens", session.position.value, "text").text.replaceAll("\n", "/");

/** Through squares that are counted from one. A single square is a tap. */
function stroke(state, [first, ...rest], isSecondary = false) {
  const pressed = press(state, { at: at(first), isSecondary, slop: 0.3 });
  for (const square of rest) pressed.move(at(square));
  pressed.end();
}
const tap = (state, ...squares) => squares.forEach((square) => stroke(state, [square]));

test("in Your turn no press, drag or key changes what is given, and the page says why", () => {
  const state = new Profile().tab("#/queens/4/1x9Q?mode=play");
  for (const square of [
    [1, 2],
    [3, 4],
  ]) {
    for (const attempt of [
      () => tap(state, square),
      () => stroke(state, [square], true),
      () => stroke(state, [square, [2, 2]]),
      () => cycleSquare(state, ["cell", square[0] - 1, square[1] - 1]),
    ]) {
      chooseMode(state, "play");
      attempt();
      assert.deepEqual([rowsOf(state), keyOf(state)], [".x../..../...Q/....", "play.given"]);
    }
  }
});

test("a board cannot be solved through a block", () => {
  const state = new Profile().tab("#/queens/4/1x?mode=play");
  tap(state, [1, 2], [1, 2], [2, 4], [3, 1], [4, 3]);
  assert.equal(state.session.board.value.solved, false);
  clearMarks(state);
  tap(state, [1, 3], [2, 1], [3, 4], [4, 2]);
  assert.deepEqual([state.session.record.value.won, said(state).tone], [true, "solution"]);
});

test("Clear takes the player's marks, and keeps the setter's pieces", () => {
  const state = new Profile().tab("#/queens/4/1x9Q?mode=play");
  tap(state, [2, 1]);
  stroke(state, [[4, 4]], true);
  clearMarks(state);
  assert.equal(rowsOf(state), ".x../..../...Q/....");
  undo(state);
  assert.equal(rowsOf(state), ".x../Q.../...Q/...x");
});

test("no drag takes a queen off the board, in any mode", () => {
  const { below, pick } = seeded(20);
  const square = (beyond) => [0, 0].map(() => 1 - beyond + below(4 + 2 * beyond));
  let moved = 0;
  for (let round = 0; round < 60; round++) {
    const state = new Profile().tab("#/queens/4/1x9Q?mode=play");
    tap(state, square(0), square(0), square(0));
    for (let drag = 0; drag < 8; drag++) {
      chooseMode(state, pick(["watch", "play", "create"]));
      const [start, before] = [square(0), queensOn(state.session.board.value)];
      const aside = [start[0] + pick([-1, 1]), start[1]];
      stroke(
        state,
        [start, aside, ...Array.from({ length: below(3) }, () => square(1))],
        !below(3),
      );
      const after = queensOn(state.session.board.value);
      assert.ok(after.length >= before.length, `${before} became ${after}`);
      moved += after.length === before.length && String(after) !== String(before);
    }
  }
  assert.ok(moved > 20);
});

for (const mode of ["watch", "play", "create"]) {
  test(`changing N in ${mode} keeps the queens that fit, and brings back those that did not`, () => {
    const state = new Profile().tab(`#/queens/4/1x?mode=${mode}`);
    tap(state, [2, 1], [3, 4]);
    resize(state, "5");
    assert.equal(rowsOf(state), ".x.../Q..../...Q./...../.....");
    resize(state, "3");
    assert.deepEqual([rowsOf(state), keyOf(state)], [".x./Q../...", "chess.left-off"]);
    resize(state, "4");
    assert.equal(rowsOf(state), ".x../Q.../...Q/....");
    assert.equal(state.session.route.value, mode === "play" ? "4/1x" : "4/1x2Q6Q");
  });
}

test("a board with no solution is never told of as a success", async () => {
  for (const route of ["2", "3", "4/Q", "4/1xx", "4/QQ", "1/x", "2/Q2Q"]) {
    const state = new Profile().tab(`#/queens/${route}`);
    const { player } = state.solver;
    const isNoSuccess = (after) =>
      assert.ok(
        said(state).tone !== "solution" && !isSolved(sceneOf(state)),
        `${route} after ${after}`,
      );
    for (const strategy of state.genre.strategies) {
      watch(state, { strategy });
      player.seek(FAR, "solution");
      await arrival(player);
      isNoSuccess(strategy);
    }
    chooseMode(state, "play");
    for (const ask of [check, hint, () => count(state, new Count(state.services))]) {
      await ask(state);
      assert.equal(said(state).tone, "conflict", route);
    }
  }
});

test("Check gives the plain reason for a dead end, and the way back", async () => {
  const state = new Profile().tab("#/queens/4?mode=play");
  tap(state, [1, 1], [2, 3]);
  await check(state);
  assert.deepEqual(
    [keyOf(state), sceneOf(state).spotlight.premises.length],
    ["queens.stuck-line", 4],
  );
  said(state).actions[0].run();
  assert.equal(rowsOf(state), "..../..../..../....");
});

test("a game outlasts a reload, a link to its board in Watch, and what is set up there", () => {
  const profile = new Profile();
  const state = profile.tab("#/queens/4?mode=play");
  tap(state, [1, 2]);
  const { hash, memo } = addressOf(state);
  assert.equal(rowsOf(profile.tab("#/queens/4")), "..../..../..../....");
  chooseMode(state, "watch");
  tap(state, [4, 4]);
  for (const reloaded of [profile.tab(hash, memo), profile.tab(hash)])
    assert.equal(rowsOf(reloaded), ".Q../..../..../....");
});

test("rows of queens are told from a grid of numbers whose title has a Q", () => {
  for (const text of [
    '["..Q.","Q...","...Q",".Q.."]',
    "Solution 1\n. Q . .\n. . . Q\nQ . . .\n. . Q .",
  ])
    assert.equal(genreOf(text), "queens");
  for (const text of ["Quarry\n3 3\n2 1 2\n1 . 1\n2 1 2", "Q1\n1 2 3 2\n. . . .\n. . . .\n3 . . 3"])
    assert.notEqual(genreOf(text), "queens");
});

test("a review's boards leave the setter's board as it was saved", () => {
  const profile = new Profile();
  const state = profile.tab("#/queens/4?mode=create");
  stroke(state, [[1, 2]], true);
  const { id } = state.session.record.value;
  const [{ path }] = takeText(state, "2 4 1 3\n3 1 4 2").boards;
  showReviewed(state, path, said(state));
  assert.deepEqual(
    [state.session.route.value, state.session.games.load(id).route],
    ["4/1Q5QQ5Q", "4/1x"],
  );
});

test("stored boards open whole, and lie where a page that has only Slitherlinks does not look", () => {
  const profile = new Profile();
  const { records } = profile.services();
  assert.equal(restoreBackup(records, BACKUP, [mergeGames]).added, 2);
  const state = profile.tab("#/queens/4/1x?mode=play");
  assert.deepEqual(
    [rowsOf(state), state.session.record.value.seconds],
    [".xQ./..../..../x...", 12.5],
  );
  redo(state);
  assert.equal(rowsOf(state), ".xQ./Q.../..../x...");
  const draft = profile.tab("#/queens/5/Q?mode=create");
  undo(draft);
  assert.equal(draft.session.route.value, "4/Q");
  const names = Object.keys(JSON.parse(writeBackup(records)).records);
  assert.deepEqual(
    names.map((name) => name.split(".")[0]),
    ["queens-game", "queens-game"],
  );
  assert.equal(profile.tab("").session.games.all().length, 1);
  assert.deepEqual(profile.faults, []);
});
