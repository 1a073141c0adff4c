// How a reading is checked against its picture, and corrected.

import { ARROWS } from "../../../canvas/geometry";
import {
  type PaintContext,
  addSegment,
  circle,
  dotAt,
  draw,
  eachInView,
  endsOf,
  label,
  middleOf,
} from "../../../canvas/pens";
import { MARK, markOf, slotOf } from "../../../canvas/slots";
import type { Proofing } from "../../../puzzle/parts/proofing";
import type { BoardSnapshot, Place } from "../../../wasm/gridtrace";
import { sideOf } from "../board/input";
import { describeCell } from "../board/speech";
import { targetOf } from "../board/targets";
import { cluesFor } from "../state/snapshot";

/** A clue is wrong more often than a mark, so most of a cell means its clue. */
const CELL_REACH = 0.34;
const EDGE_MARKS = [MARK.unknown, MARK.line, MARK.cross];

function paintMarks(canvas: PaintContext, board: BoardSnapshot): void {
  const { palette } = canvas;
  const [path, arm] = [new Path2D(), canvas.size * 0.09];
  const add = (edge: Place): void => {
    const [mark, { x, y }] = [markOf(board.slots[slotOf(board, edge)]), middleOf(canvas, edge)];
    if (mark === MARK.line) addSegment(path, ...endsOf(canvas, edge));
    if (mark !== MARK.cross) return;
    for (const rise of [-arm, arm])
      addSegment(path, { x: x - arm, y: y - rise }, { x: x + arm, y: y + rise });
  };
  eachInView(canvas, "edge", add);
  const width = Math.max(1.5, canvas.size * 0.05);
  draw(canvas, path, { colour: palette.paper, width: width + 2 });
  draw(canvas, path, { colour: palette.accent, width });
}

function paintClues(canvas: PaintContext, board: BoardSnapshot): void {
  const [{ palette }, radius] = [canvas, Math.min(11, canvas.size * 0.22)];
  eachInView(canvas, "cell", (cell) => {
    const clue = board.clues[slotOf(board, cell)] ?? ".";
    if (clue === ".") return;
    const at = dotAt(canvas, cell[1] + 0.74, (cell[2] ?? 0) + 0.76);
    circle(canvas, at, radius, { colour: palette.accent });
    label(canvas, clue, at, radius * 1.6, palette.paper);
  });
}

export const PROOFING: Proofing = {
  paint(canvas, board) {
    paintMarks(canvas, board);
    paintClues(canvas, board);
  },
  describe: (board, cell) => describeCell({ board }, cell),
  placeAt: (board, at) => targetOf(board, at, CELL_REACH),
  keyed(board, cell, { key }) {
    if (ARROWS[key]) return [sideOf(cell, ARROWS[key])];
    if (["?", ...cluesFor(board)].includes(key)) return [cell, key];
    return /^([. ]|Backspace|Delete)$/.test(key) ? [cell, "."] : undefined;
  },
  correct(game, board, [place, clue]) {
    const slot = slotOf(board, place);
    if (place[0] === "cell") {
      const clues = [".", ...cluesFor(board)];
      game.setClue(slot, clue ?? clues[clues.indexOf(board.clues[slot] ?? "") + 1] ?? ".");
    } else {
      const next = EDGE_MARKS[EDGE_MARKS.indexOf(markOf(board.slots[slot])) + 1];
      game.setMark(slot, next ?? MARK.unknown);
    }
  },
};
