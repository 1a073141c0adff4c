import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { restoreBackup, writeBackup } from "../../www/platform/backup.ts";
import { parseRecord } from "../../www/platform/records.ts";
import {
  followOtherTabs,
  redo,
  setMarks,
  undo,
} from "../../www/genres/slitherlink/commands/moves.ts";
import { mergeGames } from "../../www/genres/slitherlink/state/saved-games.ts";
import { Game } from "../../www/wasm/gridtrace.js";
import { Profile } from "./profile.mjs";

const RIM = "#/slitherlink/3/3/2126121c?mode=play";
// Frozen, and its games are of version 2. Never change this file: add another beside it.
const BACKUP = readFileSync(new URL("../data/backup-v1.json", import.meta.url), "utf8");

const restore = (profile, text) => restoreBackup(profile.services().records, text, [mergeGames]);
const drawTop = (state, col) => setMarks(state, [[["h", 0, col], "line"]]);

function positionOf(...marks) {
  const state = new Profile().tab(RIM);
  setMarks(state, marks);
  return state.session.game.position(false);
}

test("a record passes through each upgrade after its own version, in order", () => {
  const append = (letter) => (older) => ({ text: older.text + letter });
  const kind = { upgrades: [append("a"), append("b")], isWhole: ({ text }) => text !== undefined };
  const read = (version) => parseRecord(kind, JSON.stringify({ version, text: "" }));
  assert.deepEqual([read(1).text, read(2).text, read(3).text], ["ab", "b", ""]);
  assert.deepEqual([read(4), read(0), read("1")], ["newer", "corrupt", "corrupt"]);
  assert.equal(parseRecord(kind, '{"version":3}'), "corrupt");
  assert.equal(parseRecord(kind, "null"), "corrupt");
});

test("a backup of version 1, with games of version 2, opens whole", () => {
  const profile = new Profile();
  assert.deepEqual(restore(profile, BACKUP), { added: 3, known: 0 });
  const state = profile.tab(RIM);
  const { session } = state;
  const [first, second, third] = [0, 1, 2].map((col) => [["h", 0, col], "line"]);
  assert.deepEqual([session.record.value.seconds, session.record.value.grade], [41.5, "easy"]);
  assert.equal(state.services.settings.faintEdges.value, true);
  redo(state);
  assert.equal(session.game.position(false), positionOf(first, third, [["cell", 1, 1], "inside"]));
  // Back through the open trial, and into the one that was discarded.
  for (let moves = 0; moves < 4; moves++) undo(state);
  assert.equal(session.game.position(false), positionOf(first, second));
  assert.equal(session.board.value.inTrial, true);
  const draft = session.games.all().find((record) => record.draft);
  assert.equal(Game.restore(draft.moves).route(), "2/2/dg");
  assert.deepEqual(profile.faults, []);
});

test("a move outlives another tab's clock, which had not heard of it yet", () => {
  for (const next of [followOtherTabs, (state) => drawTop(state, 2)]) {
    const profile = new Profile();
    const mover = profile.tab(RIM);
    drawTop(mover, 0);
    const [other, { games }] = [profile.tab(RIM), mover.session];
    drawTop(mover, 1);
    games.write({ ...other.session.record.value, seconds: 9 });
    next(mover);
    followOtherTabs(other);
    const cols = next === followOtherTabs ? [0, 1] : [0, 1, 2];
    const wanted = positionOf(...cols.map((col) => [["h", 0, col], "line"]));
    for (const { session } of [mover, other, profile.tab(RIM)])
      assert.equal(session.game.position(false), wanted);
    assert.equal(games.all().length, 1);
  }
});

test("a restore keeps both versions of a game, once, and no setting is overwritten", () => {
  const profile = new Profile();
  const state = profile.tab(RIM);
  const { records, settings } = state.services;
  drawTop(state, 0);
  settings.set("theme", "dark");
  settings.set("speed", 40);
  const [backup, earlier] = [writeBackup(records), state.session.game.save()];
  drawTop(state, 1);
  settings.set("theme", "light");

  assert.deepEqual(restore(profile, backup), { added: 1, known: 1 });
  assert.deepEqual(restore(profile, backup), { added: 0, known: 2 });
  const kept = state.session.games.all().map(({ moves }) => moves);
  assert.deepEqual(kept.sort(), [earlier, state.session.game.save()].sort());
  assert.equal(profile.services().settings.theme.value, "light");
});

test("a restore keeps a record that it cannot read, beside the one of that name", () => {
  const profile = new Profile({ "gridtrace.future": "ours" });
  const records = { future: "theirs" };
  restore(profile, JSON.stringify({ gridtrace: "backup", version: 1, records }));
  const texts = ["future", "future+"].map((name) => profile.services().records.text(name));
  assert.deepEqual(texts, ["ours", "theirs"]);
});

test("what is no backup, or a damaged or newer one, changes nothing", () => {
  const profile = new Profile();
  const altered = (fields) => JSON.stringify({ ...JSON.parse(BACKUP), ...fields });
  for (const text of ["", "null", '{"clues":["33"]}'])
    assert.equal(restore(profile, text), "not-a-backup");
  for (const text of [BACKUP.slice(0, 200), altered({ records: { a: "", b: 1 } })])
    assert.equal(restore(profile, text), "damaged");
  assert.equal(restore(profile, altered({ version: 2 })), "newer");
  assert.equal(profile.shelf.length, 0);
});
