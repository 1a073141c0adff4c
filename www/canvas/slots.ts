// Reads the engine's flat boards: cells, then horizontal edges, then vertical ones.

import { MarkCode, type Place, SlotLayout, type Tag } from "../wasm/gridtrace";

export { MarkCode as MARK };

export interface Size {
  rows: number;
  cols: number;
  /** Names the patch of a board that is not square. Its faces then count as one row. */
  patch?: string | null;
}

/** Guesses older than the newest so many recede to one quiet tone. */
export const COLOURED_GUESSES = 3;

export const markOf = (slot = 0): MarkCode => slot & SlotLayout.Mark;
/** On a solver's board: whether the mark was itself guessed. */
export const isGuessed = (slot = 0): boolean => (slot & SlotLayout.Guessed) !== 0;
/** On a solver's board: how many guesses the mark rests on. */
export const depthOf = (slot = 0): number => slot >> SlotLayout.DepthShift;

/** Of a square grid, or a face of another tiling. */
export const isCell = ([kind]: readonly unknown[]): boolean => kind === "cell" || kind === "face";

/** As sentences count them, from one. A tiling's places are one row. */
export function rowAndColumn([, first, col]: Place): { row: number; column: number } {
  return col === undefined ? { row: 1, column: first + 1 } : { row: first + 1, column: col + 1 };
}

export function slotOf({ rows, cols }: Size, { 0: kind, 1: row, 2: col }: Place): number {
  if (col === undefined) return kind === "face" ? row : cols + row;
  if (kind === "cell") return row * cols + col;
  if (kind === "h") return (rows + row) * cols + col;
  return (2 * rows + 1) * cols + row * (cols + 1) + col;
}

export function placeOf({ rows, cols, patch }: Size, slot: number): Place {
  const inRows = (kind: Tag, index: number, length: number): Place => [
    kind,
    Math.floor(index / length),
    index % length,
  ];
  const [cells, upright] = [rows * cols, (2 * rows + 1) * cols];
  if (patch) return slot < cells ? ["face", slot] : ["edge", slot - cells];
  if (slot < cells) return inRows("cell", slot, cols);
  return slot < upright ? inRows("h", slot - cells, cols) : inRows("v", slot - upright, cols + 1);
}
