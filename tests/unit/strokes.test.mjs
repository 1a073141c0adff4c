import assert from "node:assert/strict";
import { test } from "node:test";
import { MARK } from "../../www/canvas/slots.ts";
import { beginStroke } from "../../www/genres/slitherlink/board/strokes.ts";
import { targetOf } from "../../www/genres/slitherlink/board/targets.ts";

const size = { rows: 6, cols: 8 };

/** Drags through points `[x, y]`, and gives the marked places and how the stroke ended. */
function drag(points, { mark = MARK.line, before = {}, ending = "end" } = {}) {
  const [marks, events] = [new Map(Object.entries(before)), []];
  const drawing = {
    size,
    markAt: (place) => marks.get(String(place)) ?? MARK.unknown,
    put: (place, to) => (to ? marks.set(String(place), to) : marks.delete(String(place))),
    tap: () => events.push("tap"),
    commit: () => events.push("commit"),
    abandon: () => events.push("abandon"),
  };
  const [first, ...rest] = points.map(([x, y]) => ({ x, y }));
  const stroke = beginStroke(drawing, mark, { at: first, slop: 0.3 });
  for (const point of rest) stroke.move(point);
  stroke[ending]();
  return { places: [...marks.keys()].sort().join(" "), marks, events };
}

// prettier-ignore
const DRAGS = [
  ["a jump between two samples fills the edges between", [[0, 0], [3, 0]], "h,0,0 h,0,1 h,0,2"],
  ["a cut corner goes the nearer way round", [[1, 1], [1.6, 1.3], [2, 2]], "h,1,1 v,1,2"],
  ["going back takes the last edge back", [[0, 0], [3, 0], [1, 0]], "h,0,0"],
  ["a drag from the middle of an edge takes that edge", [[0.5, 2], [2, 2]], "h,2,0 h,2,1"],
  ["a drag past the rim stays on the grid", [[7, 0], [11, 0]], "h,0,7"],
];
for (const [name, points, places] of DRAGS) {
  test(name, () => {
    const stroke = drag(points);
    assert.deepEqual([stroke.places, stroke.events], [places, ["commit"]]);
  });
}

// prettier-ignore
const [ALONG_THE_TOP, SLIP] = [[[0, 0], [3, 0]], [[0.5, 0], [0.7, 0.1]]];

test("a press that slips a little is a tap", () => {
  const { places, events } = drag(SLIP);
  assert.deepEqual([places, events], ["", ["tap"]]);
});

test("a drag that starts on a line erases lines, and leaves crosses", () => {
  const before = { "h,0,0": MARK.line, "h,0,1": MARK.cross, "h,0,2": MARK.line };
  assert.equal(drag(ALONG_THE_TOP, { before }).places, "h,0,1");
});

test("a drag of crosses spares lines", () => {
  const { marks } = drag(ALONG_THE_TOP, { mark: MARK.cross, before: { "h,0,1": MARK.line } });
  assert.deepEqual([marks.get("h,0,1"), marks.get("h,0,2")], [MARK.line, MARK.cross]);
});

test("a stroke that turns out to be a pinch is abandoned", () => {
  assert.deepEqual(drag(ALONG_THE_TOP, { ending: "cancel" }).events, ["abandon"]);
});

test("a tap means the cell only near its middle, and nothing far outside", () => {
  assert.deepEqual(targetOf(size, { x: 2.55, y: 1.45 }, 0.17), ["cell", 1, 2]);
  assert.deepEqual(targetOf(size, { x: 2.8, y: 1.45 }, 0.17), ["v", 1, 3]);
  assert.equal(targetOf(size, { x: -1, y: 1.5 }, 0.17), undefined);
});
