// Reads the slots of the user's board.

import { MARK, markOf, slotOf } from "../../canvas/slots";
import { topologyOf } from "../../canvas/topology";
import { BoardFlag, type BoardSnapshot, type Place } from "../../wasm/gridtrace";

export const hasFlag = (slot: number | undefined, flag: BoardFlag): boolean =>
  ((slot ?? 0) & flag) !== 0;
/** The same for all the lines of one path. */
export const pathOf = (slot = 0): number => Math.floor(slot / BoardFlag.FirstPath);

/** The user's own mark, which a cross that was filled in for them is not. */
export function ownMark(board: BoardSnapshot, place: Place): MARK {
  const slot = board.slots[slotOf(board, place)];
  return hasFlag(slot, BoardFlag.Implied) ? MARK.unknown : markOf(slot);
}

/** A clue is one symbol, so the engine writes 10, 11 and 12 as A, B and C. */
export const numeral = (symbol = ""): string => (symbol < "A" ? symbol : `${parseInt(symbol, 16)}`);

/** The symbols from 0 to the cell's number of sides. */
export function cluesFor(board: BoardSnapshot, cell: Place): string[] {
  return [..."0123456789ABC"].slice(0, topologyOf(board).sides(cell).length + 1);
}
