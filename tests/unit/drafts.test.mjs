// A draft stays one puzzle while it is tried out, and each attempt has its own result.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as creating from "../../www/genres/slitherlink/create/commands.ts";
import { hint } from "../../www/puzzle/commands/hints.ts";
import * as moves from "../../www/puzzle/commands/moves.ts";
import { rename } from "../../www/puzzle/commands/moves.ts";
import { openImported } from "../../www/puzzle/commands/opening.ts";
import { chooseMode } from "../../www/puzzle/commands/watching.ts";
import { Profile } from "./profile.mjs";

/** Its loop is the rim. */
const RIM = "#/slitherlink/3/3/2126121c";
const TOP = ["h", 0, 0];
const MIDDLE = ["h", 1, 1];
const ROUND = [0, 1, 2].flatMap((at) => [
  ["h", 0, at],
  ["h", 3, at],
  ["v", at, 0],
  ["v", at, 3],
]);

const draw = (state, ...edges) =>
  moves.setMarks(
    state,
    edges.map((edge) => [edge, "line"]),
  );
const keysOf = ({ presenter }) => presenter.sentence.parts.map(({ key }) => key);
const titlesOf = ({ session }) =>
  session.games
    .all()
    .map(({ title }) => title)
    .sort();

function testPlay(state, edge) {
  chooseMode(state, "play");
  draw(state, edge);
  chooseMode(state, "create");
}

async function drawnDraft(profile = new Profile()) {
  const state = profile.tab("#/slitherlink/3/3/");
  draw(state, ...ROUND);
  await creating.cluesFromLoop(state);
  return state;
}

test("a draft that is test-played is still one puzzle, after a reload too", async () => {
  for (const begin of [drawnDraft, (profile) => profile.tab(`${RIM}?mode=create`)]) {
    const profile = new Profile();
    const state = await begin(profile);
    rename(state, "Mine");
    testPlay(state, TOP);
    const { route, id } = state.session.record.value;
    const reloaded = profile.tab(`#/slitherlink/${route}?mode=create`, id);
    await creating.thinOut(reloaded);
    assert.notEqual(reloaded.session.route.value, route);
    assert.deepEqual([titlesOf(reloaded), keysOf(reloaded)], [["Mine"], ["workbench.thinned"]]);
  }
});

test("a copy of a played puzzle is announced, and has a name of its own", async () => {
  const state = new Profile().tab(RIM);
  testPlay(state, TOP);
  rename(state, "Theirs");
  await creating.thinOut(state);
  assert.deepEqual(titlesOf(state), ["Theirs", "Theirs (2)"]);
  assert.deepEqual(keysOf(state), ["workbench.thinned", "edit.copied"]);
});

test("a tester's marks are not taken for the setter's loop, and a setter's are", async () => {
  const graded = async (mark) => {
    const state = await drawnDraft();
    state.services.settings.set("newGrade", "easy");
    await mark(state);
    await creating.makeFromLoop(state);
    return keysOf(state)[0] === "workbench.made";
  };
  assert.equal(await graded((state) => testPlay(state, TOP)), true);
  assert.equal(await graded((state) => (testPlay(state, MIDDLE), creating.thinOut(state))), true);
  assert.equal(await graded((state) => draw(state, MIDDLE)), false);
});

test("clues that fit a second loop are said to, and the setter's loop comes back", async () => {
  assert.deepEqual(keysOf(await drawnDraft()), ["edit.clues-written"]);
  // Three cells of a 2×2 have the same clues as the three in the opposite corner.
  const state = new Profile().tab("#/slitherlink/2/2/");
  moves.setMarks(
    state,
    [
      [0, 0],
      [0, 1],
      [1, 0],
    ].map((cell) => [["cell", ...cell], "inside"]),
  );
  const drawn = state.session.position.value;
  await creating.cluesFromLoop(state);
  assert.deepEqual(keysOf(state), ["edit.clues-fit-another"]);
  state.presenter.sentence.actions[0].run();
  assert.equal(state.session.position.value, drawn);
});

test("a link to a named puzzle shows its name, and an import names an unnamed one", () => {
  const profile = new Profile();
  const state = profile.tab(RIM);
  openImported(state, state.session.barePosition.value, "Mine", []);
  for (const link of [RIM, `${RIM}?marks=19`, `${RIM}?mode=play`])
    assert.equal(profile.tab(link).session.record.value.title, "Mine", link);
});

test("a second win has its own result, and Undo of Clear brings the first back", async () => {
  const profile = new Profile();
  const state = profile.tab(`${RIM}?mode=play`);
  const result = () => {
    const { won, seconds, hints } = profile.tab(RIM).session.record.value;
    return [won, seconds, hints.length];
  };
  await hint(state);
  state.session.annotate({ seconds: 90 });
  draw(state, ...ROUND);
  moves.clearMarks(state);
  assert.deepEqual(result(), [false, 0, 0]);
  moves.undo(state);
  assert.deepEqual(result(), [true, 90, 1]);
  moves.clearMarks(state);
  state.session.annotate({ seconds: 7 });
  draw(state, ...ROUND);
  assert.deepEqual(result(), [true, 7, 0]);
});

test("Clear ends a trial, and one Undo brings back both it and the marks", () => {
  const state = new Profile().tab(`${RIM}?mode=play`);
  draw(state, TOP);
  moves.beginTrial(state);
  draw(state, MIDDLE);
  const before = state.session.board.value;
  moves.clearMarks(state);
  const { inTrial, marked } = state.session.board.value;
  assert.deepEqual([inTrial, marked], [false, false]);
  moves.undo(state);
  assert.deepEqual(
    [state.session.board.value.inTrial, state.session.board.value.slots],
    [true, before.slots],
  );
});

test("a paused clock is still paused after a reload, until the next move", () => {
  const profile = new Profile();
  profile.tab(`${RIM}?mode=play`).clock.pause(true);
  const reloaded = profile.tab(`${RIM}?mode=play`);
  assert.equal(reloaded.clock.isPaused.value, true);
  draw(reloaded, TOP);
  assert.equal(profile.tab(RIM).clock.isPaused.value, false);
});
