// A diagram grows with its panel, so that a projector shows it larger and not merely with more room.

import type { Extent } from "../canvas/camera";
import type { Blank } from "../canvas/canvas";
import { type PaintContext, gridless } from "../canvas/pens";

/** `needed` is the room that the diagram is designed for. */
export function zoomFor({ width, height }: Extent, needed: Extent): number {
  return Math.max(1, Math.min(width / needed.width, height / needed.height));
}

export function zoomed(blank: Blank, zoom: number): PaintContext {
  blank.context.scale(zoom, zoom);
  return gridless({ ...blank, width: blank.width / zoom, height: blank.height / zoom });
}
