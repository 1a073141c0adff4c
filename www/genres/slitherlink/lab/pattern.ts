// Paints a clause: the marks that it forbids together, on as much of the board as they need.

import { type PaintContext, draw } from "../../../canvas/pens";
import { MARK, placeOf } from "../../../canvas/slots";
import { topologyOf } from "../../../canvas/topology";
import type { BoardSnapshot, LearnedClause } from "../../../wasm/gridtrace";
import { paintDotsAndClues } from "../board/paint/clues";
import { Marks } from "../board/paint/marks";
import { glow } from "../board/paint/reasons";

const LARGEST_CELL = 120;

export function paintPattern(
  blank: PaintContext,
  { pattern }: LearnedClause,
  board: BoardSnapshot,
): void {
  const shape = topologyOf(board);
  const corners = pattern
    .flatMap(([at]) => shape.flanks(at))
    .flatMap((cell) => shape.outline(cell));
  const span = (axis: "x" | "y", most: number): [number, number] => {
    const lengths = corners.map((corner) => corner[axis]);
    return [Math.max(0, Math.min(...lengths)) - 0.25, Math.min(most, Math.max(...lengths)) + 0.25];
  };
  const [[top, bottom], [left, right]] = [
    span("y", shape.extent.rows),
    span("x", shape.extent.cols),
  ];
  const size = Math.min(LARGEST_CELL, blank.width / (right - left), blank.height / (bottom - top));
  const [x, y] = [
    (blank.width - size * (left + right)) / 2,
    (blank.height - size * (top + bottom)) / 2,
  ];
  const canvas = { ...blank, x, y, size, rows: board.rows, cols: board.cols, patch: board.patch };
  const frame = new Path2D();
  frame.roundRect(x + left * size, y + top * size, (right - left) * size, (bottom - top) * size, 8);
  draw(canvas, frame, { colour: canvas.palette.wash, alpha: 0.6 });
  canvas.context.clip(frame);
  glow(
    canvas,
    pattern.map(([at]) => at),
  );
  // On a tiling the frame cuts through faces, and half a clue would be misread.
  const clues = [...board.clues].map((clue, index) => {
    const middle = shape.middle(placeOf(board, index));
    const room = Math.min(middle.x - left, right - middle.x, middle.y - top, bottom - middle.y);
    return room > 0.3 ? clue : ".";
  });
  paintDotsAndClues(canvas, { ...board, clues: clues.join("") });
  const [marks, ink] = [new Marks(canvas), { colour: canvas.palette.ink }];
  for (const [at, mark] of pattern) marks.add(at, MARK[mark], ink);
  marks.paint();
}
