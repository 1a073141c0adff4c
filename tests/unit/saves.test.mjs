import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { restoreBackup, writeBackup } from "../../www/platform/backup.ts";
import { fileStem } from "../../www/platform/download.ts";
import { parseRecord } from "../../www/platform/records.ts";
import { followOtherTabs, redo, rename, setMarks, undo } from "../../www/puzzle/commands/moves.ts";
import { mergeGames } from "../../www/puzzle/state/saved-games.ts";
import { Game } from "../../www/wasm/gridtrace.js";
import { Profile } from "./profile.mjs";

const RIM = "#/slitherlink/3/3/2126121c?mode=play";
// Frozen, and its games are of version 2. Never change this file: add another beside it.
const BACKUP = readFileSync(new URL("../data/backup-v1.json", import.meta.url), "utf8");

const restore = (profile, text) => restoreBackup(profile.services().records, text, [mergeGames]);
const outcome = (counts) => ({ added: 0, updated: 0, known: 0, unstored: [], ...counts });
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
  assert.deepEqual(restore(profile, BACKUP), outcome({ added: 3, known: 0 }));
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
  assert.equal(Game.restore("slitherlink", draft.moves).route(), "2/2/dg");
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

  assert.deepEqual(restore(profile, backup), outcome({ added: 1, known: 1 }));
  assert.deepEqual(restore(profile, backup), outcome({ added: 0, known: 2 }));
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
  assert.equal(profile.storage.length, 0);
});

/** Lets a profile store only so many records. */
function limit({ storage }, most) {
  const { setItem } = storage;
  storage.setItem = (key, text) => {
    if (storage.getItem(key) === null && storage.length >= most)
      throw new DOMException("", "QuotaExceededError");
    setItem(key, text);
  };
}

test("a restore into full storage counts only what is stored, and can be finished later", () => {
  const profile = new Profile({ ballast: "", more: "" });
  limit(profile, 3);
  const { records } = profile.services();
  const entries = Object.entries(JSON.parse(BACKUP).records);
  const again = () => restoreBackup(records, BACKUP, [mergeGames]);
  assert.deepEqual(again(), outcome({ added: 1, unstored: entries.slice(1) }));
  assert.deepEqual(records.names(), [entries[0][0]]);
  assert.deepEqual(again(), outcome({ known: 1, unstored: entries.slice(1) }));
  for (const key of ["ballast", "more"]) profile.storage.removeItem(key);
  assert.deepEqual(again(), outcome({ added: 2, known: 1 }));
  assert.equal(profile.services().records.names().length, 3);
});

test("deleting a game makes room for the one that had none", () => {
  const profile = new Profile();
  limit(profile, 1);
  const { id } = profile.tab("#/slitherlink/2/2/233c").session.record.value;
  const state = profile.tab(RIM);
  drawTop(state, 0);
  state.session.games.remove(id);
  assert.equal(profile.tab(RIM).session.game.save(), state.session.game.save());
});

test("a newer backup brings its rename, and an older one loses no name", () => {
  const state = new Profile().tab(RIM);
  const backUpAs = (title) => (rename(state, title), writeBackup(state.services.records));
  const [older, newer] = [backUpAs("Old"), backUpAs("New")];
  const profile = new Profile();
  restore(profile, older);
  const { session } = profile.tab(RIM);
  const titles = () =>
    session.games
      .all()
      .map(({ title }) => title)
      .sort();
  assert.deepEqual(restore(profile, newer), outcome({ updated: 1 }));
  assert.deepEqual(restore(profile, newer), outcome({ known: 1 }));
  session.catchUp();
  assert.deepEqual([session.record.value.title, titles()], ["New", ["New"]]);
  assert.deepEqual(restore(profile, older), outcome({ added: 1 }));
  assert.deepEqual(restore(profile, older), outcome({ known: 1 }));
  assert.deepEqual(titles(), ["New", "Old"]);
});

test("a title becomes a file's name that any system takes", () => {
  const stems = ["Zoë 第1题", "../a/b: c?", "\u202e. ", "😀".repeat(99)].map(fileStem);
  assert.deepEqual(stems, ["Zoë 第1题", "a b c", "", "😀".repeat(60)]);
});
