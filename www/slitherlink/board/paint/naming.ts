// Helps the eye to find the places that the words name: brackets, and row and column numbers.

import type { Point } from "../../../canvas/camera";
import {
  type PaintContext,
  addPolygon,
  circle,
  cornersOf,
  dotAt,
  draw,
  label,
} from "../../../canvas/pens";
import { topologyOf } from "../../../canvas/topology";
import type { HalfCells } from "../../../wasm/gridtrace";
import { cellAt, pointAt } from "./figures";

/** The pixels between two numbers, below which some are left out. */
const ROOM = 17;

/** Two corners of a frame round a cell. A third holds the name of its shade. */
function addBrackets(path: Path2D, { x, y }: Point, size: number): void {
  for (const way of [-size, size]) {
    path.moveTo(x + 0.37 * way, y - 0.08 * way);
    path.arcTo(x + 0.37 * way, y - 0.37 * way, x, y - 0.37 * way, size * 0.12);
    path.lineTo(x + 0.08 * way, y - 0.37 * way);
  }
}

/** Brackets round each named cell, and a halo round the place that is being pointed at. */
export function paintNamed(
  canvas: PaintContext,
  named: HalfCells[],
  hasBrackets: boolean,
  pointed?: HalfCells,
): void {
  const [{ size, palette }, brackets] = [canvas, new Path2D()];
  const isCell = (at: HalfCells): boolean => topologyOf(canvas).named(at)[0] === "cell";
  for (const at of named.filter((at) => hasBrackets && isCell(at)))
    if (canvas.patch)
      addPolygon(brackets, cornersOf(canvas, cellAt(canvas, at), 0.78), size * 0.16);
    else addBrackets(brackets, pointAt(canvas, at), size);
  draw(canvas, brackets, { colour: palette.accent, width: Math.max(1.5, size * 0.045) });
  if (!pointed || !named.some((at) => String(at) === String(pointed))) return;
  const [centre, radius] = [pointAt(canvas, pointed), Math.max(14, size * 0.6)];
  circle(canvas, centre, radius, { colour: palette.accent, alpha: 0.18 });
  circle(canvas, centre, radius, { colour: palette.accent, width: 2.5 });
}

/** They stand beyond the rim, or at the canvas's side when the rim is out of view. */
export function paintNumbers(canvas: PaintContext): void {
  const { size, palette, rows, cols, width, height } = canvas;
  const every = [1, 2, 5, 10, 20].find((step) => step * size >= ROOM) ?? 50;
  const pixels = Math.min(14, Math.max(9.5, size * 0.26));
  const gap = 0.6 * pixels + Math.min(12, 3 + size * 0.1);
  const [left, top] = [canvas.x - gap - 2, canvas.y - gap].map((at) =>
    Math.max(0.7 * pixels, at),
  ) as [number, number];
  const backing = new Path2D();
  if (canvas.x < 13) backing.rect(0, 0, 14, height);
  if (canvas.y < 13) backing.rect(0, 0, width, 13);
  draw(canvas, backing, { colour: palette.paper, alpha: 0.9 });
  for (let number = every; number <= Math.max(rows, cols); number += every) {
    const { x, y } = dotAt(canvas, number - 0.5, number - 0.5);
    if (number <= cols && x > 14)
      label(canvas, String(number), { x, y: top }, pixels, palette.faint);
    if (number <= rows && y > 13)
      label(canvas, String(number), { x: left, y }, pixels, palette.faint);
  }
}
