// Reads the engine's flat boards: cells, then horizontal edges, then vertical ones.

import type { Place } from "../wasm/gridtrace";

export interface Size {
  rows: number;
  cols: number;
}

/** The low four bits of a slot, in the order of the engine's `Mark`. */
export const MARK = {
  unknown: 0,
  line: 1,
  cross: 2,
  inside: 3,
  outside: 4,
  empty: 5,
  queen: 6,
  attacked: 7,
  blocked: 8,
} as const;

export const markOf = (slot = 0): number => slot & 15;
/** On a solver's board: whether the mark was itself guessed. */
export const isGuessed = (slot = 0): boolean => (slot & 16) !== 0;
/** On a solver's board: how many guesses the mark rests on. */
export const depthOf = (slot = 0): number => slot >> 5;

export function slotOf({ rows, cols }: Size, [kind, row, col]: Place): number {
  if (kind === "cell") return row * cols + col;
  if (kind === "h") return (rows + row) * cols + col;
  return (2 * rows + 1) * cols + row * (cols + 1) + col;
}
