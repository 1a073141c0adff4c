// Star Battle on the state alone: gestures, Create, saved games, words and Learn.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { press, pressKey } from "../../www/genres/stars/board/input.ts";
import { brush, paintRegions } from "../../www/genres/stars/board/brush.ts";
import { STARS } from "../../www/genres/stars/genre.ts";
import { piecesOf } from "../../www/genres/stars/state/board.ts";
import { withTerms } from "../../www/i18n/terms.ts";
import { weekOf } from "../../www/platform/calendar.ts";
import { prepareDaily } from "../../www/today/daily.ts";
import { taughtOf } from "../../www/learn/taught.ts";
import { restoreBackup } from "../../www/platform/backup.ts";
import { hint } from "../../www/puzzle/commands/hints.ts";
import { redo, undo } from "../../www/puzzle/commands/moves.ts";
import { sceneOf } from "../../www/puzzle/present/scene.ts";
import { sentenceOf } from "../../www/puzzle/present/sentence.ts";
import { mergeGames } from "../../www/puzzle/state/saved-games.ts";
import { MarkCode, readRoute } from "../../www/wasm/gridtrace.js";
import { Profile } from "./profile.mjs";

// Frozen. Never change this file: add another beside it.
const BACKUP = new URL("../data/backup-stars-v1.json", import.meta.url);
const FOUR = "#/stars/1/AABB-CABB-CCDB-CDDD";
const OPTIONS = { signal: new AbortController().signal };

const at = ([row, column]) => ({ x: column - 0.5, y: row - 0.5 });
const keyOf = (state) => sentenceOf(state).parts[0].key;
const SIGNS = { unknown: ".", cross: "x", star: "Q" };
const marksOf = ({ session }) =>
  [...session.board.value.slots].map((slot) => SIGNS[MarkCode[slot & 15]]).join("");

/** Through cells that are counted from one. A single cell is a tap. */
function stroke(state, [first, ...rest], isSecondary = false) {
  const begin = state.mode.value === "create" ? paintRegions : press;
  const pressed = begin(state, { at: at(first), isSecondary, slop: 0.3 });
  for (const cell of rest) pressed.move(at(cell));
  pressed.end();
}
const cell = (name) => [...name].map(Number);
/** "11 14" goes from row 1, column 1 to row 1, column 4. */
const drag = (state, path) => stroke(state, path.split(" ").map(cell));
const tap = (state, cells) => cells.split(" ").forEach((name) => drag(state, name));

test("taps go from a cross to a star to nothing, and a right click skips the cross", () => {
  const state = new Profile().tab(`${FOUR}?mode=play`);
  tap(state, "11 12 12 13 13 13");
  stroke(state, [[2, 4]], true);
  assert.equal(marksOf(state), "xQ.....Q........");
});

test("a quick drag crosses every cell on its way but a star, in one move, and wipes them again", () => {
  const state = new Profile().tab(`${FOUR}?mode=play`);
  tap(state, "12 12");
  drag(state, "11 14 44");
  assert.equal(marksOf(state), "xQxx...x...x...x");
  drag(state, "14 11");
  assert.equal(marksOf(state), ".Q.....x...x...x");
  undo(state);
  undo(state);
  assert.equal(marksOf(state), ".Q..............");
});

test("automatic crosses go with their star, and a tap on one makes a star", () => {
  const state = new Profile().tab(`${FOUR}?mode=play`);
  state.services.settings.set("fillCrosses", true);
  tap(state, "12 12");
  assert.equal(marksOf(state), "xQxxxxx..x...x..");
  tap(state, "23");
  assert.equal(keyOf(state), "stars.fault.touching");
  tap(state, "23 12");
  assert.equal(marksOf(state), ".".repeat(16));
});

test("a cell in no region takes no mark, and the page says why", () => {
  const state = new Profile().tab("#/stars/1/_ABB-CABB-CCDB-CDDD?mode=play");
  tap(state, "11");
  assert.equal(keyOf(state), "star-board.outside");
  assert.ok(pressKey(state, "s"));
  assert.equal(state.session.board.value.marked, false);
});

test("a hint first outlines a whole unit, and hints alone win each example", async () => {
  for (const { route } of STARS.examples) {
    const state = new Profile().tab(`#/stars/${route}?mode=play`);
    await hint(state);
    assert.equal(sceneOf(state).spotlight.changes, undefined);
    if (route.startsWith("1/AAAAAAA-"))
      assert.deepEqual(
        sceneOf(state).area.map(([, row]) => row),
        Array(7).fill(0),
      );
    for (let presses = 0; !state.session.board.value.solved; presses++) {
      assert.ok(presses < 900, route);
      await hint(state);
    }
    assert.match(keyOf(state), /^play\.won/);
  }
});

test("a hint passes over the crosses that a star makes obvious, and shows them meanwhile", async () => {
  const state = new Profile().tab(`${FOUR}?mode=play`);
  tap(state, "12 12");
  await hint(state);
  await hint(state);
  const { board, spotlight } = sceneOf(state);
  assert.equal(spotlight.reason, "last-cells");
  assert.equal(MarkCode[board.slots[0] & 15], "cross");
  await hint(state);
  assert.equal(marksOf(state).replaceAll(".", ""), "QQ");
});

test("Create spreads and paints regions, and never paints one away", () => {
  const state = new Profile().tab("#/stars/1/AAAA-BBBB-CCCC-DDDD");
  assert.equal(state.mode.value, "create");
  drag(state, "11 31");
  brush.value = "D";
  drag(state, "21 24");
  brush.value = "";
  assert.equal(state.session.route.value, "1/AAAA-DDDB-ACCC-DDDD");
  assert.equal(keyOf(state), "paint.last-cell");
  assert.deepEqual(
    piecesOf(state.session.board.value).map(([, row]) => row),
    [0, 1, 2, 3],
  );
});

test("the games of a backup from the first release open with their history and colours", () => {
  const profile = new Profile();
  const restored = restoreBackup(profile.services().records, readFileSync(BACKUP, "utf8"), [
    mergeGames,
  ]);
  assert.equal(restored.added, 2);
  const game = profile.tab(`${FOUR}?mode=play`);
  assert.equal(marksOf(game), "xQxx............");
  assert.deepEqual(sceneOf(game).colours, ["#ff8866", "#aaccff", "#bbeeaa", "#eeee88"]);
  redo(game);
  assert.equal(marksOf(game), "xQxx...x........");
  const draft = profile.tab("#/stars/1/AAAA-ABBB-ACCC-DDDD?mode=create");
  undo(draft);
  assert.ok(STARS.isBlank(draft.session.route.value));
  assert.deepEqual(profile.faults, []);
});

test("with one star, sentences say crown, but keep their arguments and the puzzle's name", () => {
  const words = (language) =>
    JSON.parse(readFileSync(new URL(`../../locales/${language}/stars-page.json`, import.meta.url)));
  const swap = (language, text) => withTerms({ text }, words(language)["terms.crowns"]).text;
  assert.equal(
    swap("en", "Stars start {stars} {stars|star|stars} in Star Battle"),
    "Crowns start {stars} {stars|crown|crowns} in Star Battle",
  );
  assert.equal(swap("zh-CN", "星战：{stars} 颗星，放星"), "星战：{stars} 顶王冠，放王冠");
});

const [taught] = taughtOf([STARS]);

test("every example and lesson is unique, and every lesson and technique has its move", async () => {
  const { engine } = new Profile().tab(FOUR);
  const isUnique = async (position) =>
    assert.equal(
      (await engine.run("solve", ["stars", position], OPTIONS)).verdict,
      "unique",
      position,
    );
  for (const { route } of STARS.examples) await isUnique(readRoute("stars", route).position);
  for (const { drawing, technique } of taught.course.lessons) {
    const { position, step } = await engine.run("pose", ["stars", drawing, technique], OPTIONS);
    assert.equal(step?.reason, technique);
    await isUnique(position);
  }
  for (const { name } of taught.course.techniques()) {
    const { position, answers } = await engine.run("practise", ["stars", name, 7], OPTIONS);
    assert.ok(answers.length > 0, name);
    await isUnique(position);
  }
});

test("each day of a week has a puzzle of its grade", async () => {
  const { engine, session } = new Profile().tab(FOUR);
  for (const day of weekOf("2026-01-07")) {
    const { route, grade } = await prepareDaily(taught, session.games, engine, day, OPTIONS);
    const { position } = readRoute("stars", route);
    assert.equal((await engine.run("grade", ["stars", position], OPTIONS)).grade, grade);
  }
});
