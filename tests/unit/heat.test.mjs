// A race's lanes, with a clock that only their steps move.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Heat } from "../../www/classroom/race/heat.ts";

const FRAME_MS = 12;

/** A run that takes `cost(step)` milliseconds for a step, and is solved at step `length`. */
function runOf(clock, length, cost) {
  let position = 0;
  return {
    travel(target, _stop, milliseconds) {
      const deadline = clock.now + milliseconds;
      for (position = Math.min(position, target); position < Math.min(target, length); position++) {
        if (clock.now >= deadline) return "interrupted";
        clock.now += cost(position);
      }
      return position === target ? "target" : "stopped";
    },
    moment: () => ({ position, solutions: Number(position === length), step: null }),
  };
}

test("lanes share one frame's time, and are level whenever they are shown", (context) => {
  const clock = { now: 0 };
  context.mock.method(performance, "now", () => clock.now);
  const lengths = [700, 5000, 3000];
  // The last lane turns slow without warning.
  const costs = [() => 0.01, () => 0.002, (step) => (step > 2000 ? 0.5 : 0.001)];
  const heat = new Heat(
    lengths.map((length, lane) => runOf(clock, length, costs[lane])),
    () => {},
  );
  for (let arrival = "interrupted"; arrival === "interrupted";) {
    const began = clock.now;
    arrival = heat.travel(Number.MAX_SAFE_INTEGER, "never", FRAME_MS);
    assert.ok(clock.now - began <= FRAME_MS + 0.5);
    assert.deepEqual(
      heat.standings.value.map(({ moment }) => moment.position),
      lengths.map((length) => Math.min(length, heat.moment().position)),
    );
  }
  assert.deepEqual([heat.moment().position, heat.moment().atEnd], [5000, true]);

  heat.travel(1000, "never", FRAME_MS);
  assert.deepEqual(
    heat.standings.value.map(({ result }) => result),
    ["solved", undefined, undefined],
  );
});
