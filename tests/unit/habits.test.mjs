// Streaks, best times, and the pace of a run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { streakOf } from "../../www/learn/daily.ts";
import { newRecord } from "../../www/puzzle/state/saved-games.ts";
import { timesLike } from "../../www/puzzle/state/times.ts";
import { Profile } from "./profile.mjs";

test("a streak runs up to today or yesterday, across a year's end", () => {
  const solved = new Set(["2024-12-28", "2024-12-30", "2024-12-31", "2025-01-01"]);
  const days = ["2024-12-30", "2025-01-01", "2025-01-02", "2025-01-03"];
  assert.deepEqual(
    days.map((day) => streakOf(solved, day)),
    [1, 3, 3, 0],
  );
});

test("times are those of wins at the same size and grade", () => {
  const profile = new Profile();
  const [{ session }, larger] = ["3/3/2126121c", "4/3/g2b3c2b"].map((route) =>
    profile.tab(`#/slitherlink/${route}`),
  );
  const win = (seconds, more) =>
    newRecord({ moves: session.game.save(), grade: "easy", won: true, seconds, ...more });
  session.record.value = win(50);
  for (const record of [
    { ...session.record.value, seconds: 1 },
    win(20),
    win(90),
    win(2, { won: false, earlierWin: { seconds: 30, hints: [], mistakes: [] } }),
    win(3, { won: false }),
    win(4, { grade: "hard" }),
    win(5, { moves: larger.session.game.save() }),
  ])
    session.games.write(record);
  assert.deepEqual(timesLike(session), { count: 4, best: 20, usual: 40 });
});

/** Plays at 60 frames a second of a clock that is moved by hand. */
function secondsToSolution(context, hash, isEven) {
  const { solver, services } = new Profile().tab(hash);
  services.settings.set("paceByInterest", !isEven);
  let [now, nextFrame] = [0, undefined];
  const real = { now: performance.now, frame: globalThis.requestAnimationFrame };
  context.after(() => {
    [performance.now, globalThis.requestAnimationFrame] = [real.now, real.frame];
  });
  performance.now = () => now;
  globalThis.requestAnimationFrame = (frame) => void (nextFrame = frame);
  for (solver.player.play(); solver.player.playing.value; nextFrame()) now += 1000 / 60;
  assert.equal(solver.player.moment.value.step.kind, "solution");
  context.diagnostic(`${(now / 1000).toFixed(1)} s`);
  return now / 1000;
}

for (const [hash, most] of [
  ["#/slitherlink", 30],
  ["#/stars", 30],
  ["#/queens/8", 45],
]) {
  test(`${hash} is paced to reach a solution within ${most} seconds`, (context) => {
    const seconds = secondsToSolution(context, hash);
    assert.ok(5 < seconds && seconds <= most, String(seconds));
  });
}

test("an even speed is still on offer", (context) => {
  assert.ok(secondsToSolution(context, "#/queens/8", true) > 400);
});
