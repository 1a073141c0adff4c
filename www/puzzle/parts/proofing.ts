// What a genre supplies, so that a reading can be checked against its picture and corrected.

import type { Point } from "../../canvas/geometry";
import type { PaintContext } from "../../canvas/pens";
import type { BoardSnapshot, Game, Place } from "../../wasm/gridtrace";

/** Without a symbol, the place takes the next of what it can hold. */
export type Correction = [place: Place, symbol?: string];

export interface Proofing {
  /** What a press changes, if there is a choice. Each is named at `scan.tool.NAME`. */
  tools?: string[];
  /** The keys of the reader's warnings that are left out. */
  unsaid?: string[];
  /** Over the picture, which must stay in view. */
  paint(canvas: PaintContext, board: BoardSnapshot): void;
  describe(board: BoardSnapshot, cell: Place): string;
  placeAt(board: BoardSnapshot, at: Point): Place | undefined;
  /** What a key does at the cursor, if it is no plain arrow. */
  keyed(board: BoardSnapshot, cell: Place, event: KeyboardEvent): Correction | undefined;
  correct(game: Game, board: BoardSnapshot, correction: Correction, tool?: string): void;
}
