// How a Star Battle's snapshot and route are read.

import { MARK, markOf, placeOf, slotOf } from "../../../canvas/slots";
import { ARROWS, isOnBoard } from "../../../canvas/topology";
import type { Scene } from "../../../puzzle/state/scene";
import type { BoardSnapshot, Place } from "../../../wasm/gridtrace";

export const GENRE = "stars";
/** A board has as many of these regions as it has rows. */
export const REGIONS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";
export const NO_REGION = ".";

export const cellsOf = (board: BoardSnapshot): Place[] =>
  Array.from(board.slots, (_, slot) => placeOf(board, slot));

export const regionAt = (board: BoardSnapshot, cell: Place): string =>
  (isOnBoard(board, cell) && board.clues[slotOf(board, cell)]) || NO_REGION;

/** Above, to the right, below and to the left, even off the board. */
export const beside = ([, row, col = 0]: Place): Place[] =>
  Object.values(ARROWS).map(([down, right]) => ["cell", row + down, col + right]);

/** The user's mark, or else a solver's. */
export const markIn = ({ board, solver }: Scene, slot: number): MARK =>
  markOf(board.slots[slot]) || markOf(solver?.[slot]);

export const isSolved = ({ board, spotlight }: Scene): boolean =>
  board.solved || spotlight?.kind === "solution";

/** The region that a press moves a cell to: those beside it in turn, and then the others. */
export function nextRegion(board: BoardSnapshot, cell: Place): string {
  const near = beside(cell).map((other) => regionAt(board, other));
  const all = [...REGIONS.slice(0, board.rows)];
  const order = [...new Set([...all.filter((region) => near.includes(region)), ...all])];
  return order[(order.indexOf(regionAt(board, cell)) + 1) % order.length] ?? NO_REGION;
}

/** A board with too few regions is no puzzle, and has no link. */
export const isLastOfRegion = (board: BoardSnapshot, cell: Place): boolean =>
  regionAt(board, cell) !== NO_REGION && board.clues.split(regionAt(board, cell)).length === 2;

/** The first cell of each piece of the regions that are in several. */
export function piecesOf(board: BoardSnapshot): Place[] {
  const seen = new Set<string>();
  const firsts = cellsOf(board).filter((first) => {
    const region = regionAt(board, first);
    if (region === NO_REGION || seen.has(String(first))) return false;
    const piece = [first];
    for (const cell of piece) {
      if (seen.has(String(cell)) || regionAt(board, cell) !== region) continue;
      seen.add(String(cell));
      piece.push(...beside(cell));
    }
    return true;
  });
  const names = firsts.map((cell) => regionAt(board, cell));
  return firsts.filter((_, at) => names.some((name, other) => other !== at && name === names[at]));
}
