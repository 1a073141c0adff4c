// Which cells, edges and dots a board has, where they lie, and which touch which. Lengths are in
// cells from the board's top left corner. Squares are here; other tilings come on demand.

import type { HalfCells, Place } from "../wasm/gridtrace";
import type { Size } from "./slots";

export interface Point {
  x: number;
  y: number;
}

export type Dot = ["dot", number, number];
export type Spot = Place | Dot;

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
  step(cell: Place, arrow: [down: number, right: number], start: Place): Place;
  /** Visits at least those that reach into the box between two points. */
  each<Kind extends keyof Spots>(
    kind: Kind,
    from: Point,
    to: Point,
    visit: (spot: Spots[Kind]) => void,
  ): void;
}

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
  const more = (edge: string): number => Number(kind === edge || kind === "dot");
  return row >= 0 && col >= 0 && row < rows + more("h") && col < cols + more("v");
}

function squares({ rows, cols }: Size): Topology {
  const extent = { rows, cols };
  const point = (y: number, x: number, margin: number): Point => ({
    x: clamp(x, -margin, cols + margin),
    y: clamp(y, -margin, rows + margin),
  });
  const within = (...places: Place[]): Place[] => places.filter((at) => isOnBoard(extent, at));
  return {
    extent,
    mostSides: 4,
    // These two run for every mark in every frame, where taking an array apart is too slow.
    middle: (at) =>
      at[0] === "cell"
        ? point(at[1] + 0.5, at[2] + 0.5, BEYOND / 2)
        : { x: at[0] === "h" ? at[2] + 0.5 : at[2], y: at[0] === "v" ? at[1] + 0.5 : at[1] },
    ends: (at) => [
      ["dot", at[1], at[2]],
      at[0] === "h" ? ["dot", at[1], at[2] + 1] : ["dot", at[1] + 1, at[2]],
    ],
    outline: ([, row, col]) =>
      [0, 1, 3, 2].map((corner) => point(row + (corner >> 1), col + (corner & 1), BEYOND)),
    radius: () => 0.5,
    sides: ([, row, col]) => [
      ["h", row, col],
      ["v", row, col + 1],
      ["h", row + 1, col],
      ["v", row, col],
    ],
    flanks: ([kind, row, col]) => [
      kind === "h" ? ["cell", row - 1, col] : ["cell", row, col - 1],
      ["cell", row, col],
    ],
    spokes: ([, row, col]) =>
      within(["h", row, col - 1], ["h", row, col], ["v", row - 1, col], ["v", row, col]),
    named: ([y, x]) => [y & 1 ? (x & 1 ? "cell" : "v") : x & 1 ? "h" : "dot", y >> 1, x >> 1],
    cellAt: ({ x, y }) => within(["cell", Math.floor(y), Math.floor(x)])[0],
    step: (cell, [down, right]) => within(["cell", cell[1] + down, cell[2] + right])[0] ?? cell,
    each(kinds, from, to, visit) {
      const [top, left] = [from.y, from.x].map((at) => Math.max(0, Math.floor(at) - 1));
      for (const kind of kinds === "edge" ? ["h", "v"] : [kinds]) {
        const bottom = Math.min(to.y + 1, rows + Number(kind === "h" || kind === "dot"));
        const right = Math.min(to.x + 1, cols + Number(kind === "v" || kind === "dot"));
        for (let row = top ?? 0; row < bottom; row++) {
          for (let col = left ?? 0; col < right; col++) visit([kind, row, col] as never);
        }
      }
    },
  };
}

let meshOf: (patch: string) => Topology;
let latest: Size & { topology?: Topology } = { rows: 0, cols: 0 };

/** No board of another tiling can be open until the tilings' code has called this. */
export function supplyMeshes(supplier: typeof meshOf): void {
  meshOf = supplier;
}

export function topologyOf({ rows, cols, patch }: Size): Topology {
  if (rows !== latest.rows || cols !== latest.cols || patch !== latest.patch)
    latest = { rows, cols, patch };
  return (latest.topology ??= patch ? meshOf(patch) : squares(latest));
}
