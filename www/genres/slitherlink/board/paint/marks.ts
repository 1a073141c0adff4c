// Lines, crosses and shading, gathered into one path for each ink so that large boards stay fast.

import { MARK, slotOf } from "../../../../canvas/slots";
import { type Point, between } from "../../../../canvas/topology";
import type { Place } from "../../../../wasm/gridtrace";
import {
  type PaintContext,
  addPolygon,
  addSegment,
  cornersOf,
  draw,
  eachInView,
  endsOf,
  lineWidth,
  middleOf,
} from "../../../../canvas/pens";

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
      if (!fromFirstEnd) ends.reverse();
      addSegment(paths.lines, ends[0], between(ends[0], ends[1], grown));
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
  eachInView(canvas, "edge", (edge) => visit(edge, slotOf(canvas, edge)));
}

export function cellsWhere(canvas: PaintContext, test: (slot: number) => boolean): Place[] {
  const cells: Place[] = [];
  eachInView(canvas, "cell", (cell) => test(slotOf(canvas, cell)) && cells.push(cell));
  return cells;
}

export function tint(canvas: PaintContext, cells: Place[], colour: string, alpha: number): void {
  const path = new Path2D();
  for (const cell of cells) addPolygon(path, cornersOf(canvas, cell));
  draw(canvas, path, { colour, alpha });
}

/** Stripes that rise to the right, and run on from cell to cell. */
export function hatch(canvas: PaintContext, cells: Place[], colour: string, alpha: number): void {
  const [path, { size }] = [new Path2D(), canvas];
  const gap = size / (size < 16 ? 1 : size < 48 ? 3 : 4);
  const stripeAt = ({ x, y }: Point): number => (x - canvas.x + y - canvas.y) / gap + 0.5;
  for (const cell of cells) {
    const corners = cornersOf(canvas, cell);
    const entered: Record<number, Point | undefined> = {};
    corners.forEach((from, index) => {
      const to = corners.at(index - 1) ?? from;
      const [start, end] = [stripeAt(from), stripeAt(to)];
      for (let stripe = Math.ceil(Math.min(start, end)); stripe < Math.max(start, end); stripe++) {
        const [other, point] = [
          entered[stripe],
          between(from, to, (stripe - start) / (end - start)),
        ];
        if (other) addSegment(path, other, point);
        entered[stripe] = other ? undefined : point;
      }
    });
  }
  draw(canvas, path, { colour, alpha, width: 1 });
}
