// Star Battle's boards, as the exercise of My code has them.

import { positionOfRecord, rowsOf } from "../../code/boards";
import type { CodeGenre } from "../../code/workspace";
import { Title } from "./parts/title";

/** The given program places one star in each region, on a board that is all regions. */
const STAND_IN = ["AABBB", "AABBC", "DABCC", "DDECC", "DEEEC"];

export const CODE: CodeGenre = {
  Title,
  textOf(board) {
    const isWhole = !board.clues.includes(".") && new Set(board.clues).size === board.rows;
    return board.quota === 1 && isWhole ? rowsOf(board) : STAND_IN;
  },
  positionOf: (regions) => positionOfRecord("stars", { stars: 1, regions }),
};
