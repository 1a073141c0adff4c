// Paints the regions: their colours, and borders that are enough without those.

import { squares } from "../../../canvas/cells";
import { type Palette, readPalette } from "../../../canvas/palette";
import {
  type PaintContext,
  type Pen,
  addSegment,
  dotAt,
  draw,
  endsOf,
  label,
} from "../../../canvas/pens";
import { clamp, topologyOf } from "../../../canvas/topology";
import type { Scene } from "../../../puzzle/state/scene";
import type { BoardSnapshot, Place } from "../../../wasm/gridtrace";
import { NO_REGION, REGIONS, beside, cellsOf, piecesOf, regionAt } from "../state/board";
import { areLight, fillsOf } from "../state/colours";

const palettes: Partial<Record<Palette["scheme"], Palette>> = {};

export const borderWidth = ({ size }: PaintContext): number =>
  clamp(Math.round(size * 0.17) / 2, 1, 4);

/** The regions' colours, if they have any, and the inks that can be read on those. */
export function lookOf(
  { board, colours = [] }: Scene,
  palette: Palette,
  isColoured = board.quota === 1,
): { fills: string[]; palette: Palette } {
  const isOwn = colours.length === board.rows;
  if (!isOwn && !isColoured) return { fills: [], palette };
  const fills = isOwn ? colours : fillsOf(board, palette.scheme);
  const scheme = areLight(fills) ? "light" : "dark";
  return { fills, palette: { ...(palettes[scheme] ??= readPalette(scheme)), font: palette.font } };
}

export function rimOf({ x, y, rows, size }: PaintContext): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, rows * size, rows * size, Math.min(8, size * 0.14));
  return path;
}

/** The sides of these cells beyond which lies a cell that `isApart`. */
function fenceOf(
  canvas: PaintContext,
  cells: Place[],
  isApart: (cell: Place, other: Place) => boolean,
): Path2D {
  const path = new Path2D();
  for (const cell of cells) {
    const sides = topologyOf(canvas).sides(cell);
    beside(cell).forEach((other, way) => {
      if (sides[way] && isApart(cell, other)) addSegment(path, ...endsOf(canvas, sides[way]));
    });
  }
  return path;
}

/** Once each, and not along the rim. */
export function bordersOf(canvas: PaintContext, board: BoardSnapshot): Path2D {
  const isLater = ([, row, col = 0]: Place, [, down, right = 0]: Place): boolean =>
    down + right > row + col && Math.max(down, right) < board.rows;
  return fenceOf(
    canvas,
    cellsOf(board),
    (cell, other) => isLater(cell, other) && regionAt(board, cell) !== regionAt(board, other),
  );
}

/** A line round a set of cells, which stands out on any colour. */
export function enclose(canvas: PaintContext, cells: Place[], pen: Pen): void {
  const inside = new Set(cells.map(String));
  const path = fenceOf(canvas, cells, (_, other) => !inside.has(String(other)));
  const width = borderWidth(canvas) + 1;
  draw(canvas, path, { colour: canvas.palette.paper, width: width + 2.5 });
  draw(canvas, path, { width, ...pen });
}

export function stripe(canvas: PaintContext, cells: Place[], pen: Pen): void {
  const path = new Path2D();
  for (const [, row, col = 0] of cells) {
    for (const along of [1, 3, 5, 7].map((quarters) => quarters / 4)) {
      const [most, rest] = [Math.min(1, along), Math.max(0, along - 1)];
      addSegment(
        path,
        dotAt(canvas, row + most, col + rest),
        dotAt(canvas, row + rest, col + most),
      );
    }
  }
  draw(canvas, path, { width: Math.max(1, canvas.size * 0.05), ...pen });
}

export function paintFills(canvas: PaintContext, board: BoardSnapshot, fills: string[]): void {
  const { palette, rows } = canvas;
  const [cells, lines] = [cellsOf(board), new Path2D()];
  const within = (region?: string): Place[] => cells.filter((_, at) => board.clues[at] === region);
  draw(canvas, rimOf(canvas), { colour: palette.paper });
  fills.forEach((colour, at) => squares(canvas, within(REGIONS[at]), { colour }));
  squares(canvas, within(NO_REGION), { colour: palette.faint });
  for (let line = 1; line < rows; line++) {
    addSegment(lines, dotAt(canvas, line, 0), dotAt(canvas, line, rows));
    addSegment(lines, dotAt(canvas, 0, line), dotAt(canvas, rows, line));
  }
  draw(canvas, lines, { colour: palette.ink, width: Math.min(1, canvas.size / 16), alpha: 0.24 });
}

/** Borders cannot say which pieces are one region, so each piece bears its letter. */
export function paintBorders(canvas: PaintContext, board: BoardSnapshot): void {
  const { size, palette } = canvas;
  const pen = { colour: palette.ink, width: borderWidth(canvas) };
  draw(canvas, bordersOf(canvas, board), pen);
  for (const cell of size < 18 ? [] : piecesOf(board)) {
    const corner = dotAt(canvas, cell[1] + 0.21, (cell[2] ?? 0) + 0.2);
    label(canvas, regionAt(board, cell), corner, Math.max(7, size * 0.2), palette.ink);
  }
}
