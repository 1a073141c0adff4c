// Slitherlink's boards, as the exercises of My code have them.

import type { CodeGenre } from "../../code/workspace";
import { Title } from "../../puzzle/parts/heading";
import { positionOfRecord, rowsOf } from "../../code/boards";

/** The given program has only the plainest rules, so it cannot finish a larger board. */
const MOST_CELLS = 100;
const STAND_IN = ["212", "1.1", "212"];

export const CODE: CodeGenre = {
  Title,
  textOf: (board) =>
    board.patch || board.clues.length > MOST_CELLS
      ? STAND_IN
      : rowsOf(board).map((row) => row.replace(/\D/g, ".")),
  positionOf: (clues) => positionOfRecord("slitherlink", { clues }),
};
