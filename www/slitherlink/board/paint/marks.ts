// Lines, crosses and shading, gathered into one path for each ink so that large boards stay fast.

import { MARK, slotOf } from "../../../canvas/slots";
import type { Place } from "../../../wasm/gridtrace";
import {
  type PaintContext,
  addSegment,
  dotAt,
  draw,
  eachInView,
  endsOf,
  lineWidth,
  middleOf,
} from "../../../canvas/pens";

export interface Ink {
  colour: string;
  /** For whatever is provisional: it rests on a guess, or belongs to a trial. */
  hollow?: boolean;
  dashed?: boolean;
  alpha?: number;
  /** For what has receded: the share of the usual width. */
  weight?: number;
  /** For what has just been concluded. */
  bold?: boolean;
}

const SMALLEST_CELL_WITH_CROSSES = 6;

export class Marks {
  readonly #paths = new Map<Ink, { lines: Path2D; crosses: Path2D }>();

  constructor(private readonly canvas: PaintContext) {}

  /** `grown` is the share of the mark to draw. A line grows from its first end, or else its last. */
  add(edge: Place, mark: MARK, ink: Ink, grown = 1, fromFirstEnd = true): void {
    const { canvas } = this;
    const paths = this.#paths.get(ink) ?? { lines: new Path2D(), crosses: new Path2D() };
    this.#paths.set(ink, paths);
    if (mark === MARK.line) {
      const ends = endsOf(canvas, edge);
      const [from, to] = fromFirstEnd ? ends : [ends[1], ends[0]];
      const tip = { x: from.x + (to.x - from.x) * grown, y: from.y + (to.y - from.y) * grown };
      addSegment(paths.lines, from, tip);
    } else if (mark === MARK.cross && canvas.size >= SMALLEST_CELL_WITH_CROSSES) {
      const { x, y } = middleOf(canvas, edge);
      const reach =
        Math.min(8, 1 + canvas.size * 0.065) * grown * (ink.hollow || ink.bold ? 1.25 : 1);
      const arms =
        ink.hollow && canvas.size >= 20
          ? [
              [-1, -0.4],
              [0.4, 1],
            ]
          : [[-1, 1]];
      for (const [start = 0, end = 0] of arms) {
        for (const slope of [reach, -reach]) {
          paths.crosses.moveTo(x + start * reach, y + start * slope);
          paths.crosses.lineTo(x + end * reach, y + end * slope);
        }
      }
    }
  }

  paint(): void {
    const { canvas } = this;
    const width = lineWidth(canvas);
    for (const [ink, { lines, crosses }] of this.#paths) {
      draw(canvas, crosses, {
        ...ink,
        width: Math.max(1, width * (ink.bold ? 0.45 : ink.hollow ? 0.33 : 0.27)),
      });
      draw(canvas, lines, {
        ...ink,
        width: width * (ink.weight ?? (ink.bold ? 1.25 : 1)),
        dash: ink.dashed ? [width * 0.3, width * 1.7] : undefined,
      });
    }
    for (const [ink, { lines }] of this.#paths) {
      if (ink.hollow && width >= 3)
        draw(canvas, lines, { colour: canvas.palette.paper, width: width * 0.36 });
    }
  }
}

export function eachEdge(canvas: PaintContext, visit: (edge: Place, slot: number) => void): void {
  for (const kind of ["h", "v"] as const) {
    eachInView(canvas, kind, (edge) => visit(edge, slotOf(canvas, edge)));
  }
}

export function cellsWhere(canvas: PaintContext, test: (slot: number) => boolean): Place[] {
  const cells: Place[] = [];
  eachInView(canvas, "cell", (cell) => test(slotOf(canvas, cell)) && cells.push(cell));
  return cells;
}

export function tint(canvas: PaintContext, cells: Place[], colour: string, alpha: number): void {
  const path = new Path2D();
  for (const [, row, col] of cells) {
    const { x, y } = dotAt(canvas, row, col);
    path.rect(x, y, canvas.size, canvas.size);
  }
  draw(canvas, path, { colour, alpha });
}

export function hatch(canvas: PaintContext, cells: Place[], colour: string, alpha: number): void {
  const path = new Path2D();
  const stripes = canvas.size < 16 ? 1 : canvas.size < 48 ? 3 : 4;
  for (const [, row, col] of cells) {
    for (let stripe = 0.5; stripe < 2 * stripes; stripe++) {
      const [near, far] = [Math.max(0, stripe / stripes - 1), Math.min(1, stripe / stripes)];
      addSegment(path, dotAt(canvas, row + far, col + near), dotAt(canvas, row + near, col + far));
    }
  }
  draw(canvas, path, { colour, alpha, width: 1 });
}

/** Tints what a closed loop surrounds. */
export function tintWithin(
  canvas: PaintContext,
  isLine: (slot: number) => boolean,
  colour: string,
  alpha: number,
): void {
  const path = new Path2D();
  for (let row = 0; row < canvas.rows; row++) {
    let entered: number | undefined;
    for (let col = 0; col <= canvas.cols; col++) {
      if (!isLine(slotOf(canvas, ["v", row, col]))) continue;
      const { x, y } = dotAt(canvas, row, col);
      if (entered !== undefined) path.rect(entered, y, x - entered, canvas.size);
      entered = entered === undefined ? x : undefined;
    }
  }
  draw(canvas, path, { colour, alpha });
}
