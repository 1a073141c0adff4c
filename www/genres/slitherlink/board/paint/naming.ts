// Helps the eye to find the places that the words name: brackets, rings, and row and column numbers.

import {
  type PaintContext,
  addPolygon,
  cornersOf,
  dotAt,
  draw,
  label,
  middleOf,
} from "../../../../canvas/pens";
import { type Size, isCell } from "../../../../canvas/slots";
import { type Point, type Spot, topologyOf } from "../../../../canvas/topology";
import { placesIn } from "../../../../i18n";
import { toldOf, wordsOf } from "../../../../puzzle/present/explanation";
import type { Scene } from "../../../../puzzle/state/scene";
import type { Figure, Message, Place } from "../../../../wasm/gridtrace";
import { ring } from "./reasons";

/** The pixels between two numbers, below which some are left out. */
const ROOM = 17;

/** Two corners of a frame round a cell. A third holds the name of its shade. */
function addBrackets(path: Path2D, { x, y }: Point, size: number): void {
  for (const way of [-size, size]) {
    path.moveTo(x + 0.37 * way, y - 0.08 * way);
    path.arcTo(x + 0.37 * way, y - 0.37 * way, x, y - 0.37 * way, size * 0.12);
    path.lineTo(x + 0.08 * way, y - 0.37 * way);
  }
}

export function spotsIn(board: Size, words: Message[]): Spot[] {
  return placesIn(...words).map(({ at }) => topologyOf(board).named(at));
}

/** Whatever the words name must stand out, if what is `lit` and the `figures` do not see to it. */
export function paintNamed(
  canvas: PaintContext,
  scene: Scene,
  lit: Place[],
  figures: Figure[],
): void {
  const [{ size, palette }, brackets] = [canvas, new Path2D()];
  const has = (shape: Figure["shape"]): boolean => figures.some((each) => each.shape === shape);
  const isShown = {
    dot: has("dot") || has("clash"),
    edge: !scene.area && toldOf(scene)?.marks.length !== 0,
  };
  for (const spot of spotsIn(canvas, wordsOf(scene))) {
    if (spot[0] === "dot" || !isCell(spot)) {
      if (!isShown[spot[0] === "dot" ? "dot" : "edge"]) ring(canvas, spot, palette.accent);
    } else if (lit.some((place) => String(place) === String(spot))) continue;
    else if (canvas.patch) addPolygon(brackets, cornersOf(canvas, spot, 0.78), size * 0.16);
    else addBrackets(brackets, middleOf(canvas, spot), size);
  }
  draw(canvas, brackets, { colour: palette.accent, width: Math.max(1.5, size * 0.045) });
}

/** They stand beyond the rim, or at the canvas's side when the rim is out of view. */
export function paintNumbers(canvas: PaintContext): void {
  const { size, palette, rows, cols, width, height } = canvas;
  const every = [1, 2, 5, 10, 20].find((step) => step * size >= ROOM) ?? 50;
  const room = Math.min(canvas.x, canvas.y) < ROOM ? 0 : size * 0.26;
  const pixels = Math.min(14, Math.max(9.5, room));
  const gap = 0.6 * pixels + Math.min(12, 3 + size * 0.1);
  const [left, top] = [canvas.x - gap - 2, canvas.y - gap].map((at) =>
    Math.max(0.55 * pixels, at),
  ) as [number, number];
  const backing = new Path2D();
  if (canvas.x < 10) backing.rect(0, 0, 14, height);
  if (canvas.y < 10) backing.rect(0, 0, width, 13);
  draw(canvas, backing, { colour: palette.paper, alpha: 0.9 });
  for (let number = every; number <= Math.max(rows, cols); number += every) {
    const { x, y } = dotAt(canvas, number - 0.5, number - 0.5);
    if (number <= cols && x > 14)
      label(canvas, String(number), { x, y: top }, pixels, palette.faint);
    if (number <= rows && y > 13)
      label(canvas, String(number), { x: left, y }, pixels, palette.faint);
  }
}
