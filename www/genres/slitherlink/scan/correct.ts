// A person's corrections to a reading.

import { MARK, markOf, slotOf } from "../../../canvas/slots";
import { type Place } from "../../../wasm/gridtrace";
import { gameAt } from "../state/engine";
import { cluesFor } from "../state/snapshot";

const EDGE_MARKS = [MARK.unknown, MARK.line, MARK.cross];

/** The position with a place changed to its next clue or mark, or a cell to the given clue. */
export function corrected(position: string, place: Place, clue?: string): string {
  const game = gameAt(position);
  const board = game.snapshot(false, false);
  const slot = slotOf(board, place);
  if (place[0] === "cell") {
    const clues = [".", ...cluesFor(board)];
    game.setClue(slot, clue ?? clues[clues.indexOf(board.clues[slot] ?? "") + 1] ?? ".");
  } else {
    const next = EDGE_MARKS[EDGE_MARKS.indexOf(markOf(board.slots[slot])) + 1];
    game.setMark(slot, next ?? MARK.unknown);
  }
  game.commit(false);
  return game.position(false);
}
