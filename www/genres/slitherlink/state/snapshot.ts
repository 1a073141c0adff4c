// Reads a Slitherlink's clues, paths and patch.

import type { Size } from "../../../canvas/slots";
import { topologyOf } from "../../../canvas/topology";
import type { Shape } from "../../../puzzle/state/genre";
import { BoardFlag, type BoardSnapshot, type Place } from "../../../wasm/gridtrace";

/** The same for all the lines of one path. */
export const pathOf = (slot = 0): number => Math.floor(slot / BoardFlag.FirstPath);

/** A clue is one symbol, so the engine writes 10, 11 and 12 as A, B and C. */
export const numeral = (symbol = ""): string => (symbol < "A" ? symbol : `${parseInt(symbol, 16)}`);

/** The symbols from 0 to the cell's number of sides, or to the most that any cell has. */
export function cluesFor(board: BoardSnapshot, cell?: Place): string[] {
  const shape = topologyOf(board);
  return [..."0123456789ABC"].slice(0, (cell ? shape.sides(cell).length : shape.mostSides) + 1);
}

/** Its kind is its tiling, unless that is square. */
export function shapeOf({ rows, cols, patch }: Size): Shape {
  const [name, width = cols, height = rows] = patch?.split("/") ?? [];
  return { width: Number(width), height: Number(height), kind: name?.split(".")[0] };
}

/** A sentence that speaks of rows or of four sides has another wording for the other tilings. */
export const keyOn = ({ patch }: Size, key: string): string => (patch ? `${key}.tiled` : key);
