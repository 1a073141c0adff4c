// The pace of a run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Profile } from "./profile.mjs";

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
