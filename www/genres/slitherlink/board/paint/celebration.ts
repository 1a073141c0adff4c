// A win: colour spreads through the inside of the loop, and the loop swells as the wave passes.

import { type PaintContext, addCircle, dotAt } from "../../../../canvas/pens";
import { MARK, markOf } from "../../../../canvas/slots";
import { topologyOf } from "../../../../canvas/topology";
import type { BoardSnapshot } from "../../../../wasm/gridtrace";
import { Marks, eachEdge, tintWithin } from "./marks";

export const CELEBRATION_MS = 1800;

/** `progress` runs from 0 to 1. It goes under the scene. */
export function paintCelebration(
  canvas: PaintContext,
  { slots }: BoardSnapshot,
  progress: number,
): void {
  const [{ context, size, palette }, { rows, cols }] = [canvas, topologyOf(canvas).extent];
  const isLine = (slot: number): boolean => markOf(slots[slot]) === MARK.line;
  const wave = new Path2D();
  addCircle(wave, dotAt(canvas, rows / 2, cols / 2), Math.hypot(rows, cols) * size * progress);
  const [halo, ink] = [
    new Marks(canvas),
    { colour: palette.glow, alpha: 1 - progress, weight: 1 + 2.5 * (1 - progress) },
  ];
  eachEdge(canvas, (edge, slot) => isLine(slot) && halo.add(edge, MARK.line, ink));
  context.save();
  context.clip(wave);
  tintWithin(canvas, isLine, palette.good, 0.6 * (1 - progress));
  halo.paint();
  context.restore();
}
