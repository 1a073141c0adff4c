// What the board and its legend show, on the state alone.

import { computed } from "@preact/signals";
import assert from "node:assert/strict";
import { test } from "node:test";
import { placeOf, slotOf } from "../../www/canvas/slots.ts";
import { legendOf } from "../../www/genres/slitherlink/scene/legend.ts";
import { withSteadyColours } from "../../www/genres/slitherlink/scene/paths.ts";
import { pathOf } from "../../www/genres/slitherlink/state/snapshot.ts";
import { hint } from "../../www/puzzle/commands/hints.ts";
import { setMarks } from "../../www/puzzle/commands/moves.ts";
import { solve } from "../../www/puzzle/commands/watching.ts";
import { sceneOf } from "../../www/puzzle/present/scene.ts";
import { Profile } from "./profile.mjs";

const draw = (state, row, ...cols) =>
  setMarks(
    state,
    cols.map((col) => [["h", row, col], "line"]),
  );
const offered = (state, key) =>
  state.presenter.sentence.actions.find(({ label }) => label.key === key);

test("each slot has its place", () => {
  const size = { rows: 3, cols: 5 };
  for (let slot = 0; slot < 15 + 20 + 18; slot++)
    assert.equal(slotOf(size, placeOf(size, slot)), slot);
});

test("when two paths join the longer keeps its colour, and no other path changes", () => {
  const state = new Profile().tab("#/slitherlink/8/5/?mode=play");
  state.services.settings.set("colourPaths", true);
  const plain = computed(() => sceneOf(state));
  const scene = withSteadyColours(plain, state.session.isStroking);
  const colourAt = (row, col) => {
    const { board } = scene.value;
    return pathOf(board.slots[slotOf(board, ["h", row, col])]);
  };
  // prettier-ignore
  const [last, short, long, first] = [[4, 0], [2, 0], [2, 2, 3, 4], [0, 0, 1]].map((path) => {
    draw(state, ...path);
    return colourAt(...path);
  });
  assert.equal(new Set([last, short, long, first]).size, 4);
  draw(state, 2, 1);
  assert.deepEqual([colourAt(0, 0), colourAt(2, 0), colourAt(4, 0)], [first, long, last]);
});

test("no line of one solution among many is called proved", async () => {
  const state = new Profile().tab("#/slitherlink/3/3/?mode=watch");
  await solve(state);
  assert.deepEqual(legendOf(sceneOf(state)), ["shared", "first", "second"]);
  offered(state, "solve.show.first").run();
  assert.deepEqual(legendOf(sceneOf(state)), ["solution"]);
});

test("a hint about a wrong mark can rewind to it", async () => {
  const state = new Profile().tab("#/slitherlink/3/3/2126121c?mode=play");
  draw(state, 0, 0);
  const right = state.session.position.value;
  draw(state, 1, 1);
  draw(state, 3, 0);
  await hint(state);
  offered(state, "check.rewind").run();
  assert.equal(state.session.position.value, right);
});
