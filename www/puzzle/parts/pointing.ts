// Helps the eye to find the places that the words name.

import { type PaintContext, circle, dotAt, draw, middleOf } from "../../canvas/pens";
import { type Point, topologyOf } from "../../canvas/topology";
import { placesIn } from "../../i18n";
import { pointedAt } from "../../ui/phrase";
import type { HalfCells, Message } from "../../wasm/gridtrace";

/** A halo round the place whose name is under the pointer, if it is one that these words name. */
export function paintPointed(canvas: PaintContext, words: Message[]): void {
  const pointed = pointedAt.value;
  if (pointed && placesIn(...words).some(({ at }) => String(at) === String(pointed)))
    paintHalo(canvas, pointed);
}

export function paintHalo(canvas: PaintContext, pointed: HalfCells): void {
  const { size, palette } = canvas;
  const [centre, radius] = [
    middleOf(canvas, topologyOf(canvas).named(pointed)),
    Math.max(14, size * 0.6),
  ];
  circle(canvas, centre, radius, { colour: palette.accent, alpha: 0.18 });
  circle(canvas, centre, radius, { colour: palette.accent, width: 2.5 });
}

/** Dims all but a box, which is given in cells. */
export function paintVeil(canvas: PaintContext, [from, to]: [Point, Point]): void {
  const [veil, room] = [new Path2D(), 0.3];
  const [first, last] = [
    dotAt(canvas, from.y - room, from.x - room),
    dotAt(canvas, to.y + room, to.x + room),
  ];
  veil.rect(0, 0, canvas.width, canvas.height);
  // Drawn the other way round, it is a hole.
  veil.rect(last.x, first.y, first.x - last.x, last.y - first.y);
  draw(canvas, veil, { colour: canvas.palette.paper, alpha: 0.68 });
}
