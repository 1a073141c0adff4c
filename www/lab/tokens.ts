// The lettered tokens and the arrows that a diagram and the board share, so that the eye can pair them.

import type { Point } from "../canvas/geometry";
import {
  type PaintContext,
  type Pen,
  addSegment,
  circle,
  draw,
  endsOf,
  label,
} from "../canvas/pens";
import { isCell } from "../canvas/slots";
import { distance } from "../canvas/topology";
import type { Place } from "../wasm/gridtrace";

export interface Token {
  text: string;
  colour: string;
  isSquare?: boolean;
  isHollow?: boolean;
  isLit?: boolean;
}

/** A smaller token has no room for its letters. */
export const LEGIBLE = 7;
const LARGEST_ON_BOARD = 22;

/** For tokens at the ends or the middles of these edges, which on a tiling may be short. */
export function radiusOn(canvas: PaintContext, places: Place[]): number {
  return places
    .filter((place) => !isCell(place))
    .reduce(
      (radius, edge) => Math.min(radius, 0.33 * distance(...endsOf(canvas, edge))),
      Math.min(LARGEST_ON_BOARD, 0.21 * canvas.size),
    );
}

export function paintToken(canvas: PaintContext, at: Point, radius: number, token: Token): void {
  const { paper, lit, glow } = canvas.palette;
  const { text, colour, isSquare, isHollow, isLit } = token;
  const shape = (reach: number): Path2D => {
    const path = new Path2D();
    path.roundRect(at.x - reach, at.y - reach, 2 * reach, 2 * reach, reach * (isSquare ? 0.3 : 1));
    return path;
  };
  if (isLit) {
    draw(canvas, shape(radius * 1.35), { colour: lit });
    draw(canvas, shape(radius * 1.35), { colour: glow, width: 1.5 });
  }
  draw(canvas, shape(radius), { colour: isHollow ? paper : colour });
  if (isHollow) draw(canvas, shape(radius - 0.5), { colour, width: radius < LEGIBLE ? 1 : 1.6 });
  const pixels = radius * ([1.35, 1.05][text.length - 1] ?? 2.4 / text.length);
  if (radius >= LEGIBLE) label(canvas, text, at, pixels, isHollow ? colour : paper);
}

/** A small sign at a token's shoulder. */
export function paintSign(canvas: PaintContext, at: Point, radius: number, sign: string): void {
  const shoulder = { x: at.x + radius * 0.95, y: at.y - radius * 0.85 };
  circle(canvas, shoulder, radius * 0.5, { colour: canvas.palette.paper });
  label(canvas, sign, shoulder, radius * 1.1, canvas.palette.ink);
}

/** It stops short of its end by `clearance`, and bends towards `via` on the way. */
export function paintArrow(
  canvas: PaintContext,
  [from, to, via = from]: [Point, Point, Point?],
  clearance: number,
  pen: Pen,
): void {
  const angle = Math.atan2(to.y - via.y, to.x - via.x);
  const back = ({ x, y }: Point, length: number, turn = 0): Point => ({
    x: x - length * Math.cos(angle + turn),
    y: y - length * Math.sin(angle + turn),
  });
  const [tip, shaft, head] = [back(to, clearance), new Path2D(), new Path2D()];
  shaft.moveTo(from.x, from.y);
  shaft.quadraticCurveTo(via.x, via.y, tip.x, tip.y);
  const barb = Math.min(clearance * 0.6, 4 + 1.5 * (pen.width ?? 1));
  for (const turn of [0.45, -0.45]) addSegment(head, tip, back(tip, barb, turn));
  draw(canvas, shaft, pen);
  draw(canvas, head, { ...pen, dash: undefined });
}
