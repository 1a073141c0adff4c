// The topology of a square grid.

import type { Place } from "../wasm/gridtrace";
import {
  BEYOND,
  type Dot,
  type GridPlace,
  type Point,
  type Topology,
  clamp,
  isOnBoard,
} from "./geometry";
import type { Size } from "./slots";

type GridSpot = GridPlace | Dot;

export function squares({ rows, cols }: Size): Topology {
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
    middle: (at: GridSpot) =>
      at[0] === "cell"
        ? point(at[1] + 0.5, at[2] + 0.5, BEYOND / 2)
        : { x: at[0] === "h" ? at[2] + 0.5 : at[2], y: at[0] === "v" ? at[1] + 0.5 : at[1] },
    ends: (at: GridPlace) => [
      ["dot", at[1], at[2]],
      at[0] === "h" ? ["dot", at[1], at[2] + 1] : ["dot", at[1] + 1, at[2]],
    ],
    outline: ([, row, col]: GridPlace) =>
      [0, 1, 3, 2].map((corner) => point(row + (corner >> 1), col + (corner & 1), BEYOND)),
    radius: () => 0.5,
    sides: ([, row, col]: GridPlace) => [
      ["h", row, col],
      ["v", row, col + 1],
      ["h", row + 1, col],
      ["v", row, col],
    ],
    flanks: ([kind, row, col]: GridPlace) => [
      kind === "h" ? ["cell", row - 1, col] : ["cell", row, col - 1],
      ["cell", row, col],
    ],
    spokes: ([, row, col]) =>
      within(["h", row, col - 1], ["h", row, col], ["v", row - 1, col], ["v", row, col]),
    named: ([y, x]) => [y & 1 ? (x & 1 ? "cell" : "v") : x & 1 ? "h" : "dot", y >> 1, x >> 1],
    cellAt: ({ x, y }) => within(["cell", Math.floor(y), Math.floor(x)])[0],
    step: (cell: GridPlace, [down, right]) =>
      within(["cell", cell[1] + down, cell[2] + right])[0] ?? cell,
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
