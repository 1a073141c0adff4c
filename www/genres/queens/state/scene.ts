// What the chessboard shows, as data.

import type { Place, QueensAdvice, ShownStep } from "../../../wasm/gridtrace";

export interface Search {
  strategy: string;
  step: ShownStep;
  /** The user's board, from which the search began. */
  own: number[];
}

export interface Scene {
  marks: ArrayLike<number>;
  clashes: [Place, Place][];
  isSolved: boolean;
  search?: Search;
  advice?: QueensAdvice;
}
