// What a step or a hint rests on: the light under its premises, and its figures.

import {
  type PaintContext,
  type Pen,
  addCircle,
  addPolygon,
  addSegment,
  badge,
  circle,
  cornersOf,
  draw,
  endsOf,
  lineWidth,
  middleOf,
} from "../../../../canvas/pens";
import { MARK, isCell } from "../../../../canvas/slots";
import { type Spot, topologyOf } from "../../../../canvas/topology";
import type { Change, Figure, Place } from "../../../../wasm/gridtrace";
import { clueScale } from "./clues";
import { Marks } from "./marks";

/** A highlighter's stroke under cells and edges. An edge that `isCross` gets only a dab. */
export function light(
  canvas: PaintContext,
  places: Place[],
  colour: string,
  alpha: number,
  isCross?: (edge: Place) => boolean,
): void {
  const [patches, strokes, { size }] = [new Path2D(), new Path2D(), canvas];
  const share = (cell: Place): number =>
    canvas.patch ? Math.min(0.72, 0.9 / topologyOf(canvas).radius(cell)) : 0.62;
  for (const place of places) {
    if (isCell(place)) addPolygon(patches, cornersOf(canvas, place, share(place)), size * 0.18);
    else if (isCross?.(place))
      addCircle(patches, middleOf(canvas, place), Math.max(3, size * 0.165));
    else addSegment(strokes, ...endsOf(canvas, place));
  }
  draw(canvas, patches, { colour, alpha });
  draw(canvas, strokes, { colour, alpha, width: Math.max(4, size * 0.26) });
}

/** The light under what a step rests on. Its second coat makes it glow on dark paper too. */
export function glow(
  canvas: PaintContext,
  places: Place[],
  isCross?: (edge: Place) => boolean,
): void {
  light(canvas, places, canvas.palette.lit, 1, isCross);
  light(canvas, places, canvas.palette.glow, 0.18, isCross);
}

/** The pale light under what a step concludes. */
export function halo(
  canvas: PaintContext,
  changes: Pick<Change, "at" | "to">[],
  colour: string,
): void {
  const crosses = new Set(changes.filter(({ to }) => to === "cross").map(({ at }) => at));
  const places = changes.map(({ at }) => at);
  light(canvas, places, colour, 0.17, (edge) => crosses.has(edge));
}

export function ring(canvas: PaintContext, place: Spot, colour: string, dashed = false): void {
  const radius = Math.max(
    4,
    canvas.size *
      (place[0] === "dot" ? 0.27 : isCell(place) ? 0.36 * clueScale(canvas, place) : 0.2),
  );
  const dash = (2 * Math.PI * radius) / 20;
  const pen: Pen = dashed
    ? { colour, width: 1.25, dash: [dash, dash] }
    : { colour, width: Math.max(1.5, lineWidth(canvas) * 0.36) };
  circle(canvas, middleOf(canvas, place), radius, pen);
}

/** They lie over the light, but under the clues and marks. */
export function paintGates(canvas: PaintContext, figures: Figure[], colour: string): void {
  const [gates, ink] = [new Marks(canvas), { colour, dashed: true, alpha: 0.7, weight: 0.7 }];
  for (const figure of figures) {
    if (figure.shape === "gate") for (const edge of figure.edges) gates.add(edge, MARK.line, ink);
  }
  gates.paint();
}

/** The sign stands on a dot, or beside a clue, so that it hides no mark. */
function paintClash(
  canvas: PaintContext,
  at: Place,
  before: Figure | undefined,
  colour: string,
): void {
  const dot: Spot | undefined =
    before?.shape === "dot" ? ["dot", before.row, before.col] : undefined;
  const ends = isCell(at) ? [] : topologyOf(canvas).ends(at);
  if (dot && ends.some((end) => String(end) === String(dot)))
    return badge(canvas, middleOf(canvas, dot), "!", colour, 0.8);
  ring(canvas, at, colour);
  badge(
    canvas,
    ends[0] ? middleOf(canvas, ends[0]) : middleOf(canvas, at, -0.28, -0.28),
    "!",
    colour,
    0.7,
  );
}

export function paintFigures(
  canvas: PaintContext,
  figures: Figure[],
  colour: string,
  clashColour = canvas.palette.error,
): void {
  const width = lineWidth(canvas);
  for (const [index, figure] of figures.entries()) {
    if (figure.shape === "dot") {
      const [centre, radius] = [
        middleOf(canvas, ["dot", figure.row, figure.col]),
        Math.max(3, width * 0.95),
      ];
      circle(canvas, centre, radius + 1.5, { colour: canvas.palette.paper });
      circle(canvas, centre, radius, { colour });
    } else if (figure.shape === "clash") {
      paintClash(canvas, figure.at, figures[index - 1], clashColour);
    }
  }
}
