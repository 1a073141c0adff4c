// Each graded puzzle's opening run goes from routine steps to one clever one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { lessons } from "../../www/wasm/gridtrace.js";
import { Profile } from "./profile.mjs";

for (const name of ["slitherlink", "stars"]) {
  test(`the first ${name} has one step above easy, past its middle`, () => {
    const { player, start } = new Profile().tab(`#/${name}`).solver;
    const [{ run }, { position }] = [player, start.value];
    const tiers = new Map(lessons(name, position).map((it) => [it.name, it.tier]));
    const met = [];
    for (let at = 1; run.moment().step?.kind !== "solution"; at++) {
      run.travel(at, "never", Infinity);
      met.push(tiers.get(run.moment().step.reason));
    }
    met.pop();
    const clever = met.findIndex((tier) => tier !== "easy");
    assert.ok(clever > met.length / 2, met.join());
    assert.deepEqual(
      met.filter((tier) => tier !== "easy"),
      ["medium"],
    );
  });
}
