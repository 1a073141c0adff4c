// What an argument knows of corners and cells, and the routes and fences that it speaks of.

import type { Point } from "../../../canvas/camera";
import {
  type PaintContext,
  addSegment,
  badge,
  circle,
  dotAt,
  draw,
  endsOf,
  label,
} from "../../../canvas/pens";
import { t } from "../../../i18n";
import type { Figure, HalfCells, Place } from "../../../wasm/gridtrace";
import { hatch, tint } from "./marks";

type Shape<Name> = Extract<Figure, { shape: Name }>;

/** By the bits of a corner's possible numbers of lines. */
const COUNT_LABELS = ["!", "0", "1", "≤1", "2", "0/2", "≥1", ""];
const SMALLEST_CELL_WITH_LABELS = 22;
/** How much of a cell beyond the rim is drawn. */
const BEYOND = 0.3;

export function pointAt(canvas: PaintContext, [y, x]: HalfCells): Point {
  const within = (at: number, cells: number): number =>
    Math.max(-BEYOND / 2, Math.min(cells + BEYOND / 2, at / 2));
  return dotAt(canvas, within(y, canvas.rows), within(x, canvas.cols));
}

function paintCount(canvas: PaintContext, figure: Shape<"count">, isFresh: boolean): void {
  const [{ cell, corner, counts }, { size, palette }] = [figure, canvas];
  const [down, right] = [corner >= 2 ? 1 : -1, corner === 1 || corner === 2 ? 1 : -1];
  const { x, y } = dotAt(canvas, (cell[0] + down) / 2, (cell[1] + right) / 2);
  const wedge = new Path2D();
  wedge.moveTo(x, y);
  wedge.arc(x, y, size * 0.44, (corner * Math.PI) / 2, ((corner + 1) * Math.PI) / 2);
  draw(canvas, wedge, { colour: palette.paper });
  draw(canvas, wedge, { colour: palette.accent, alpha: isFresh ? 1 : 0.2 });
  const text = COUNT_LABELS[counts] ?? "";
  const middle = { x: x - right * size * 0.21, y: y - down * size * 0.19 };
  const colour = isFresh ? palette.paper : palette.accent;
  if (size >= SMALLEST_CELL_WITH_LABELS)
    label(canvas, text, middle, size * (0.27 - 0.033 * text.length), colour);
}

interface Shade {
  cell: Place;
  tone: number;
  isFresh: boolean;
}

/** The last shade of each cell. The fresh ones come in one by one as `phase` goes from 0 to 1. */
function shadesOf(known: Figure[], figures: Figure[], phase: number): Map<string, Shade> {
  const shades = (some: Figure[], isFresh: boolean): Shade[] =>
    some
      .filter((figure) => figure.shape === "shade")
      .flatMap(({ cells, tone }) =>
        cells.map(([y, x]): Shade => ({ cell: ["cell", (y - 1) / 2, (x - 1) / 2], tone, isFresh })),
      );
  const fresh = shades(figures, true);
  const all = [...shades(known, false), ...fresh.slice(0, Math.ceil(phase * fresh.length))];
  return new Map(all.map((shade) => [String(shade.cell), shade]));
}

/** Gives the cells that it has shaded. */
export function paintShades(
  canvas: PaintContext,
  known: Figure[],
  figures: Figure[],
  phase: number,
): Set<string> {
  const { context, palette, size, rows, cols } = canvas;
  const shades = shadesOf(known, figures, phase);
  const colours = [palette.soft, palette.accent, palette.guesses[2], palette.guesses[1]];
  const [corner, frame] = [dotAt(canvas, -BEYOND, -BEYOND), new Path2D()];
  frame.rect(corner.x, corner.y, (cols + 2 * BEYOND) * size, (rows + 2 * BEYOND) * size);
  context.save();
  context.clip(frame);
  for (const { cell, tone, isFresh } of shades.values()) {
    const [, row, col] = cell;
    const colour = colours[tone < 2 ? tone : 2 + (tone % 2)] ?? palette.soft;
    tint(canvas, [cell], colour, (isFresh ? 0.28 : 0.1) * (tone === 0 ? 0.6 : 1));
    if (tone === 0) hatch(canvas, [cell], colour, isFresh ? 0.45 : 0.2);
    const isOnBoard = row >= 0 && col >= 0 && row < rows && col < cols;
    if (size < SMALLEST_CELL_WITH_LABELS || !isOnBoard) continue;
    const name = tone < 2 ? t(`shade.${tone}`) : "AB".charAt(tone % 2);
    label(canvas, name, dotAt(canvas, row + 0.2, col + 0.25), Math.max(9, size * 0.2), colour);
  }
  context.restore();
  return new Set(shades.keys());
}

function paintTrip(canvas: PaintContext, { edges }: Shape<"trip">): void {
  const path = new Path2D();
  for (const [kind, row, col] of edges) {
    const [y, x] = [2 * row + 1, 2 * col + 1];
    const before: HalfCells = kind === "h" ? [y - 2, x] : [y, x - 2];
    addSegment(path, pointAt(canvas, before), pointAt(canvas, [y, x]));
  }
  draw(canvas, path, { colour: canvas.palette.good, alpha: 0.5, width: canvas.size * 0.06 });
}

/** A band along the fence, which breaks off at the gaps. */
function paintYard(canvas: PaintContext, { cells, gaps }: Shape<"yard">): void {
  const [sides, open] = [new Map<string, Place>(), new Set(gaps.map(String))];
  for (const [, row, col] of cells) {
    const around: Place[] = [
      ["h", row, col],
      ["h", row + 1, col],
      ["v", row, col],
      ["v", row, col + 1],
    ];
    for (const side of around) if (!sides.delete(String(side))) sides.set(String(side), side);
  }
  const path = new Path2D();
  for (const [key, side] of sides) if (!open.has(key)) addSegment(path, ...endsOf(canvas, side));
  draw(canvas, path, { colour: canvas.palette.good, alpha: 0.38, width: canvas.size * 0.3 });
}

/** An arc that bows to one side, so that it misses the clue or the dot between the two cells. */
function paintPair(canvas: PaintContext, { cells, differ }: Shape<"pair">, isFresh: boolean): void {
  const [from, to] = [pointAt(canvas, cells[0]), pointAt(canvas, cells[1])];
  const isAcrossClue = cells[0][0] === cells[1][0] || cells[0][1] === cells[1][1];
  const bow = isAcrossClue ? 0.2 : 0.09;
  const aside = (share: number, along = 0.5): Point => ({
    x: from.x + along * (to.x - from.x) + share * Math.abs(to.y - from.y),
    y: from.y + along * (to.y - from.y) - share * (to.x - from.x) * Math.sign(to.y - from.y || 1),
  });
  const [path, control, { good }] = [new Path2D(), aside(2 * bow), canvas.palette];
  path.moveTo(from.x, from.y);
  path.quadraticCurveTo(control.x, control.y, to.x, to.y);
  const alpha = isFresh ? 0.8 : 0.35;
  draw(canvas, path, { colour: good, alpha, width: Math.max(1.5, canvas.size * 0.045) });
  for (const end of [from, to]) circle(canvas, end, canvas.size * 0.07, { colour: good, alpha });
  // Halfway past a clue, the sign would hide the mark on its side.
  const sign = isAcrossClue ? aside(0.75 * bow, 0.25) : aside(bow);
  badge(canvas, sign, differ ? "≠" : "=", good, isFresh ? 0.8 : 0.6);
}

/** Those that lie under the clues and marks. */
export function paintGround(canvas: PaintContext, figures: Figure[], isFresh: boolean): void {
  for (const figure of figures) {
    if (figure.shape === "count") paintCount(canvas, figure, isFresh);
    else if (figure.shape === "trip") paintTrip(canvas, figure);
    else if (figure.shape === "yard") paintYard(canvas, figure);
    else if (figure.shape === "pair") paintPair(canvas, figure, isFresh);
  }
}
