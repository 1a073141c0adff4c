// The board's hands and keys on every tiling, and what is stored of a tiled game.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ARROWS } from "../../www/canvas/geometry.ts";
import { MARK, markOf, slotOf } from "../../www/canvas/slots.ts";
import { between, topologyOf } from "../../www/canvas/topology.ts";
import { press, pressKey } from "../../www/genres/slitherlink/board/input.ts";
import { endPoints, targetOf } from "../../www/genres/slitherlink/board/targets.ts";
import { restoreBackup } from "../../www/platform/backup.ts";
import { redo, undo } from "../../www/puzzle/commands/moves.ts";
import { mergeGames } from "../../www/puzzle/state/saved-games.ts";
import { blankSlitherlink, grade, lessons, solve, tilings } from "../../www/wasm/gridtrace.js";
import { Profile } from "./profile.mjs";

function all(shape, kind) {
  const spots = [];
  shape.each(kind, { x: 0, y: 0 }, { x: Infinity, y: Infinity }, (spot) => spots.push(spot));
  return spots;
}

function linesOf({ session }) {
  const board = session.board.value;
  const isLine = (edge) => markOf(board.slots[slotOf(board, edge)]) === MARK.line;
  return all(topologyOf(board), "edge").filter(isLine).map(String).sort();
}

for (const { name, width, height } of tilings().slice(1)) {
  const open = () => {
    const state = new Profile().tab(`#/slitherlink/${name}/${width}/${height}/`);
    const board = state.session.board.value;
    return { state, board, shape: topologyOf(board) };
  };

  test(`on ${name}, a tap means the edge or the face that it is on`, () => {
    const { board, shape } = open();
    for (const cell of all(shape, "cell"))
      assert.deepEqual(targetOf(board, shape.middle(cell), 0.17), cell);
    for (const edge of all(shape, "edge")) {
      for (const share of [0.2, 0.5, 0.8])
        assert.deepEqual(targetOf(board, between(...endPoints(shape, edge), share), 0.28), edge);
    }
  });

  test(`on ${name}, a shaky drag round any face draws its sides, and no more`, () => {
    const { state, shape } = open();
    for (const cell of all(shape, "cell")) {
      const shaken = ({ x, y }, turn) => ({
        x: x + Math.sin(turn) / 14,
        y: y + Math.cos(turn) / 14,
      });
      const [first, ...rest] = shape.outline(cell).map(shaken);
      const stroke = press(state, { at: first, slop: 0.2, isSecondary: false });
      for (const corner of [...rest, first]) stroke.move(corner);
      stroke.end();
      assert.deepEqual(linesOf(state), shape.sides(cell).map(String).sort());
      undo(state);
    }
  });

  test(`on ${name}, the arrows reach every face, and with Shift every side`, () => {
    const { state, board, shape } = open();
    const reached = new Set([0]);
    for (const face of reached) {
      for (const arrow of Object.values(ARROWS)) {
        state.cursor.put(["face", face]);
        state.cursor.move(arrow);
        reached.add(state.cursor.cell.value[1]);
      }
    }
    assert.equal(reached.size, board.cols);
    const middle = shape.cellAt({ x: shape.extent.cols / 2 + 0.1, y: shape.extent.rows / 2 + 0.1 });
    for (const [turns, side] of shape.sides(middle).entries()) {
      state.cursor.put(middle);
      state.cursor.turns.value = turns;
      pressKey(state, { key: "ArrowDown", shiftKey: true });
      const beyond = shape.flanks(side).find(([, face]) => face !== middle[1]);
      assert.deepEqual(state.cursor.cell.value, beyond);
    }
    const sides = shape.sides(state.cursor.cell.value);
    for (const key of sides.flatMap(() => ["ArrowUp", "ArrowLeft"]))
      pressKey(state, { key, shiftKey: true });
    assert.deepEqual(linesOf(state), sides.map(String).sort());
  });
}

test("each lesson's honeycomb has one solution, and takes its technique", () => {
  const finish = (task) => task.advance(Infinity) ?? finish(task);
  assert.ok(lessons("slitherlink", blankSlitherlink(3, 3, "honeycomb")).length > 20);
  for (const { name, example } of lessons("slitherlink", blankSlitherlink(3, 3, "honeycomb"))) {
    assert.equal(finish(solve("slitherlink", example)).verdict, "unique", name);
    assert.ok(
      finish(grade("slitherlink", example)).techniques.some((used) => used.name === name),
      name,
    );
  }
});

test("a face takes any clue up to its number of sides", () => {
  const state = new Profile().tab("#/slitherlink/dodecagonal/2/2/");
  const type = (face, key) => {
    state.cursor.put(["face", face]);
    pressKey(state, { key });
  };
  type(0, "b");
  type(2, "3");
  type(2, "4");
  assert.equal(state.presenter.sentence.parts[0].key, "edit.clue-range");
  assert.equal(state.session.route.value, "dodecagonal/2/2/Ba3c");
});

test("a tiled game is stored under a prefix of its own, and the frozen one opens whole", () => {
  // Frozen. Never change this file: add another beside it.
  const backup = readFileSync(new URL("../data/backup-tiled-v1.json", import.meta.url), "utf8");
  const profile = new Profile();
  const { records } = profile.services();
  assert.deepEqual(restoreBackup(records, backup, [mergeGames]), {
    added: 1,
    updated: 0,
    known: 0,
    unstored: [],
  });
  const state = profile.tab("#/slitherlink/honeycomb/3/3/a304d5?mode=play");
  assert.deepEqual(linesOf(state), ["edge,0"]);
  redo(state);
  assert.deepEqual(linesOf(state), ["edge,0", "edge,1"]);
  assert.deepEqual(records.names(), ["tiled.frozen"]);
  assert.deepEqual(restoreBackup(records, backup, [mergeGames]), {
    added: 1,
    updated: 0,
    known: 0,
    unstored: [],
  });
  assert.deepEqual(records.names().sort(), ["tiled.frozen", "tiled.frozen+"]);
  assert.deepEqual(profile.faults, []);
});
