// Which dot, edge or cell a point means. Points are in cells from the board's top left corner.

import type { Size } from "../../../canvas/slots";
import {
  type Dot,
  type Point,
  type Spots,
  type Topology,
  between,
  clamp,
  distance,
  least,
  topologyOf,
} from "../../../canvas/topology";
import type { Place } from "../../../wasm/gridtrace";

export function endPoints(shape: Topology, edge: Place): [Point, Point] {
  const [from, to] = shape.ends(edge);
  return [shape.middle(from), shape.middle(to)];
}

function around<Kind extends keyof Spots>(shape: Topology, kind: Kind, at: Point): Spots[Kind][] {
  const found: Spots[Kind][] = [];
  shape.each(kind, at, at, (spot) => found.push(spot));
  return found;
}

const lengthOf = (shape: Topology, edge: Place): number => distance(...endPoints(shape, edge));

function gapTo(shape: Topology, edge: Place, at: Point): number {
  const [from, to] = endPoints(shape, edge);
  const along = (at.x - from.x) * (to.x - from.x) + (at.y - from.y) * (to.y - from.y);
  return distance(at, between(from, to, clamp(along / distance(from, to) ** 2, 0, 1)));
}

/** `reach` is a share of the dot's shortest edge. */
export function nearestDot(shape: Topology, at: Point, reach = Infinity): Dot | undefined {
  const gap = (dot: Dot): number => distance(at, shape.middle(dot));
  const dot = least(around(shape, "dot", at), gap);
  const reaches = (edge: Place): boolean => !!dot && gap(dot) <= reach * lengthOf(shape, edge);
  return dot && shape.spokes(dot).every(reaches) ? dot : undefined;
}

/** `reach` is from the edge's middle, as a share of its length. */
export function nearestEdge(shape: Topology, at: Point, reach: number): Place | undefined {
  const offMiddle = (edge: Place): number => distance(at, shape.middle(edge));
  // All the edges at a dot may be equally near a point that lies beyond it.
  const cost = (edge: Place): number => gapTo(shape, edge, at) + offMiddle(edge) / 1000;
  const edge = least(around(shape, "edge", at), cost);
  return edge && offMiddle(edge) < reach * lengthOf(shape, edge) ? edge : undefined;
}

/** What a tap would change: a cell if it is within `cellReach` of a square's middle, else an edge. */
export function targetOf(size: Size, at: Point, cellReach: number): Place | undefined {
  const shape = topologyOf(size);
  const cell = shape.cellAt(at);
  const margin = cell ? (1 - 2 * cellReach) * Math.min(0.5, shape.radius(cell)) : 0;
  const isClear = cell && shape.sides(cell).every((side) => gapTo(shape, side, at) > margin);
  return isClear ? cell : nearestEdge(shape, at, 0.7);
}
