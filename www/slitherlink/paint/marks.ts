// Lines, crosses and shading, gathered into one path for each ink so that large boards stay fast.

import { MARK, slotOf } from "../../board/slots";
import type { Place } from "../../wasm/gridtrace";
import {
  type Easel,
  addSegment,
  dotAt,
  draw,
  eachInView,
  endsOf,
  lineWidth,
  middleOf,
} from "../../board/easel";

export interface Ink {
  colour: string;
  /** For whatever is provisional: it rests on a guess, or belongs to a trial. */
  hollow?: boolean;
  dashed?: boolean;
  alpha?: number;
}

const SMALLEST_CELL_WITH_CROSSES = 6;

export class Marks {
  readonly #paths = new Map<Ink, { lines: Path2D; crosses: Path2D }>();

  constructor(private readonly easel: Easel) {}

  /** `grown` is the share of the mark to draw. A line grows from its first end, or else its last. */
  add(edge: Place, mark: number, ink: Ink, grown = 1, fromFirstEnd = true): void {
    const { easel } = this;
    const paths = this.#paths.get(ink) ?? { lines: new Path2D(), crosses: new Path2D() };
    this.#paths.set(ink, paths);
    if (mark === MARK.line) {
      const ends = endsOf(easel, edge);
      const [from, to] = fromFirstEnd ? ends : [ends[1], ends[0]];
      const tip = { x: from.x + (to.x - from.x) * grown, y: from.y + (to.y - from.y) * grown };
      addSegment(paths.lines, from, tip);
    } else if (mark === MARK.cross && easel.size >= SMALLEST_CELL_WITH_CROSSES) {
      const { x, y } = middleOf(easel, edge);
      const reach = Math.min(6, 1 + easel.size * 0.07) * grown * (ink.hollow ? 1.15 : 1);
      const arms =
        ink.hollow && easel.size >= 20
          ? [
              [-1, -0.55],
              [0.55, 1],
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
    const { easel } = this;
    const width = lineWidth(easel);
    for (const [ink, { lines, crosses }] of this.#paths) {
      draw(easel, crosses, { ...ink, width: Math.max(1, width * 0.27) });
      draw(easel, lines, {
        ...ink,
        width,
        dash: ink.dashed ? [width * 0.3, width * 1.7] : undefined,
      });
    }
    for (const [ink, { lines }] of this.#paths) {
      if (ink.hollow && width >= 3)
        draw(easel, lines, { colour: easel.palette.paper, width: width * 0.36 });
    }
  }
}

export function eachEdge(easel: Easel, visit: (edge: Place, slot: number) => void): void {
  for (const kind of ["h", "v"] as const) {
    eachInView(easel, kind, (edge) => visit(edge, slotOf(easel, edge)));
  }
}

export function cellsWhere(easel: Easel, test: (slot: number) => boolean): Place[] {
  const cells: Place[] = [];
  eachInView(easel, "cell", (cell) => test(slotOf(easel, cell)) && cells.push(cell));
  return cells;
}

export function tint(easel: Easel, cells: Place[], colour: string, alpha: number): void {
  const path = new Path2D();
  for (const [, row, col] of cells) {
    const { x, y } = dotAt(easel, row, col);
    path.rect(x, y, easel.size, easel.size);
  }
  draw(easel, path, { colour, alpha });
}

export function hatch(easel: Easel, cells: Place[], colour: string, alpha: number): void {
  const path = new Path2D();
  const stripes = easel.size < 16 ? 1 : easel.size < 48 ? 3 : 4;
  for (const [, row, col] of cells) {
    for (let stripe = 0.5; stripe < 2 * stripes; stripe++) {
      const [near, far] = [Math.max(0, stripe / stripes - 1), Math.min(1, stripe / stripes)];
      addSegment(path, dotAt(easel, row + far, col + near), dotAt(easel, row + near, col + far));
    }
  }
  draw(easel, path, { colour, alpha, width: 1 });
}

/** Tints what a closed loop surrounds. */
export function tintWithin(
  easel: Easel,
  isLine: (slot: number) => boolean,
  colour: string,
  alpha: number,
): void {
  const path = new Path2D();
  for (let row = 0; row < easel.rows; row++) {
    let entered: number | undefined;
    for (let col = 0; col <= easel.cols; col++) {
      if (!isLine(slotOf(easel, ["v", row, col]))) continue;
      const { x, y } = dotAt(easel, row, col);
      if (entered !== undefined) path.rect(entered, y, x - entered, easel.size);
      entered = entered === undefined ? x : undefined;
    }
  }
  draw(easel, path, { colour, alpha });
}
