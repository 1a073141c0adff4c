// Paints the crowns, the stars and the crosses.

import { crosses, queen } from "../../../canvas/cells";
import { type PaintContext, type Pen, addPolygon, draw, middleOf } from "../../../canvas/pens";
import { MARK } from "../../../canvas/slots";
import type { BoardSnapshot, Place } from "../../../wasm/gridtrace";

export interface Ink extends Pick<Pen, "colour" | "alpha"> {
  /** What a star is filled with, if not with its colour. */
  fill?: string;
  scale?: number;
}

function star(canvas: PaintContext, at: Place, pen: Pen): void {
  const corners = Array.from({ length: 10 }, (_, corner) => {
    const [turn, reach] = [(corner * Math.PI) / 5, corner % 2 ? 0.175 : 0.38];
    return middleOf(canvas, at, 0.03 - reach * Math.cos(turn), reach * Math.sin(turn));
  });
  const path = new Path2D();
  addPolygon(path, corners, canvas.size * 0.04);
  draw(canvas, path, pen);
}

/** The same canvas, with that cell grown about its middle. */
function scaled(canvas: PaintContext, [, row, col = 0]: Place, scale: number): PaintContext {
  const { x, y, size } = canvas;
  const shift = size * (1 - scale);
  return { ...canvas, size: size * scale, x: x + (col + 0.5) * shift, y: y + (row + 0.5) * shift };
}

export function paintMark(
  canvas: PaintContext,
  { quota }: BoardSnapshot,
  at: Place,
  mark: MARK,
  { fill, scale = 1, ...pen }: Ink,
): void {
  const width = Math.max(Math.min(1.6, canvas.size / 12), canvas.size * 0.035);
  if (mark === MARK.cross) crosses(canvas, [at], 0.12 * scale, { ...pen, width: width * scale });
  if (mark !== MARK.star) return;
  const [shape, cell] = quota === 1 ? [queen, 0.86] : [star, 1];
  const own = scaled(canvas, at, cell * scale);
  if (fill) shape(own, at, { ...pen, width: canvas.size * 0.07 });
  shape(own, at, { ...pen, colour: fill ?? pen.colour });
}
