// A finished loop: a light runs once along it, and its inside takes colour.

import { during, eased } from "../../../../canvas/motion";
import {
  type PaintContext,
  addPolygon,
  circle,
  draw,
  lineWidth,
  middleOf,
} from "../../../../canvas/pens";
import { MARK, markOf, slotOf } from "../../../../canvas/slots";
import { type Dot, type Point, between, topologyOf } from "../../../../canvas/topology";
import type { Place } from "../../../../wasm/gridtrace";

/** The share of the phase in which the light goes round. */
const LAP = 0.7;

/** The dots of the loop that these slots hold, in their order along it. */
export function cornersOfLoop(canvas: PaintContext, slots: ArrayLike<number>): Point[] {
  const [shape, corners, walked] = [topologyOf(canvas), [] as Point[], new Set<number>()];
  const isNext = (edge: Place): boolean =>
    markOf(slots[slotOf(canvas, edge)]) === MARK.line && !walked.has(slotOf(canvas, edge));
  let [edge, dot]: [Place?, Dot?] = [];
  shape.each("edge", { x: 0, y: 0 }, { x: Infinity, y: Infinity }, (each) => {
    if (!edge && isNext(each)) edge = each;
  });
  for (; edge; edge = shape.spokes(dot).find(isNext)) {
    const [one, other] = shape.ends(edge);
    dot = one[1] === dot?.[1] && one[2] === dot[2] ? other : one;
    walked.add(slotOf(canvas, edge));
    corners.push(middleOf(canvas, dot));
  }
  return corners;
}

export function paintInside(canvas: PaintContext, corners: Point[], phase: number): void {
  const path = new Path2D();
  addPolygon(path, corners);
  draw(canvas, path, { colour: canvas.palette.good, alpha: 0.16 * during(phase, LAP - 0.2, 1) });
}

/** It goes over the lines. */
export function paintLight(canvas: PaintContext, corners: Point[], phase: number): void {
  const come = corners.length * during(phase, 0, LAP);
  const passed = [...corners, ...corners.slice(0, 1)].slice(0, Math.floor(come) + 1);
  const last = passed.at(-1);
  if (!last || phase === 1) return;
  const head = between(last, corners[passed.length % corners.length] ?? last, come % 1);
  const [path, width, colour] = [new Path2D(), lineWidth(canvas), canvas.palette.gold];
  for (const { x, y } of [...passed, head]) path.lineTo(x, y);
  const alpha = eased(1 - during(phase, LAP, 1));
  canvas.context.save();
  canvas.context.lineJoin = "round";
  draw(canvas, path, { colour, width: width * 2.8, alpha: 0.3 * alpha });
  draw(canvas, path, { colour, width: width * 1.1, alpha });
  canvas.context.restore();
  circle(canvas, head, width * 1.5 * alpha, { colour, alpha });
}
