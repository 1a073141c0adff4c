// Each puzzle of a series brings in one technique.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PLANS, reportOn, usableBefore } from "../../scripts/series.mjs";
import { SLITHERLINK } from "../../www/genres/slitherlink/genre.ts";
import { STARS } from "../../www/genres/stars/genre.ts";
import { GRADES } from "../../www/puzzle/state/supply.ts";
import { readRoute, solve } from "../../www/wasm/gridtrace.js";
import { Profile } from "./profile.mjs";

for (const { name: genre, graded } of [SLITHERLINK, STARS]) {
  const { series } = graded.course;

  test(`the series of ${genre} rises from a 5×5 through every grade`, () => {
    const grades = series.map(({ grade }) => grade);
    assert.deepEqual(
      grades,
      GRADES.flatMap((grade) => grades.filter((each) => each === grade)),
    );
    assert.deepEqual([...new Set(grades)], GRADES);
    const { rows, cols } = new Profile().tab(`#/${genre}/${series[0].route}`).session.board.value;
    assert.deepEqual([rows, cols], [5, 5]);
  });

  test(`each puzzle of ${genre} needs its technique, and none that comes later`, async () => {
    const known = PLANS[genre].rules.split(" ");
    for (const [at, { technique, grade, route }] of series.entries()) {
      const { position } = readRoute(genre, route);
      assert.equal(solve(genre, position).advance(Infinity).verdict, "unique", route);
      const report = reportOn(genre, position);
      assert.deepEqual([report.grade, report.searched], [grade, false], route);
      const fresh = report.techniques.filter(({ name }) => !known.includes(name));
      assert.deepEqual(
        fresh.map(({ name }) => name),
        at > 0 ? [technique] : [],
        route,
      );
      if (at === 0) continue;
      // Where it is first used, no earlier one gives a move. A what-if is not a move to look for.
      const usable = await usableBefore(genre, position, fresh[0].firstStep, [...known, technique]);
      assert.deepEqual(usable, technique.endsWith("what-if") ? [] : [technique], route);
      known.push(technique);
    }
  });
}
