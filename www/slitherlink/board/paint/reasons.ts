// What a step or a hint rests on: the light under its premises, and its figures.

import type { Figure, Place } from "../../../wasm/gridtrace";
import {
  type PaintContext,
  type Pen,
  addSegment,
  badge,
  circle,
  dotAt,
  draw,
  endsOf,
  lineWidth,
  middleOf,
} from "../../../canvas/pens";
import { Marks } from "./marks";
import { MARK } from "../../../canvas/slots";

/** A highlighter's stroke under cells and edges. */
export function light(
  canvas: PaintContext,
  places: Place[],
  colour: string,
  alpha: number,
  rim = 0,
): void {
  const [cells, edges, { size }] = [new Path2D(), new Path2D(), canvas];
  for (const place of places) {
    if (place[0] === "cell") {
      const { x, y } = dotAt(canvas, place[1] + 0.17, place[2] + 0.17);
      const side = size * 0.66 + 2 * rim;
      cells.roundRect(x - rim, y - rim, side, side, size * 0.16 + rim);
    } else addSegment(edges, ...endsOf(canvas, place));
  }
  draw(canvas, cells, { colour, alpha });
  draw(canvas, edges, { colour, alpha, width: Math.max(4, size * 0.24) + 2 * rim });
}

/** The light under what a step rests on, with a bright rim so that it glows on dark paper too. */
export function glow(canvas: PaintContext, places: Place[]): void {
  light(canvas, places, canvas.palette.glow, 1, 1.5);
  light(canvas, places, canvas.palette.lit, 1);
}

/** An outline round what a step concludes, which could not be taken for shading. */
export function outline(canvas: PaintContext, places: Place[], colour: string): void {
  const [path, { size }] = [new Path2D(), canvas];
  for (const place of places) {
    const { x, y } = middleOf(canvas, place);
    const [across = 0, down = 0] = { cell: [0.36, 0.36], h: [0.36, 0.15], v: [0.15, 0.36] }[
      place[0]
    ];
    path.roundRect(
      x - across * size,
      y - down * size,
      2 * across * size,
      2 * down * size,
      size * 0.15,
    );
  }
  draw(canvas, path, { colour, width: Math.max(1.25, size * 0.025) });
}

export function ring(canvas: PaintContext, place: Place, colour: string, dashed = false): void {
  const radius = Math.max(4, canvas.size * (place[0] === "cell" ? 0.36 : 0.2));
  const dash = (2 * Math.PI * radius) / 20;
  const pen: Pen = dashed
    ? { colour, width: 1.25, dash: [dash, dash] }
    : { colour, width: Math.max(1.5, lineWidth(canvas) * 0.36) };
  circle(canvas, middleOf(canvas, place), radius, pen);
}

/** They lie over the light, but under the clues and marks. */
export function paintGates(
  canvas: PaintContext,
  figures: Figure[],
  colour: string,
): void {
  const [gates, ink] = [new Marks(canvas), { colour, dashed: true, alpha: 0.45 }];
  for (const figure of figures) {
    if (figure.shape === "gate") for (const edge of figure.edges) gates.add(edge, MARK.line, ink);
  }
  gates.paint();
}

export function paintFigures(canvas: PaintContext, figures: Figure[], colour: string): void {
  const width = lineWidth(canvas);
  for (const figure of figures) {
    if (figure.shape === "dot") {
      const pen = { colour, width: Math.max(1.5, width * 0.36) };
      circle(canvas, dotAt(canvas, figure.row, figure.col), Math.max(4, width * 1.5), pen);
    } else if (figure.shape === "clash") {
      const [kind, row, col] = figure.at;
      if (kind === "cell") ring(canvas, figure.at, canvas.palette.error);
      const at =
        kind === "cell" ? dotAt(canvas, row + 0.2, col + 0.8) : middleOf(canvas, figure.at);
      badge(canvas, at, "!", canvas.palette.error);
    }
  }
}
