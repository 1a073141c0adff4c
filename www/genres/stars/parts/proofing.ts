// How a reading is checked against its picture, and corrected.

import { type PaintContext, circle, draw, middleOf } from "../../../canvas/pens";
import { MARK, markOf, slotOf } from "../../../canvas/slots";
import { topologyOf } from "../../../canvas/topology";
import type { Proofing } from "../../../puzzle/parts/proofing";
import type { BoardSnapshot } from "../../../wasm/gridtrace";
import { nextMark } from "../board/input";
import { paintMark } from "../board/marks";
import { borderWidth, bordersOf } from "../board/regions";
import { describeCell } from "../board/speech";
import { regionOfKey } from "../board/brush";
import { cellsOf, isLastOfRegion, nextRegion } from "../state/board";

/** Each mark is small and in a corner, so that the picture's own stays in view. */
function paint(canvas: PaintContext, board: BoardSnapshot): void {
  const { size, palette } = canvas;
  const [borders, width] = [bordersOf(canvas, board), borderWidth(canvas)];
  draw(canvas, borders, { colour: palette.paper, width: width + 2 });
  draw(canvas, borders, { colour: palette.accent, width });
  cellsOf(board).forEach((cell, slot) => {
    const [mark, corner] = [markOf(board.slots[slot]), middleOf(canvas, cell, 0.25, 0.25)];
    if (!mark) return;
    const [radius, scale] = mark === MARK.star ? [0.24, 0.48] : [0.15, 0.62];
    circle(canvas, corner, size * radius, { colour: palette.accent });
    const shifted = { ...canvas, x: canvas.x + size / 4, y: canvas.y + size / 4 };
    paintMark(shifted, board, cell, mark, { colour: palette.paper, scale });
  });
}

export const PROOFING: Proofing = {
  tools: ["marks", "regions"],
  // The heading says how many stars there are.
  unsaid: ["stars.chosen"],
  paint,
  describe: (board, cell) => describeCell({ board }, cell),
  placeAt: (board, at) => topologyOf(board).cellAt(at),
  keyed: (board, cell, { key }) =>
    key === "Enter" || regionOfKey(board, key) ? [cell, regionOfKey(board, key)] : undefined,
  correct(game, board, [cell, region], tool) {
    const slot = slotOf(board, cell);
    if (!region && tool === "marks") game.setMark(slot, MARK[nextMark(markOf(board.slots[slot]))]);
    else if (!isLastOfRegion(board, cell)) game.setClue(slot, region ?? nextRegion(board, cell));
  },
};
