// The topology of a patch of any tiling, from the engine's plan of it.
// The sliver beyond a rim edge is a cell in row -1, at that edge's column.

import type { PatchPlan, Place } from "../wasm/gridtrace";
import { type Face, neighbourToward } from "./arrows";
import { BEYOND, type Dot, type Point, type Spot, type Topology, distance } from "./geometry";

/** No edge reaches further than this from its middle. */
const LONGEST_HALF = 1;

type Finder = (from: Point, to: Point, visit: (spot: Spot) => void) => void;

const cell = (face: number): Place => ["face", face];
const edge = (index: number): Place => ["edge", index];
const dot = (index: number): Dot => ["dot", 0, index];
const beyond = (index: number): Place => ["cell", -1, index];

const numberOf = (spot: Spot): number => spot[2] ?? spot[1];

function entry<Item>(table: Item[], index: number): Item {
  return table[index] as Item;
}

function contains(corners: Point[], { x, y }: Point): boolean {
  const crossed = corners.filter((from, index) => {
    const to = entry(corners, (index + 1) % corners.length);
    return (
      from.y > y !== to.y > y && x < from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y)
    );
  });
  return crossed.length % 2 === 1;
}

/** Files spots by their height, so that a small box on a large board looks at few of them. */
function finderOf(middles: Point[], spotOf: (index: number) => Spot, reach: number): Finder {
  const bands: (Point & { spot: Spot })[][] = [];
  middles.forEach(({ x, y }, index) =>
    (bands[Math.max(0, Math.floor(y))] ??= []).push({ x, y, spot: spotOf(index) }),
  );
  return (from, to, visit) => {
    for (const band of bands.slice(Math.max(0, from.y - reach), Math.max(0, to.y + reach + 1))) {
      for (const { x, spot } of band ?? []) if (x + reach > from.x && x - reach < to.x) visit(spot);
    }
  };
}

export function meshOf({ extent: [cols, rows], dots, edges, faces }: PatchPlan): Topology {
  const point = ([x, y]: [number, number]): Point => ({ x, y });
  const points = dots.map(point);
  const ends = edges.map((pair) => pair.map(dot) as [Dot, Dot]);
  const endsOf = (index: number): [Point, Point] =>
    entry(edges, index).map((end) => entry(points, end)) as [Point, Point];
  const outlines = faces.map(({ corners }) => corners.map((corner) => entry(points, corner)));
  const middles = {
    cell: faces.map(({ middle }) => point(middle)),
    edge: edges.map((_, index) => {
      const [from, to] = endsOf(index);
      return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    }),
    dot: points,
  };
  const reaches = outlines.map((corners, face) =>
    Math.max(...corners.map((corner) => distance(corner, entry(middles.cell, face)))),
  );
  const finders = {
    cell: finderOf(middles.cell, cell, Math.max(...reaches)),
    edge: finderOf(middles.edge, edge, LONGEST_HALF),
    dot: finderOf(points, dot, LONGEST_HALF),
  };
  const flanks = edges.map((): Place[] => []);
  faces.forEach(({ sides }, face) => sides.forEach((side) => entry(flanks, side).push(cell(face))));
  const spokes = dots.map((): Place[] => []);
  edges.forEach((pair, index) => pair.forEach((end) => entry(spokes, end).push(edge(index))));
  const faceOf = ([, index]: Place): Face => ({
    ...entry(middles.cell, index),
    index,
    sides: entry(faces, index).sides.length,
  });

  /** A rim edge runs clockwise round the patch, so the outside is on its left. */
  const outward = (index: number, { x, y }: Point, length: number): Point => {
    const [from, to] = endsOf(index);
    const share = length / distance(from, to);
    return { x: x + share * (to.y - from.y), y: y - share * (to.x - from.x) };
  };
  // This and `ends` run for every mark in every frame, where taking an array apart is too slow.
  const middle = (at: Spot): Point =>
    at[0] === "cell"
      ? outward(at[2], entry(middles.edge, at[2]), BEYOND / 2)
      : entry(middles[at[0] === "face" ? "cell" : at[0] === "dot" ? "dot" : "edge"], numberOf(at));

  return {
    extent: { rows, cols },
    mostSides: Math.max(...faces.map(({ sides }) => sides.length)),
    middle,
    outline(at) {
      const index = numberOf(at);
      if (at[0] === "face") return entry(outlines, index);
      const [from, to] = endsOf(index);
      return [to, from, outward(index, from, BEYOND), outward(index, to, BEYOND)];
    },
    radius: (at) => entry(faces, at[1]).radius,
    sides: ([, face]) => entry(faces, face).sides.map(edge),
    ends: (at) => entry(ends, at[1]),
    flanks([, index]) {
      const [first, second = beyond(index)] = entry(flanks, index);
      return [first as Place, second];
    },
    spokes: ([, , index]) => entry(spokes, index),
    named: ([kind, index]) => entry<(at: number) => Spot>([dot, cell, edge, beyond], kind)(index),
    cellAt(at) {
      const near: Spot[] = [];
      finders.cell(at, at, (spot) => near.push(spot));
      return near.find(([, face]) => contains(entry(outlines, face), at)) as Place | undefined;
    },
    step(from, arrow, start) {
      const beside = entry(faces, from[1]).sides.flatMap((side) => entry(flanks, side));
      const neighbours = beside.map(faceOf).filter(({ index }) => index !== from[1]);
      return cell(
        neighbourToward(arrow, faceOf(from), neighbours, faceOf(start))?.index ?? from[1],
      );
    },
    each: (kind, from, to, visit) => finders[kind](from, to, visit as (spot: Spot) => void),
  };
}
