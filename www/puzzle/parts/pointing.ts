// Helps the eye to find the places that the words name.

import { type PaintContext, circle, middleOf } from "../../canvas/pens";
import { topologyOf } from "../../canvas/topology";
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
