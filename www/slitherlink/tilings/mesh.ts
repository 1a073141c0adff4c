// The topology of a patch of any tiling, from the engine's plan of it. Its faces, edges and dots are
// each one row, and the sliver beyond a rim edge is in the row above, at that edge's column.

import {
  BEYOND,
  type Dot,
  type Point,
  type Spot,
  type Topology,
  distance,
} from "../../canvas/topology";
import type { Place } from "../../wasm/gridtrace";
import type { PatchPlan } from "../../wasm/tilings/gridtrace";

/** No edge reaches further than this from its middle. */
const LONGEST_HALF = 1;
/** An arrow key leads only to a neighbour that lies at least this nearly its way. */
const LEAST_COSINE = 0.2;
/** What leaving the line costs: enough to go straight down a honeycomb, but not to skip small faces. */
const DETOUR = 0.75;

const cell = (face: number): Place => ["cell", 0, face];
const edge = (index: number): Place => ["h", 0, index];
const dot = (index: number): Dot => ["dot", 0, index];
const beyond = (index: number): Place => ["cell", -1, index];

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

export function meshOf({ extent: [cols, rows], dots, edges, faces }: PatchPlan): Topology {
  const point = ([x, y]: [number, number]): Point => ({ x, y });
  const points = dots.map(point);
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
  const flanks = edges.map((): Place[] => []);
  faces.forEach(({ sides }, face) => sides.forEach((side) => entry(flanks, side).push(cell(face))));
  const spokes = dots.map((): Place[] => []);
  edges.forEach((ends, index) => ends.forEach((end) => entry(spokes, end).push(edge(index))));

  /** A rim edge runs clockwise round the patch, so the outside is on its left. */
  const outward = (index: number, { x, y }: Point, length: number): Point => {
    const [from, to] = endsOf(index);
    const share = length / distance(from, to);
    return { x: x + share * (to.y - from.y), y: y - share * (to.x - from.x) };
  };
  const middle = ([kind, row, index]: Spot): Point =>
    row < 0
      ? outward(index, entry(middles.edge, index), BEYOND / 2)
      : entry(middles[kind === "cell" || kind === "dot" ? kind : "edge"], index);

  return {
    extent: { rows, cols },
    mostSides: Math.max(...faces.map(({ sides }) => sides.length)),
    middle,
    outline([, row, index]) {
      if (row === 0) return entry(outlines, index);
      const [from, to] = endsOf(index);
      return [to, from, outward(index, from, BEYOND), outward(index, to, BEYOND)];
    },
    radius: ([, , face]) => entry(faces, face).radius,
    sides: ([, , face]) => entry(faces, face).sides.map(edge),
    ends: ([, , index]) => entry(edges, index).map(dot) as [Dot, Dot],
    flanks([, , index]) {
      const [first, second = beyond(index)] = entry(flanks, index);
      return [first as Place, second];
    },
    spokes: ([, , index]) => entry(spokes, index),
    named: ([kind, index]) => entry<(at: number) => Spot>([dot, cell, edge, beyond], kind)(index),
    cellAt(at) {
      const face = outlines.findIndex(
        (corners, index) =>
          Math.abs(entry(middles.cell, index).x - at.x) < entry(reaches, index) &&
          contains(corners, at),
      );
      return face < 0 ? undefined : cell(face);
    },
    step(from, [down, right], start) {
      const [here, lane] = [middle(from), middle(start)];
      const ahead = (at: Point): number => (at.x - here.x) * right + (at.y - here.y) * down;
      const astray = (at: Point): number => Math.abs(down ? at.x - lane.x : at.y - lane.y);
      const neighbours = entry(faces, from[2]).sides.flatMap((side) => entry(flanks, side));
      const onward = neighbours.filter(
        (other) => ahead(middle(other)) > LEAST_COSINE * distance(here, middle(other)),
      );
      const cost = (other: Place): number => ahead(middle(other)) + DETOUR * astray(middle(other));
      return onward.sort((one, other) => cost(one) - cost(other))[0] ?? from;
    },
    each(kind, from, to, visit) {
      const spot = { cell, edge, dot }[kind];
      middles[kind].forEach(({ x, y }, index) => {
        const reach = kind === "cell" ? entry(reaches, index) : LONGEST_HALF;
        if (x + reach > from.x && x - reach < to.x && y + reach > from.y && y - reach < to.y)
          visit(spot(index) as never);
      });
    },
  };
}
