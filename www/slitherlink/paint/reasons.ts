// What a step or a hint rests on: the light under its premises, and its figures.

import type { Figure, Place } from "../../wasm/gridtrace";
import {
  type Easel,
  type Pen,
  addSegment,
  badge,
  circle,
  dotAt,
  draw,
  endsOf,
  label,
  lineWidth,
  middleOf,
} from "../../board/easel";
import { Marks, hatch, tint } from "./marks";
import { MARK } from "../../board/slots";

/** By the bits of a corner's possible numbers of lines. */
const CORNER_LABELS = ["!", "0", "1", "≤1", "2", "0/2", "≥1", ""];

/** A highlighter's stroke under cells and edges. */
export function light(easel: Easel, places: Place[], colour: string, alpha: number): void {
  const [cells, edges, { size }] = [new Path2D(), new Path2D(), easel];
  for (const place of places) {
    if (place[0] === "cell") {
      const { x, y } = dotAt(easel, place[1] + 0.17, place[2] + 0.17);
      cells.roundRect(x, y, size * 0.66, size * 0.66, size * 0.16);
    } else addSegment(edges, ...endsOf(easel, place));
  }
  draw(easel, cells, { colour, alpha });
  draw(easel, edges, { colour, alpha, width: Math.max(4, size * 0.26) });
}

export function ring(easel: Easel, place: Place, colour: string, dashed = false): void {
  const radius = Math.max(4, easel.size * (place[0] === "cell" ? 0.36 : 0.2));
  const dash = (2 * Math.PI * radius) / 20;
  const pen: Pen = dashed
    ? { colour, width: 1.25, dash: [dash, dash] }
    : { colour, width: Math.max(1.5, lineWidth(easel) * 0.36) };
  circle(easel, middleOf(easel, place), radius, pen);
}

function paintCorner(easel: Easel, { cell, corner, counts }: Figure & { shape: "corner" }): void {
  const [down, right] = [Number(corner >= 2), Number(corner === 1 || corner === 2)];
  const [row, col, { size, palette }] = [cell[1] + down, cell[2] + right, easel];
  const { x, y } = dotAt(easel, row, col);
  const wedge = new Path2D();
  wedge.moveTo(x, y);
  wedge.arc(x, y, size * 0.42, (corner * Math.PI) / 2, ((corner + 1) * Math.PI) / 2);
  draw(easel, wedge, { colour: palette.accent });
  const middle = dotAt(easel, row + (down ? -0.17 : 0.17), col + (right ? -0.2 : 0.2));
  const text = CORNER_LABELS[counts] ?? "";
  if (size >= 24) label(easel, text, middle, size * (0.26 - 0.035 * text.length), palette.paper);
}

export function paintRegions(easel: Easel, figures: Figure[]): void {
  const { accent, soft } = easel.palette;
  for (const figure of figures) {
    if (figure.shape === "region" && figure.tone === 1) tint(easel, figure.cells, accent, 0.16);
    else if (figure.shape === "region") hatch(easel, figure.cells, soft, 0.55);
  }
}

/** The figures that lie over the light, but under the clues and marks. */
export function paintCornersAndGates(easel: Easel, figures: Figure[], colour: string): void {
  const [gates, ink] = [new Marks(easel), { colour, dashed: true, alpha: 0.45 }];
  for (const figure of figures) {
    if (figure.shape === "corner") paintCorner(easel, figure);
    if (figure.shape === "gate") for (const edge of figure.edges) gates.add(edge, MARK.line, ink);
  }
  gates.paint();
}

export function paintFigures(easel: Easel, figures: Figure[], colour: string): void {
  const width = lineWidth(easel);
  for (const figure of figures) {
    if (figure.shape === "dot") {
      const pen = { colour, width: Math.max(1.5, width * 0.36) };
      circle(easel, dotAt(easel, figure.row, figure.col), Math.max(4, width * 1.5), pen);
    } else if (figure.shape === "clash") {
      const [kind, row, col] = figure.at;
      if (kind === "cell") ring(easel, figure.at, easel.palette.error);
      const at = kind === "cell" ? dotAt(easel, row + 0.2, col + 0.8) : middleOf(easel, figure.at);
      badge(easel, at, "!", easel.palette.error);
    }
  }
}
