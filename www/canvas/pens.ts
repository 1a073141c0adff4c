// Where cells, edges and dots lie on the canvas, and the pens that draw there.

import type { Palette } from "./palette";
import type { Point, Viewport } from "./camera";
import type { Place } from "../wasm/gridtrace";

/** All that painting needs besides the thing painted. */
export interface PaintContext extends Viewport {
  context: CanvasRenderingContext2D;
  palette: Palette;
}

export function dotAt({ x, y, size }: Viewport, row: number, col: number): Point {
  return { x: x + col * size, y: y + row * size };
}

export function middleOf(view: Viewport, [kind, row, col]: Place): Point {
  return dotAt(view, kind === "h" ? row : row + 0.5, kind === "v" ? col : col + 0.5);
}

export function endsOf(view: Viewport, [kind, row, col]: Place): [Point, Point] {
  const far = kind === "h" ? dotAt(view, row, col + 1) : dotAt(view, row + 1, col);
  return [dotAt(view, row, col), far];
}

export function lineWidth({ size }: Viewport): number {
  return Math.max(Math.min(1.5, size / 2), Math.min(12, Math.round(size * 0.11)));
}

/** Visits the places of one kind that may be on the canvas. */
export function eachInView(view: Viewport, kind: Place[0], visit: (place: Place) => void): void {
  const range = (start: number, extent: number, count: number): [number, number] => [
    Math.max(0, Math.floor(-start / view.size) - 1),
    Math.min(count, Math.ceil((extent - start) / view.size) + 1),
  ];
  const [top, bottom] = range(view.y, view.height, view.rows + Number(kind === "h"));
  const [left, right] = range(view.x, view.width, view.cols + Number(kind === "v"));
  for (let row = top; row < bottom; row++) {
    for (let col = left; col < right; col++) visit([kind, row, col]);
  }
}

export function addSegment(path: CanvasPath, from: Point, to: Point): void {
  path.moveTo(from.x, from.y);
  path.lineTo(to.x, to.y);
}

export function addCircle(path: CanvasPath, { x, y }: Point, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
}

export interface Pen {
  colour: string;
  /** Without a width the path is filled. */
  width?: number;
  alpha?: number;
  /** The length of a dash and of a gap. */
  dash?: [number, number];
}

export function draw({ context, size }: PaintContext, path: Path2D, pen: Pen): void {
  context.globalAlpha = pen.alpha ?? 1;
  context.fillStyle = context.strokeStyle = pen.colour;
  // Round caps are slow, and cannot be seen on a small cell.
  context.lineCap = size < 14 ? "square" : "round";
  context.lineWidth = pen.width ?? 1;
  context.setLineDash(pen.dash ?? []);
  if (pen.width) context.stroke(path);
  else context.fill(path);
  context.globalAlpha = 1;
}

export function circle(canvas: PaintContext, centre: Point, radius: number, pen: Pen): void {
  const path = new Path2D();
  addCircle(path, centre, radius);
  draw(canvas, path, pen);
}

export function useFont({ context, palette }: PaintContext, pixels: number, weight: number): void {
  context.font = `${weight} ${pixels}px ${palette.font}`;
  context.textAlign = "center";
}

/** Digits are centred on their own height, which `textBaseline` would not do. */
export function label(
  canvas: PaintContext,
  text: string,
  at: Point,
  pixels: number,
  colour: string,
): void {
  useFont(canvas, pixels, 700);
  canvas.context.fillStyle = colour;
  canvas.context.fillText(text, at.x, at.y + pixels * 0.36);
}

/** A disc with a sign on it, such as a guess's number. */
export function badge(
  canvas: PaintContext,
  at: Point,
  text: string,
  colour: string,
  scale = 1,
): void {
  // A smaller one still keeps room for its sign, for as long as the cell has room for it.
  const least = Math.min(6, Math.max(3, canvas.size * 0.27));
  const radius = Math.max(least, Math.min(12, canvas.size * 0.22 * scale));
  circle(canvas, at, radius + 1.5, { colour: canvas.palette.paper });
  circle(canvas, at, radius, { colour });
  if (radius >= 6)
    label(canvas, text, at, radius * (text.length > 1 ? 1.1 : 1.4), canvas.palette.paper);
}
