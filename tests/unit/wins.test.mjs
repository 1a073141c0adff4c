// Wins, and the times, streaks and next puzzles that follow from them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { SLITHERLINK } from "../../www/genres/slitherlink/genre.ts";
import { STARS } from "../../www/genres/stars/genre.ts";
import { restoreBackup, writeBackup } from "../../www/platform/backup.ts";
import { monthOf } from "../../www/platform/calendar.ts";
import { mergeWins, readWins } from "../../www/progress/wins.ts";
import { clearMarks, move } from "../../www/puzzle/commands/moves.ts";
import { anotherPuzzle, newPuzzle } from "../../www/puzzle/commands/opening.ts";
import { marksOf } from "../../www/puzzle/present/address.ts";
import { resultOf } from "../../www/puzzle/present/result.ts";
import { mergeGames } from "../../www/puzzle/state/saved-games.ts";
import { nextInSeries, standingIn, streakOf } from "../../www/puzzle/state/standing.ts";
import { tableOf } from "../../www/puzzle/state/times.ts";
import { solve } from "../../www/wasm/gridtrace.js";
import { Profile } from "./profile.mjs";

// Frozen. Never change this file: add another beside it.
const BACKUP = readFileSync(new URL("../data/backup-wins-v1.json", import.meta.url), "utf8");
const ROUTES = SLITHERLINK.graded.course.series.map(({ route }) => route);

const solutionOf = ({ genre, session }) =>
  solve(genre.name, session.barePosition.value).advance(Infinity).solutions[0];

function finish(state, notes) {
  state.session.annotate({ grade: "easy", seconds: 60, ...notes });
  move(state, (game) => solutionOf(state).forEach((mark, slot) => game.setMark(slot, mark)));
  state.genres.push(SLITHERLINK, STARS);
  return state;
}
const win = (profile, route, notes) =>
  finish(profile.tab(`#/slitherlink/${route}?mode=play`), notes);
const standing = (profile, genre = SLITHERLINK) => standingIn(profile.services().records, genre);
const rowsOf = (...whose) =>
  tableOf(standing(...whose).wins).map(({ width, grade, count, best, usual }) =>
    [width, grade, count, best, usual].join(),
  );
const restore = (profile, text) =>
  restoreBackup(profile.services().records, text, [mergeGames, mergeWins]);

/** Gives a function that sets the local time. */
function clockOf(context) {
  context.mock.timers.enable({ apis: ["Date"] });
  return (time) => context.mock.timers.setTime(new Date(time).getTime());
}

test("a streak runs up to today or yesterday, over any genre, across a year's end", () => {
  const days = [["2024-12-28", "2024-12-30", "2025-01-01"], ["2024-12-31"]];
  const standings = days.map((some) => ({ onTime: new Set(some) }));
  const streaks = ["2024-12-30", "2025-01-01", "2025-01-02", "2025-01-03"].map((day) =>
    streakOf(standings, day),
  );
  assert.deepEqual(
    streaks.map(({ current }) => current),
    [1, 3, 3, 0],
  );
  assert.equal(streaks.at(-1).longest, 3);
  assert.deepEqual(
    ["2024-02-10", "2025-02-28", "2025-12-01"].map((day) => monthOf(day).length),
    [29, 28, 31],
  );
});

test("a day that is solved late is ticked but mends no streak, unless midnight cut the sitting", (context) => {
  const [profile, setTime] = [new Profile(), clockOf(context)];
  for (const [at, [day, time]] of [
    ["2025-03-01", "2025-03-01T09:00"],
    ["2025-03-02", "2025-03-03T00:11"],
    ["2025-03-03", "2025-03-04T00:09"],
    ["2025-03-04", "2025-03-04T12:00"],
  ].entries()) {
    setTime(time);
    win(profile, ROUTES[at], { day, seconds: 600 });
  }
  assert.equal(standing(profile).solved.size, 4);
  assert.deepEqual(streakOf([standing(profile)], "2025-03-04"), { current: 2, longest: 2 });
});

test("times are of first wins that took no help, by size and grade, and outlive their games", (context) => {
  const [profile, setTime] = [new Profile(), clockOf(context)];
  const beaten = [90, 20.7, 20.2].map((seconds, at) => {
    setTime(1e12 + at);
    return resultOf(win(profile, ROUTES[at], { seconds }), "2025-01-01").beaten;
  });
  assert.deepEqual(beaten, [undefined, 90, undefined]);
  win(profile, ROUTES[3], { seconds: 2, hints: ["clue-full"] });
  win(profile, ROUTES[4], { seconds: 7, grade: "hard" });
  const larger = win(profile, ROUTES[5], { seconds: 5 });
  clearMarks(larger);
  assert.equal(resultOf(finish(larger, { seconds: 1 }), "2025-01-01").isFirst, false);
  for (const { id } of larger.session.games.all()) larger.session.games.remove(id);
  assert.deepEqual(rowsOf(profile), ["5,easy,4,20,20", "5,hard,1,7,7", "6,easy,1,5,5"]);
});

test("a board that came with marks is solved, but sets no time", () => {
  const friend = new Profile().tab(`#/slitherlink/${ROUTES[0]}?mode=play`);
  const line = solutionOf(friend).length - 1;
  move(friend, (game) => game.setMark(line, solutionOf(friend)[line]));
  const [profile, marks] = [new Profile(), marksOf(friend.session.position.value)];
  finish(profile.tab(`#/slitherlink/${ROUTES[0]}?marks=${marks}`));
  assert.deepEqual(rowsOf(profile), ["5,easy,1,,"]);
});

test("a game that was won before wins were noted has its time too", () => {
  const profile = new Profile();
  const { services } = win(profile, ROUTES[0], { seconds: 33 });
  services.records.remove(`win.slitherlink.${ROUTES[0]}`);
  assert.deepEqual(readWins(services.records, "slitherlink"), []);
  assert.deepEqual(rowsOf(profile), ["5,easy,1,33,33"]);
});

test("wins of version 1 open whole", () => {
  const profile = new Profile();
  assert.equal(restore(profile, BACKUP).added, 3);
  assert.equal(restore(profile, BACKUP).known, 3);
  assert.deepEqual(
    [rowsOf(profile), rowsOf(profile, STARS)],
    [["5,easy,2,83,83"], ["6,medium,1,61,61"]],
  );
  const [loops, stars] = [standing(profile), standing(profile, STARS)];
  assert.deepEqual(
    [...loops.onTime, ...stars.onTime, ...stars.solved],
    ["2025-01-06", "2025-01-07"],
  );
  assert.equal(nextInSeries(loops).route, ROUTES[1]);
});

test("two devices agree after each restores the other's backup: the earlier win stands", (context) => {
  const [one, other, setTime] = [new Profile(), new Profile(), clockOf(context)];
  setTime("2025-03-01T09:00");
  win(one, ROUTES[0], { seconds: 80 });
  setTime("2025-03-02T09:00");
  win(other, ROUTES[0], { seconds: 10, day: "2025-03-01" });
  win(other, ROUTES[1], { seconds: 40 });
  const [ours, theirs] = [one, other].map((profile) => writeBackup(profile.services().records));
  restore(one, theirs);
  restore(other, ours);
  for (const profile of [one, other])
    assert.deepEqual(
      [rowsOf(profile), [...standing(profile).onTime]],
      [["5,easy,2,40,60"], ["2025-03-01"]],
    );
});

test("a win that is damaged or newer is reported and never written over", () => {
  for (const [fault, text] of Object.entries({
    corrupt: '{"version":1}',
    newer: '{"version":9}',
  })) {
    const key = `gridtrace.win.slitherlink.${ROUTES[0]}`;
    const profile = new Profile({ [key]: text });
    win(profile, ROUTES[0]);
    assert.deepEqual([profile.storage.getItem(key), [...new Set(profile.faults)]], [text, [fault]]);
  }
});

test("a win leads on to today's puzzles and then that day's, or the next of the series that is still to do", () => {
  const profile = new Profile();
  const nextAfter = (...game) => resultOf(win(profile, ...game), "2025-03-02").next?.hash;
  assert.equal(nextAfter(ROUTES[1]), `#/slitherlink/${ROUTES[2]}?mode=play`);
  assert.equal(nextAfter(ROUTES[0]), `#/slitherlink/${ROUTES[2]}?mode=play`);
  assert.equal(nextAfter(ROUTES.at(-1)), `#/slitherlink/${ROUTES[2]}?mode=play`);
  assert.equal(nextAfter("3/3/2126121c"), undefined);
  assert.equal(nextAfter(ROUTES[3], { day: "2025-03-01" }), "#/daily/2025-03-02");
  assert.equal(nextAfter(ROUTES[4], { day: "2025-03-02" }), "#/daily/2025-03-02?genre=stars");
  finish(profile.tab(`#/stars/${STARS.firstRoute}?mode=play`), { day: "2025-03-02" });
  assert.equal(nextAfter(ROUTES[5], { day: "2025-02-28" }), "#/daily/2025-02-28?genre=stars");
});

test("another puzzle is like the one that was won, and leaves each genre's choice as it was", async () => {
  const profile = new Profile();
  const madeIn = ({ session }) => [session.board.value.rows, session.record.value.grade];
  for (const [{ graded }, preset] of [
    [SLITHERLINK, 0],
    [STARS, 1],
  ])
    graded.remember(profile.services().settings, graded.presets[preset]);
  const loops = win(profile, ROUTES[7], { grade: "medium" });
  await anotherPuzzle(loops);
  assert.deepEqual([madeIn(loops), loops.session.record.value.won], [[6, "medium"], false]);
  await newPuzzle(loops);
  assert.deepEqual(madeIn(loops), [5, "easy"]);
  // No puzzle this small can be generated.
  const stars = finish(profile.tab("#/stars/1/AABB-CABB-CCDB-CDDD?mode=play"), { grade: "expert" });
  await anotherPuzzle(stars);
  assert.deepEqual(madeIn(stars), [8, "medium"]);
});
