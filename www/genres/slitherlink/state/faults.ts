// Names the rule that a board breaks.

import { type Message, message } from "../../../i18n/message";
import { hasFlag } from "../../../puzzle/state/snapshot";
import { BoardFlag, type BoardSnapshot, type Pointer } from "../../../wasm/gridtrace";
import { keyOn, numeral } from "./snapshot";

/** "This 3" to the eye, since the board does not number its faces. */
function clueInFace({ clues }: BoardSnapshot, face: number): Pointer {
  const clue = numeral(clues[face]);
  return {
    ...message("at.clue", { clue, cell: message("place.face", { number: face + 1 }) }),
    near: message("near.clue", { clue, which: message("near.this") }),
    at: [1, face],
  };
}

/** The first broken rule that the board shows. */
export function faultOf(board: BoardSnapshot): Message | undefined {
  const { slots, badDots, rows, cols } = board;
  const isWrong = (slot: number): boolean => hasFlag(slot, BoardFlag.Wrong);
  const [dot, cell] = [badDots[0], slots.findIndex(isWrong)];
  if (dot)
    return message(keyOn(board, "play.bad-dot"), {
      row: Math.min(dot[0] + 1, rows),
      column: Math.min(dot[1] + 1, cols),
    });
  if (slots.subarray(rows * cols).some(isWrong)) return message("play.early-loop");
  if (cell < 0) return undefined;
  if (board.patch) return message("play.bad-clue.tiled", { place: clueInFace(board, cell) });
  return message("play.bad-clue", {
    row: Math.floor(cell / cols) + 1,
    column: (cell % cols) + 1,
  });
}
