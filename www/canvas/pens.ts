// Where cells, edges and dots lie on the canvas, and the pens that draw there.

import type { Place } from "../wasm/gridtrace";
import type { Viewport } from "./camera";
import type { Point } from "./geometry";
import type { Palette } from "./palette";
import { type Spot, type Spots, between, distance, topologyOf } from "./topology";

/** All that painting needs besides the thing painted. */
export interface PaintContext extends Viewport {
  /** The numbers of the first row and the first column, if they are not 1. */
  first?: [number, number];
  context: CanvasRenderingContext2D;
  palette: Palette;
}

/** For a picture that has no cells. */
export function gridless(
  blank: Omit<PaintContext, "x" | "y" | "rows" | "cols" | "size">,
): PaintContext {
  return { ...blank, x: 0, y: 0, rows: 1, cols: 1, size: blank.width };
}

/** Any point, as cells down and across from the top left corner. */
export function dotAt({ x, y, size }: Viewport, row: number, col: number): Point {
  return { x: x + col * size, y: y + row * size };
}

/** A point `down` and `right` of the middle, by those shares of a square cell's side. */
export function middleOf(view: Viewport, spot: Spot, down = 0, right = 0): Point {
  const { x, y } = topologyOf(view).middle(spot);
  return dotAt(view, y + down, x + right);
}

export function endsOf(view: Viewport, edge: Place): [Point, Point] {
  const ends = topologyOf(view).ends(edge);
  return [middleOf(view, ends[0]), middleOf(view, ends[1])];
}

/** The corners of a cell, shrunk about its middle to that share of its size. */
export function cornersOf(view: Viewport, cell: Place, share = 1): Point[] {
  const shape = topologyOf(view);
  const middle = shape.middle(cell);
  return shape.outline(cell).map((corner) => {
    const { x, y } = between(middle, corner, share);
    return dotAt(view, y, x);
  });
}

export function lineWidth({ size }: Viewport): number {
  return Math.max(Math.min(1.5, size / 2), Math.min(12, Math.round(size * 0.11)));
}

/** Visits the spots of one kind that may be on the canvas. */
export function eachInView<Kind extends keyof Spots>(
  view: Viewport,
  kind: Kind,
  visit: (spot: Spots[Kind]) => void,
): void {
  const { x, y, size, width, height } = view;
  const far = { x: (width - x) / size, y: (height - y) / size };
  topologyOf(view).each(kind, { x: -x / size, y: -y / size }, far, visit);
}

/** Its corners are rounded off from `round` pixels away. */
export function addPolygon(path: CanvasPath, corners: Point[], round = 0): void {
  corners.forEach((corner, index) => {
    const toward = (other = corner): Point =>
      between(corner, other, Math.min(0.5, round / distance(corner, other)));
    const from = round ? toward(corners.at(index - 1)) : corner;
    path[index ? "lineTo" : "moveTo"](from.x, from.y);
    const to = round && toward(corners[index + 1] ?? corners[0]);
    if (to) path.quadraticCurveTo(corner.x, corner.y, to.x, to.y);
  });
  // A fill needs no closing, which is slow on a path of thousands of cells.
  if (round) path.closePath();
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
