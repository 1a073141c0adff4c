// A square board whose marks stand in its cells, and the things that stand there.

import { typeScale } from "./palette";
import {
  type PaintContext,
  type Pen,
  addCircle,
  addSegment,
  dotAt,
  draw,
  middleOf,
  useFont,
} from "./pens";
import type { Place } from "../wasm/gridtrace";

/** In a square of 100 by 100. */
const CROWN =
  "M29 70Q25 54 17 37L33 53 32 26 44 50 50 21 56 50 68 26 67 53 83 37Q75 54 71 70Q50 65 29 70Z" +
  "M28 76Q50 71 72 76L75 84H25Z";
const PEARLS = [
  { x: 16, y: 34 },
  { x: 32, y: 23 },
  { x: 50, y: 18 },
  { x: 68, y: 23 },
  { x: 84, y: 34 },
];
/** On a smaller square the crown's points run together, and a disc is clearer. */
const SMALLEST_CROWN = 14;

export function squares(canvas: PaintContext, places: Place[], pen: Pen, inset = 0): void {
  const [path, side] = [new Path2D(), canvas.size * (1 - 2 * inset)];
  for (const [, row, col = 0] of places) {
    const { x, y } = dotAt(canvas, row + inset, col + inset);
    path.rect(x, y, side, side);
  }
  draw(canvas, path, pen);
}

export function dots(canvas: PaintContext, places: Place[], radius: number, pen: Pen): void {
  const path = new Path2D();
  for (const place of places) addCircle(path, middleOf(canvas, place), radius * canvas.size);
  draw(canvas, path, pen);
}

export function crosses(canvas: PaintContext, places: Place[], reach: number, pen: Pen): void {
  const path = new Path2D();
  for (const [, row, col = 0] of places) {
    for (const slope of [reach, -reach]) {
      const from = dotAt(canvas, row + 0.5 - slope, col + 0.5 - reach);
      addSegment(path, from, dotAt(canvas, row + 0.5 + slope, col + 0.5 + reach));
    }
  }
  draw(canvas, path, pen);
}

/** With a `width`, the pen draws only her outline. `raised` is in squares. */
export function queen(canvas: PaintContext, [, row, col = 0]: Place, pen: Pen, raised = 0): void {
  const { context, size } = canvas;
  if (size < SMALLEST_CROWN) return dots(canvas, [["cell", row - raised, col]], 0.38, pen);
  const { x, y } = dotAt(canvas, row - raised, col);
  const [path, scale] = [new Path2D(CROWN), size / 100];
  for (const pearl of PEARLS) addCircle(path, pearl, 3.6);
  context.save();
  context.transform(scale, 0, 0, scale, x, y);
  context.lineJoin = "round";
  draw(canvas, path, { ...pen, width: pen.width && pen.width / scale });
  context.restore();
}

/** A line from one square towards another, `grown` from 0 to 1, that stops short of both queens. */
export function ray(canvas: PaintContext, [from, to]: [Place, Place], pen: Pen, grown = 1): void {
  const [a, b] = [middleOf(canvas, from), middleOf(canvas, to)];
  const gap = (canvas.size * 0.36) / Math.hypot(b.x - a.x, b.y - a.y);
  const along = (share: number) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });
  const path = new Path2D();
  addSegment(path, along(gap), along(gap + (1 - 2 * gap) * grown));
  draw(canvas, path, pen);
}

function outline({ x, y, rows, size }: PaintContext, outset: number): Path2D {
  const path = new Path2D();
  path.rect(x - outset, y - outset, rows * size + 2 * outset, rows * size + 2 * outset);
  return path;
}

export function chequers(canvas: PaintContext): void {
  const [path, { rows, size, palette }] = [new Path2D(), canvas];
  draw(canvas, outline(canvas, 0), { colour: palette["white-square"] });
  for (let row = 0; row < rows; row++) {
    for (let col = 1 - (row % 2); col < rows; col += 2) {
      path.rect(canvas.x + col * size, canvas.y + row * size, size, size);
    }
  }
  draw(canvas, path, { colour: palette["black-square"] });
}

export function frame(canvas: PaintContext, colour: string, width: number): void {
  draw(canvas, outline(canvas, width / 2), { colour, width });
  numberLines(canvas, width);
}

/** The numbers by which the sentences name rows and columns, outside a border of that width. */
export function numberLines(canvas: PaintContext, width: number): void {
  const { context, x, y, size, rows, palette, first = [1, 1] } = canvas;
  // A miniature has no room for them.
  if (
    x >= 0 &&
    y >= 0 &&
    Math.min(x, y) < 10 &&
    rows * size <= Math.min(canvas.width, canvas.height)
  )
    return;
  // A grid that fills a phone leaves them little room.
  const room = y > 0 ? (y - width) / 1.15 : Infinity;
  const [pixels, every] = [
    Math.max(8, Math.min(12 * typeScale.value, size * 0.22, room)),
    size < 14 ? 5 : 1,
  ];
  const above = Math.max(y - width - pixels * 0.4, y > 10 ? pixels * 0.85 : -Infinity);
  useFont(canvas, pixels, 500);
  context.fillStyle = palette.soft;
  for (let number = every; number <= rows; number += every) {
    const middle = (number - 0.5) * size;
    context.textAlign = "center";
    context.fillText(String(number - 1 + first[1]), x + middle, above);
    context.textAlign = "right";
    context.fillText(
      String(number - 1 + first[0]),
      x - width - pixels * 0.25,
      y + middle + pixels * 0.36,
      Math.max(7, x - 4),
    );
  }
}
