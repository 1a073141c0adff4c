// Which cells, edges and dots a board has, where they lie, and which touch which. Lengths are in
// cells from the board's top left corner.

import type { HalfCells, Place } from "../wasm/gridtrace";
import type { Size } from "./slots";

export interface Point {
  x: number;
  y: number;
}

export type Arrow = [down: number, right: number];
export type Dot = ["dot", number, number];
export type Spot = Place | Dot;
/** On a square grid. */
export type GridPlace = Extract<Place, [string, number, number]>;

export interface Spots {
  cell: Place;
  edge: Place;
  dot: Dot;
}

export interface Topology {
  /** The box that holds the board. */
  extent: Size;
  mostSides: number;
  middle(spot: Spot): Point;
  /** A cell's corners, clockwise. */
  outline(cell: Place): Point[];
  /** Of the largest circle in a cell. */
  radius(cell: Place): number;
  /** Clockwise, from the first corner. */
  sides(cell: Place): Place[];
  ends(edge: Place): [Dot, Dot];
  /** One may be a sliver beyond the rim, which has only a middle and an outline. */
  flanks(edge: Place): [Place, Place];
  spokes(dot: Dot): Place[];
  /** What a sentence or a figure points at. */
  named(at: HalfCells): Spot;
  cellAt(point: Point): Place | undefined;
  /** The cell that an arrow key leads to. A run of such moves stays in line with `start`. */
  step(cell: Place, arrow: Arrow, start: Place): Place;
  /** Visits at least those that reach into the box between two points. */
  each<Kind extends keyof Spots>(
    kind: Kind,
    from: Point,
    to: Point,
    visit: (spot: Spots[Kind]) => void,
  ): void;
}

export const ARROWS: Record<string, Arrow> = {
  ArrowUp: [-1, 0],
  ArrowRight: [0, 1],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
};

/** How much of a cell beyond the rim is drawn. */
export const BEYOND = 0.3;

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export const distance = (one: Point, other: Point): number =>
  Math.hypot(one.x - other.x, one.y - other.y);

/** The point that share of the way from one to the other. */
export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The first of those that cost least. */
export function least<Item>(items: Item[], cost: (item: Item) => number): Item | undefined {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}

export function nearestWithin<Item extends Point>(
  items: Item[],
  at: Point,
  reach: number,
): Item | undefined {
  const nearest = least(items, (item) => distance(item, at));
  return nearest && distance(nearest, at) < reach ? nearest : undefined;
}

export function isOnBoard({ rows, cols }: Size, [kind, row, col]: Spot): boolean {
  if (col === undefined) return true;
  const more = (edge: string): number => Number(kind === edge || kind === "dot");
  return row >= 0 && col >= 0 && row < rows + more("h") && col < cols + more("v");
}
