// Painting one part of a picture at a time.

import type { Blank } from "../canvas/canvas";

/** Paints with the origin moved by so much. */
export function shifted({ context }: Blank, left: number, top: number, paint: () => void): void {
  context.translate(left, top);
  paint();
  context.translate(-left, -top);
}
