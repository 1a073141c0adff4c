// A seeded random walk over the commands, in two tabs, on the state alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "../../www/genres/slitherlink/board/input.ts";
import * as creating from "../../www/genres/slitherlink/create/commands.ts";
import { press as pressCell } from "../../www/genres/stars/board/input.ts";
import { brush, paintRegions } from "../../www/genres/stars/board/brush.ts";
import { parseRoute } from "../../www/platform/route.ts";
import { check, hint } from "../../www/puzzle/commands/hints.ts";
import * as moves from "../../www/puzzle/commands/moves.ts";
import * as opening from "../../www/puzzle/commands/opening.ts";
import { chooseMode, solve, watch } from "../../www/puzzle/commands/watching.ts";
import { addressOf } from "../../www/puzzle/present/address.ts";
import { sceneOf } from "../../www/puzzle/present/scene.ts";
import { sentenceOf } from "../../www/puzzle/present/sentence.ts";
import { begin, resume } from "../../www/puzzle/state/open-game.ts";
import { rotate } from "../../www/wasm/gridtrace.js";
import { seeded } from "../seeded.mjs";
import { Profile, arrival } from "./profile.mjs";

const WALKS = Number(process.env.WALKS ?? 60);
const LENGTH = 100;
const [FOUR, STRIPES] = ["1/AABB-CABB-CCDB-CDDD", "1/AAAA-BBBB-CCCC-DDDD"];
const GENRES = {
  slitherlink: {
    walks: WALKS,
    links: ["3/3/2126121c", "3/3/2126121c?marks=19", "3/2/", "2/2/233c?mode=create", "4/4/9!"],
    blank: "3/2//1",
    ownCommands: slitherlinkCommands,
  },
  stars: {
    walks: Math.ceil(WALKS / 4),
    links: [FOUR, `${FOUR}?marks=1n2`, STRIPES, `${FOUR}?mode=create`, "1/AABB-CA"],
    blank: `${STRIPES}/1`,
    ownCommands: starsCommands,
  },
};

/** A tap anywhere on the grid changes the game or picks a cell, or else the page says why not. */
function tapIsAnswered(state, { below }) {
  const { session, cursor, presenter } = state;
  const { rows, cols } = session.board.value;
  const at = { x: below(cols * 10) / 10 + 0.05, y: below(rows * 10) / 10 + 0.05 };
  const now = () => [session.game.save(), cursor.cell.value].join();
  const [before, answer] = [now(), presenter.answer.value];
  const stroke = press(state, { at, isTouch: !below(2), isSecondary: !below(5), slop: 0.3 });
  if (!below(5)) stroke.hold();
  stroke.end();
  const isTold = presenter.answer.value && presenter.answer.value !== answer;
  assert.ok(now() !== before || isTold, `nothing came of a tap at ${at.x}, ${at.y}`);
}

function slitherlinkCommands(state, random) {
  const [{ below, pick }, { rows, cols }] = [random, state.session.board.value];
  const cell = () => ["cell", below(rows), below(cols)];
  const edge = () =>
    below(2) ? ["h", below(rows + 1), below(cols)] : ["v", below(rows), below(cols + 1)];
  const mark = (place, marks) => moves.setMarks(state, [[place, pick(marks)]]);
  return {
    create: [
      [6, "clue", () => moves.setClue(state, cell(), pick([..."0123.?"]))],
      [1, "rotate", () => moves.move(state, rotate)],
      [1, "clues from loop", () => creating.cluesFromLoop(state)],
      [1, "add a clue", () => creating.addClue(state)],
    ],
    marks: [
      [10, "edge", () => mark(edge(), ["line", "line", "cross", "unknown"])],
      [2, "shade", () => mark(cell(), ["inside", "outside"])],
      [15, "tap", () => tapIsAnswered(state, random)],
    ],
  };
}

function starsCommands(state, { below, pick }) {
  const point = () => ({
    x: below(state.session.board.value.rows) + 0.5,
    y: below(state.session.board.value.rows) + 0.5,
  });
  const stroke = (length) => () => {
    const begin = state.mode.value === "create" ? paintRegions : pressCell;
    const pressed = begin(state, { at: point(), isSecondary: !below(5), slop: 0.3 });
    for (let count = 0; count < length; count++) pressed.move(point());
    pressed[below(9) ? "end" : "cancel"]();
  };
  return {
    create: [[4, "brush", () => (brush.value = pick(["", "A", "D", "G", "."]))]],
    marks: [
      [18, "tap", stroke(0)],
      [9, "drag", stroke(2)],
    ],
  };
}

/** Each command with how often it comes, and whether it may put another game in front. */
function commandsOf(state, random) {
  const { below, pick } = random;
  const { session, services, mode } = state;
  const { links, blank, ownCommands } = GENRES[state.genre.name];
  const own = ownCommands(state, random);
  const reopen = () => {
    const opened = resume(session.games, [pick(session.games.all())]);
    if (opened) opening.openSaved(state, opened);
  };
  const toggle = (name) => services.settings.set(name, !services.settings[name].value);
  const { inTrial } = session.board.value;
  const inMode = {
    watch: [
      [8, "step", () => state.presenter.drive((player) => player.step())],
      [2, "back", () => state.presenter.drive((player) => player.back())],
      [3, "seek", () => state.presenter.drive((player) => player.seek(below(30)))],
      [2, "strategy", () => watch(state, { strategy: pick(state.genre.strategies) })],
      [1, "solve", () => solve(state)],
    ],
    play: [
      [5, "hint", () => hint(state)],
      [2, "check", () => check(state)],
      [4, "trial", () => (inTrial ? moves.endTrial(state, !below(2)) : moves.beginTrial(state))],
      [1, "clear", () => moves.clearMarks(state)],
    ],
    create: own.create,
  };
  const link = () => parseRoute({ hash: `#/${state.genre.name}/${pick(links)}` });
  return [
    ...inMode[mode.value],
    ...own.marks,
    [3, "tool", () => (state.tool.value = pick(state.genre.tools))],
    [5, "undo", () => moves.undo(state)],
    [3, "redo", () => moves.redo(state)],
    [5, "mode", () => chooseMode(state, pick(["watch", "play", "create"]))],
    [1, "setting", () => toggle(pick(["fillCrosses", "carryLines", "foldTrivial", "hintLines"]))],
    [2, "answer", () => pick(state.presenter.sentence?.actions.slice(0, 1) ?? [])?.run()],
    [1, "example", () => opening.openExample(state, pick(state.genre.examples)), true],
    [1, "link", () => opening.openRoute(state, link()), true],
    [1, "blank", () => opening.open(state, begin(state.genre, blank)), true],
    [1, "previous", () => opening.openPrevious(state), true],
    [1, "saved game", reopen, true],
  ].flatMap(([weight, ...command]) => Array(weight).fill(command));
}

const movesById = ({ session }) => new Map(session.games.all().map(({ id, moves }) => [id, moves]));

function picture(state) {
  const { board, solver, spotlight } = sceneOf(state);
  return { board, solver, spotlight: { ...spotlight, point: undefined } };
}

function othersAreUnchanged(state, before, mayChange) {
  const after = movesById(state);
  for (const [id, saved] of before) if (id !== mayChange) assert.equal(after.get(id), saved);
}

/** It is tried on a copy of the storage, so that the walk goes on undisturbed. */
function reloadedCopy(profile, state) {
  const keys = Array.from({ length: profile.storage.length }, (_, at) => profile.storage.key(at));
  const copy = new Profile(
    Object.fromEntries(keys.map((key) => [key, profile.storage.getItem(key)])),
  );
  const { hash, memo } = addressOf(state);
  return copy.tab(hash, memo);
}

function reloadShowsTheSameGame(state, reloaded) {
  assert.equal(reloaded.session.game.save(), state.session.game.save());
  assert.equal(reloaded.mode.value, state.mode.value);
}

function undoThenRedoChangesNothing(state) {
  if (!state.session.canUndo.value) return false;
  const before = state.session.game.save();
  moves.undo(state);
  assert.notEqual(state.session.game.save(), before);
  moves.redo(state);
  assert.equal(state.session.game.save(), before);
  return true;
}

async function addressShowsTheSameStep(state) {
  const { hash } = addressOf(state);
  if (!hash.includes("step=") || state.presenter.answer.value?.overlay) return false;
  const stranger = new Profile().tab(hash);
  await arrival(stranger.solver.player);
  assert.deepEqual(picture(stranger), picture(state), hash);
  return true;
}

async function walk(genre, seed, tally) {
  const [random, profile, trail] = [seeded(seed), new Profile(), []];
  const tabs = [profile.tab(`#/${genre}`), profile.tab(`#/${genre}`)];
  let front = 0;
  try {
    for (let count = 0; count < LENGTH; count++) {
      if (random.below(15) === 0) trail.push(`tab ${(front = 1 - front)}`);
      if (random.below(25) === 0) {
        const { hash, memo } = addressOf(tabs[front]);
        tabs[front] = profile.tab(hash, memo);
        trail.push("reload");
      }
      const state = tabs[front];
      const [name, run, opens] = random.pick(commandsOf(state, random));
      const [before, { id }] = [movesById(state), state.session.record.value];
      trail.push(name);
      await run();
      state.solver.player.pause();
      await arrival(state.solver.player);

      const stayed = state.session.record.value.id === id;
      othersAreUnchanged(state, before, stayed && !opens ? id : undefined);
      assert.ok(sentenceOf(state).parts.length > 0);
      const reloaded = reloadedCopy(profile, state);
      reloadShowsTheSameGame(state, reloaded);
      tally.undone += undoThenRedoChangesNothing(reloaded);
      tally.linked += await addressShowsTheSameStep(state);
      moves.followOtherTabs(tabs[1 - front]);
    }
    assert.deepEqual(profile.faults, []);
  } catch (failure) {
    failure.message += `\nSeed ${seed}: ${trail.join(", ")}`;
    throw failure;
  }
}

for (const [genre, { walks }] of Object.entries(GENRES))
  test(`${walks * LENGTH} random commands in ${genre} lose nothing, and every address holds`, async (t) => {
    const tally = { undone: 0, linked: 0 };
    for (let seed = 1; seed <= walks; seed++) await walk(genre, seed * 7919, tally);
    t.diagnostic(JSON.stringify(tally));
    assert.ok(tally.undone > walks * 10 && tally.linked > walks * 3);
  });
