// What an argument knows of corners and cells, and the routes and fences that it speaks of.

import type { Point } from "../../../../canvas/geometry";
import {
  type PaintContext,
  addPolygon,
  addSegment,
  badge,
  circle,
  cornersOf,
  draw,
  endsOf,
  label,
  middleOf,
} from "../../../../canvas/pens";
import { slotOf } from "../../../../canvas/slots";
import { between, distance, isOnBoard, topologyOf } from "../../../../canvas/topology";
import { t } from "../../../../i18n";
import type { BoardSnapshot, Figure, HalfCells, Place } from "../../../../wasm/gridtrace";
import { BOTH_OR_NEITHER } from "../../scene/legend";
import { hatch, tint } from "./marks";

type Shape<Name> = Extract<Figure, { shape: Name }>;

type IsClear = (cell: Place) => boolean;

/** By the bits of a corner's possible numbers of lines. */
const COUNT_LABELS = ["!", "0", "1", "≤1", "2", "", "≥1", ""];
const SMALLEST_CELL_WITH_LABELS = 22;

const cellAt = (canvas: PaintContext, at: HalfCells): Place =>
  topologyOf(canvas).named(at) as Place;

export function pointAt(canvas: PaintContext, at: HalfCells): Point {
  return middleOf(canvas, topologyOf(canvas).named(at));
}

function paintCount(canvas: PaintContext, figure: Shape<"count">, isFresh: boolean): void {
  const [{ cell, corner, counts }, { size, palette }] = [figure, canvas];
  const corners = cornersOf(canvas, cellAt(canvas, cell));
  const [last, tip, next] = [-1, 0, 1].map((by) => corners.at((corner + by) % corners.length));
  if (!last || !tip || !next) return;
  if (counts === BOTH_OR_NEITHER) {
    // A bracket along the two edges, which go together.
    const [bracket, inner] = [new Path2D(), cornersOf(canvas, cellAt(canvas, cell), 0.76)];
    const at = (by: number): Point => inner.at((corner + by) % inner.length) ?? tip;
    for (const by of [-1, 1]) addSegment(bracket, at(0), between(at(0), at(by), 0.7));
    return draw(canvas, bracket, {
      colour: palette.good,
      alpha: isFresh ? 1 : 0.35,
      width: size * 0.07,
    });
  }
  const toward = ({ x, y }: Point): number => Math.atan2(y - tip.y, x - tip.x);
  const [start, turn] = [toward(next), (toward(last) - toward(next) + 2 * Math.PI) % (2 * Math.PI)];
  const radius = 0.39 * Math.min(size, 1.25 * Math.min(distance(tip, last), distance(tip, next)));
  const wedge = new Path2D();
  wedge.moveTo(tip.x, tip.y);
  wedge.arc(tip.x, tip.y, radius, start, start + turn);
  draw(canvas, wedge, { colour: palette.paper });
  draw(canvas, wedge, { colour: palette.accent, alpha: isFresh ? 1 : 0.2 });
  const text = COUNT_LABELS[counts] ?? "";
  const [bearing, out] = [start + turn / 2, radius * (0.8 - 0.1 * turn)];
  const middle = { x: tip.x + out * Math.cos(bearing), y: tip.y + out * Math.sin(bearing) };
  const colour = isFresh ? palette.paper : palette.accent;
  if (size < SMALLEST_CELL_WITH_LABELS) return;
  // A sharp corner is too narrow to be the ground for pale writing.
  if (isFresh && turn < 1.5) circle(canvas, middle, size * 0.18, { colour: palette.accent });
  label(canvas, text, middle, size * (0.27 - 0.033 * text.length), colour);
}

interface Shade {
  cell: Place;
  tone: number;
  isFresh: boolean;
}

/** The last shade of each cell. The fresh ones come in one by one as `phase` goes from 0 to 1. */
function shadesOf(
  canvas: PaintContext,
  known: Figure[],
  figures: Figure[],
  phase: number,
): Map<string, Shade> {
  const shades = (some: Figure[], isFresh: boolean): Shade[] =>
    some
      .filter((figure) => figure.shape === "shade")
      .flatMap(({ cells, tone }) =>
        cells.map((at): Shade => ({ cell: cellAt(canvas, at), tone, isFresh })),
      );
  // Letters mean nothing once another pair is in use.
  const letters = Math.max(...shades(figures, true).map(({ tone }) => tone >> 1));
  const fresh = shades(figures, true).filter(({ tone }) => tone < 2 || tone >> 1 === letters);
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
  const { palette, size } = canvas;
  const shades = shadesOf(canvas, known, figures, phase);
  const colours = [palette.soft, palette.accent, palette.guesses[2], palette.guesses[1]];
  for (const { cell, tone, isFresh } of shades.values()) {
    const colour = colours[tone < 2 ? tone : 2 + (tone % 2)] ?? palette.soft;
    tint(canvas, [cell], colour, (isFresh ? 0.28 : 0.1) * (tone === 0 ? 0.6 : 1));
    if (tone === 0) hatch(canvas, [cell], colour, isFresh ? 0.45 : 0.2);
    if (size < SMALLEST_CELL_WITH_LABELS || !isOnBoard(canvas, cell)) continue;
    const name = tone < 2 ? t(`shade.${tone}`) : "AB".charAt(tone % 2);
    const above = -Math.min(0.42, 0.9 * topologyOf(canvas).radius(cell));
    const at = canvas.patch ? middleOf(canvas, cell, above) : middleOf(canvas, cell, -0.3, -0.25);
    label(canvas, name, at, Math.max(9, size * 0.2), colour);
  }
  return new Set(shades.keys());
}

/** It runs through the middle of each cell, but stops short of a clue and of the canvas's side. */
function paintTrip(canvas: PaintContext, { edges }: Shape<"trip">, isClear: IsClear): void {
  const path = new Path2D();
  for (const edge of edges) {
    const middle = middleOf(canvas, edge);
    for (const cell of topologyOf(canvas).flanks(edge))
      addSegment(path, middle, between(middle, middleOf(canvas, cell), isClear(cell) ? 1 : 0.55));
  }
  draw(canvas, path, { colour: canvas.palette.good, alpha: 0.6, width: canvas.size * 0.06 });
}

/** A band within the fence, where it cannot be taken for a line. It breaks off at the gaps. */
function paintYard(canvas: PaintContext, { cells, gaps }: Shape<"yard">): void {
  const [sides, open] = [new Map<string, Place>(), new Set(gaps.map(String))];
  for (const side of cells.flatMap((cell) => topologyOf(canvas).sides(cell)))
    if (!sides.delete(String(side))) sides.set(String(side), side);
  const path = new Path2D();
  for (const [key, side] of sides) if (!open.has(key)) addSegment(path, ...endsOf(canvas, side));
  const within = new Path2D();
  for (const cell of cells) addPolygon(within, cornersOf(canvas, cell));
  draw(canvas, within, { colour: canvas.palette.good, alpha: 0.1 });
  canvas.context.save();
  canvas.context.clip(within);
  draw(canvas, path, { colour: canvas.palette.good, alpha: 0.4, width: canvas.size * 0.28 });
  canvas.context.restore();
}

/** An arc that bows to one side, so that it misses the clue or the dot between the two cells. */
function paintPair(canvas: PaintContext, { cells, differ }: Shape<"pair">, isFresh: boolean): void {
  const [one, other] = [pointAt(canvas, cells[0]), pointAt(canvas, cells[1])];
  // The same two cells get the same arc, whichever is named first.
  const [from, to] = (one.y - other.y || one.x - other.x) < 0 ? [one, other] : [other, one];
  const isAcrossClue = distance(from, to) > 1.5 * canvas.size || from.x === to.x || from.y === to.y;
  const bow = isAcrossClue ? 0.2 : 0.09;
  const aside = (share: number, along = 0.5): Point => ({
    x: from.x + along * (to.x - from.x) + share * Math.abs(to.y - from.y),
    y: from.y + along * (to.y - from.y) - share * (to.x - from.x) * Math.sign(to.y - from.y || 1),
  });
  const [path, control, { good }] = [new Path2D(), aside(2 * bow), canvas.palette];
  // It stops short of the cells' middles, where clues stand.
  const short = (end: Point): Point =>
    between(end, control, (0.28 * canvas.size) / distance(end, control));
  const [start, finish] = [short(from), short(to)];
  path.moveTo(start.x, start.y);
  path.quadraticCurveTo(control.x, control.y, finish.x, finish.y);
  const alpha = isFresh ? 0.8 : 0.35;
  draw(canvas, path, { colour: good, alpha, width: Math.max(1.5, canvas.size * 0.045) });
  for (const end of [start, finish])
    circle(canvas, end, canvas.size * 0.05, { colour: good, alpha });
  // Halfway, the sign would hide the mark on a clue's side, or the dot at which two cells match.
  const sign = isAcrossClue || !differ ? aside(0.75 * bow, isAcrossClue ? 0.25 : 0.8) : aside(bow);
  badge(canvas, sign, differ ? "≠" : "=", good, isFresh ? 0.8 : 0.6);
}

/** Those that lie under the clues and marks. */
export function paintGround(
  canvas: PaintContext,
  { clues }: BoardSnapshot,
  figures: Figure[],
  isFresh: boolean,
): void {
  const isClear: IsClear = (cell) => isOnBoard(canvas, cell) && clues[slotOf(canvas, cell)] === ".";
  for (const figure of figures) {
    if (figure.shape === "count") paintCount(canvas, figure, isFresh);
    else if (figure.shape === "trip") paintTrip(canvas, figure, isClear);
    else if (figure.shape === "yard") paintYard(canvas, figure);
    else if (figure.shape === "pair") paintPair(canvas, figure, isFresh);
  }
}
