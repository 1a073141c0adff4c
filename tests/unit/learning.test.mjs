import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { SLITHERLINK } from "../../www/genres/slitherlink/genre.ts";
import { LESSONS } from "../../www/genres/slitherlink/state/lessons.ts";
import { Coach } from "../../www/learn/exercise/coach.ts";
import { LearnState } from "../../www/learn/state.ts";
import { taughtOf } from "../../www/learn/taught.ts";
import { restoreBackup, writeBackup } from "../../www/platform/backup.ts";
import { today, weekOf } from "../../www/platform/calendar.ts";
import { parseRoute } from "../../www/platform/route.ts";
import {
  addProgress,
  mergeProgress,
  readProgress,
  timesPractised,
} from "../../www/progress/progress.ts";
import { check, hint } from "../../www/puzzle/commands/hints.ts";
import { beginTrial, setMarks, undo } from "../../www/puzzle/commands/moves.ts";
import { SavedGames } from "../../www/puzzle/state/saved-games.ts";
import { faultOfDay } from "../../www/today/daily.ts";
import { TodayState } from "../../www/today/state.ts";
import { Game, MarkCode, grade, solve } from "../../www/wasm/gridtrace.js";
import { Profile } from "./profile.mjs";

// Frozen. Never change this file: add another beside it.
const PROGRESS = readFileSync(new URL("../data/progress-v1.json", import.meta.url), "utf8");
/** Frozen too: everyone must go on getting these. */
const WEEK = {
  "2025-01-06": "5/5/d73b3c02ch1112c",
  "2025-01-07": "7/7/7dg37ci2c112c223dhd31c172cc",
  "2025-01-08": "7/7/g32782bhchd2c82d1cg162283d1b",
  "2025-01-09": "8/8/j12c367bjdj2763566c7dgd3ald",
  "2025-01-10": "8/8/g278dk1773cgdbi23bh2c682c171322213b",
  "2025-01-11": "10/10/hcbb7chb2137cb22bh287117cg31bg22dg1c1cb27d68277867232c",
  "2025-01-12": "10/10/h2382cg3bj7bg882b213b23cbgcl263c2271cgch1b07dag71261c",
};

async function learnAt(hash, profile = new Profile(), genre = SLITHERLINK) {
  const services = profile.services();
  const [taught] = taughtOf([genre]);
  const learn = new LearnState(taught, services, new Coach(taught, services.worker, 0));
  await learn.open(parseRoute({ hash }));
  return learn;
}

/** The game that the address of a day leads to. */
async function dailyOn(day, profile, genre = SLITHERLINK) {
  let played;
  const state = new TodayState(profile.services(), (_, game) => (played = game));
  await state.open(parseRoute({ hash: `#/daily/${day}` }), taughtOf([genre])[0]);
  return played;
}

const gamesIn = (profile, genre = SLITHERLINK) =>
  new SavedGames(profile.services().records, genre).all();

/** Makes marks, and waits for the verdict on them. */
async function mark(coach, ...marks) {
  setMarks(coach.state, marks);
  while (coach.isJudging) await pause(1);
}

const keysOf = (coach) => coach.sentence.value.parts.map(({ key }) => key);
const marksOf = (changes) => changes.map(({ at, to }) => [at, to]);

/** The open edges of an exercise, each with its mark in the solution. */
function openEdges({ state: { session } }) {
  const { rows, cols, slots } = session.board.value;
  const { verdict, solutions } = solve("slitherlink", session.barePosition.value).advance(Infinity);
  assert.equal(verdict, "unique");
  const places = (kind, height, width) =>
    Array.from({ length: height * width }, (_, at) => [kind, Math.floor(at / width), at % width]);
  return [...places("h", rows + 1, cols), ...places("v", rows, cols + 1)].flatMap((at, index) => {
    const slot = rows * cols + index;
    return slots[slot] % 16 ? [] : [[at, MarkCode[solutions[0][slot]]]];
  });
}

for (const { name, technique } of LESSONS) {
  test(`the lesson "${name}" says why each wrong mark is wrong, and can be done`, async () => {
    const learn = await learnAt(`#/tutorial/${name}`);
    const { coach } = learn;
    const edges = openEdges(coach);
    for (const [at, right] of edges) {
      await mark(coach, [at, right === "line" ? "cross" : "line"]);
      assert.deepEqual(coach.scene.value.wrong, [at]);
      assert.match(keysOf(coach).join(" "), /^exercise\.(refuted$|wrong why\.)/);
      undo(coach.state);
    }
    assert.deepEqual(learn.progress.value.lessons, []);
    const lines = edges.filter(([, right]) => right === "line");
    await mark(coach, ...(technique ? marksOf(coach.exercise.value.answers.at(-1)) : lines));
    assert.deepEqual(keysOf(coach), [`tutorial.${name}.done`]);
    assert.deepEqual(learn.progress.value.lessons, [name]);
  });
}

test("practice tells the move from a part of it, and from another right mark", async () => {
  const profile = new Profile();
  const learn = await learnAt("#/practise/corner-three?seed=1", profile);
  const { coach } = learn;
  const { answers } = coach.exercise.value;
  const [first, second] = marksOf(answers[0]);
  const isWanted = ([place]) => answers.flat().some(({ at }) => String(at) === String(place));
  await mark(
    coach,
    openEdges(coach).find((edge) => !isWanted(edge)),
  );
  assert.equal(coach.standing.value, "aside");
  await mark(coach, first);
  assert.equal(coach.standing.value, "partly");
  await mark(coach, second);
  assert.equal(coach.standing.value, "done");
  assert.deepEqual(learn.progress.value.practised, ["corner-three/1"]);
  assert.deepEqual(gamesIn(profile), []);
});

test("a second graded genre has addresses, progress and daily games of its own", async () => {
  const { graded } = SLITHERLINK;
  const course = { ...graded.course, isUnnamed: undefined };
  const other = { ...SLITHERLINK, storedUnder: undefined, graded: { ...graded, course } };
  const profile = new Profile();
  const learn = await learnAt("#/tutorial/zero", profile, other);
  assert.equal(learn.address.value.hash, "#/tutorial/zero?genre=slitherlink");
  learn.coach.exercise.value.onDone();
  await dailyOn("2025-01-06", profile, other);
  assert.deepEqual([learn.progress.value.lessons, gamesIn(profile, other).length], [["zero"], 1]);
  const first = await learnAt("#/techniques", profile);
  assert.deepEqual([first.progress.value.lessons, gamesIn(profile)], [[], []]);
});

test("what a lesson gives cannot be changed, and the page says so", async () => {
  const { coach } = await learnAt("#/tutorial/one-way");
  const before = coach.state.session.game.save();
  for (const change of [
    [["h", 0, 1], "unknown"],
    [["h", 0, 1], "cross"],
    [["h", 0, 0], "line"],
  ]) {
    await mark(coach, change);
    assert.deepEqual([coach.state.session.game.save(), keysOf(coach)], [before, ["play.given"]]);
  }
});

test("a move that Hint makes is not found, even when it is then copied", async () => {
  for (const technique of ["corner-three", "loop-closed"]) {
    const learn = await learnAt(`#/practise/${technique}?seed=1`);
    const { coach } = learn;
    while (!coach.state.session.canUndo.value) await coach.hint();
    await mark(coach);
    assert.equal(keysOf(coach)[0], "practise.shown");
    coach.begin(coach.exercise.value);
    await mark(coach, ...marksOf(coach.exercise.value.answers[0]));
    assert.deepEqual([coach.standing.value, learn.progress.value.practised], ["done", []]);
  }
});

test("a name that is no lesson or technique is answered on the home page", async () => {
  const faultAt = async (hash) => (await learnAt(hash)).page.value.fault?.key;
  assert.equal(await faultAt("#/tutorial/constructor"), "learn.no-lesson");
  assert.equal(await faultAt("#/practise/search"), "learn.no-technique");
  assert.equal(await faultAt("#/techniques/neck"), undefined);
});

test("a week of daily puzzles is frozen, and rises from easy to expert", async () => {
  const profile = new Profile();
  assert.deepEqual(weekOf("2026-12-27"), weekOf("2026-12-21"));
  const week = weekOf(Object.keys(WEEK)[3]);
  const routes = [];
  for (const day of [...week, week[0]]) routes.push((await dailyOn(day, profile)).route);
  assert.deepEqual(Object.fromEntries(week.map((day, at) => [day, routes[at]])), WEEK);
  assert.equal(profile.storage.length, 7);
  const gradeOf = (route) =>
    grade("slitherlink", new Game("slitherlink", `${route}/1`).barePosition()).advance(Infinity)
      .grade;
  assert.equal(routes.map(gradeOf).join(" "), "easy easy medium medium hard hard expert easy");
});

test("only a real date that has come has a daily puzzle", () => {
  const faultOf = (text) => faultOfDay(text, "2025-03-01")?.key;
  for (const day of ["2025-03-01", "2024-02-29", "1969-12-31"])
    assert.equal(faultOf(day), undefined);
  for (const text of ["2025-02-29", "2024-13-01", "2024-1-1", "2024-01-01T00", "today", "20240101"])
    assert.equal(faultOf(text), "daily.bad-date", text);
  assert.equal(faultOf("2025-03-02"), "daily.future");
  assert.equal(today(new Date(2025, 2, 1, 0, 1)), today(new Date(2025, 2, 1, 23, 59)));
});

test("progress of version 1 opens whole, and two tabs add to it without loss", () => {
  const profile = new Profile({ "gridtrace.progress": PROGRESS });
  const [one, other] = [profile.services().records, profile.services().records];
  assert.equal(timesPractised(readProgress(one), "corner-three"), 2);
  addProgress(other, { lessons: ["zero"] });
  addProgress(one, { lessons: ["three", "loop"], days: ["2026-12-22"] });
  const { lessons, days } = readProgress(other);
  assert.deepEqual(lessons, ["numbers", "loop", "zero", "three"]);
  assert.deepEqual(days, ["2026-12-21", "2026-12-22"]);
});

test("a restore joins the backup's progress to what is here", () => {
  const backup = writeBackup(new Profile({ "gridtrace.progress": PROGRESS }).services().records);
  const { records } = new Profile().services();
  addProgress(records, { lessons: ["corner"] });
  const restore = () => restoreBackup(records, backup, [mergeProgress]);
  assert.deepEqual(restore(), { added: 1, updated: 0, known: 0, unstored: [] });
  assert.deepEqual(restore(), { added: 0, updated: 0, known: 1, unstored: [] });
  assert.deepEqual(readProgress(records).lessons, ["corner", "numbers", "loop"]);
});

test("progress that is damaged or newer is reported and never written over", () => {
  const texts = { corrupt: '{"version":1,"lessons":[7]}', newer: '{"version":99}' };
  for (const [fault, text] of Object.entries(texts)) {
    const profile = new Profile({ "gridtrace.progress": text });
    addProgress(profile.services().records, { lessons: ["zero"] });
    assert.deepEqual(
      [profile.storage.getItem("gridtrace.progress"), profile.faults],
      [text, [fault]],
    );
  }
});

test("a game counts its hints, and the wrong marks that were left or pointed out", async () => {
  const profile = new Profile();
  // The loop is the rim.
  const state = profile.tab("#/slitherlink/3/3/2126121c?mode=play");
  state.verdicts.solved.learn(
    solve("slitherlink", state.session.barePosition.value).advance(Infinity),
  );
  const put = (at, to) => setMarks(state, [[at, to]]);
  const mistakes = () => state.session.record.value.mistakes.length;
  await hint(state);
  put(["h", 1, 1], "line");
  put(["h", 1, 1], "cross");
  put(["h", 0, 0], "cross");
  assert.equal(mistakes(), 0);
  put(["h", 0, 1], "line");
  put(["h", 0, 2], "cross");
  assert.equal(mistakes(), 1);
  await check(state);
  assert.equal(mistakes(), 2);
  beginTrial(state);
  put(["v", 0, 0], "cross");
  put(["v", 1, 0], "line");
  const stored = state.session.games.all()[0];
  assert.deepEqual([stored.hints.length, stored.mistakes.length], [1, 2]);
});
