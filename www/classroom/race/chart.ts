// Work against size, on a log scale. A lane has a shape as well as a colour.

import type { Point } from "../../canvas/geometry";
import { type Palette, typeScale } from "../../canvas/palette";
import { type PaintContext, addCircle, addSegment, draw, useFont } from "../../canvas/pens";
import { formatNumber } from "../../i18n";
import { type Growth, type Measure, medianOf } from "./growth";
import type { Entrant } from "./track";

const TYPE = 13;
const FEWEST_DECADES = 3;
/** Zero has no logarithm, so it gets a line of its own, this many decades under one. */
const ZERO = -0.6;

/** As race.css has them. */
export const colourOf = ({ accent, guesses }: Palette, lane: number): string =>
  [accent, guesses[0], guesses[2]][lane] ?? accent;

/** A disc, a square and a triangle. */
function marker(lane: number, { x, y }: Point, radius: number): Path2D {
  const path = new Path2D();
  if (lane === 0) addCircle(path, { x, y }, radius);
  else if (lane === 1) path.rect(x - radius * 0.9, y - radius * 0.9, radius * 1.8, radius * 1.8);
  else {
    addSegment(path, { x: x - radius * 1.15, y: y + radius * 0.8 }, { x, y: y - radius * 1.2 });
    path.lineTo(x + radius * 1.15, y + radius * 0.8);
    path.closePath();
  }
  return path;
}

export interface Chart {
  growth: Growth;
  lanes: Entrant[];
  measure: Measure;
}

interface Figure {
  size: number;
  work: number;
  isSolved: boolean;
}

function figuresOf({ growth, lanes, measure }: Chart): Figure[][] {
  return lanes.map((lane) =>
    growth.columnsOf(lane).map((column) => {
      const sample = medianOf(column, measure);
      return { size: column.size, work: sample[measure], isSolved: sample.outcome === "solved" };
    }),
  );
}

export function paintChart(canvas: PaintContext, chart: Chart): void {
  const [{ sizes }, lanes] = [chart.growth.track, figuresOf(chart)];
  const { context, palette, width, height } = canvas;
  const type = TYPE * typeScale.value;
  const most = Math.max(1, ...lanes.flat().map(({ work }) => work));
  const decades = Math.max(FEWEST_DECADES, Math.ceil(Math.log10(most)));
  const lines = Array.from({ length: decades + 1 }, (_, power) => 10 ** power);
  if (lanes.flat().some(({ work }) => work === 0)) lines.unshift(0);
  useFont(canvas, type, 500);
  const left = context.measureText(formatNumber(10 ** decades)).width + type;
  const [right, top, bottom] = [width - type, type, height - 2.2 * type];
  const [smallest = 0, largest = 1, floor] = [sizes[0], sizes.at(-1), lines[0] ? 0 : ZERO];
  const pointAt = (size: number, work: number): Point => ({
    x: left + type + ((right - left - type) * (size - smallest)) / (largest - smallest),
    y: bottom - ((bottom - top) * (Math.max(ZERO, Math.log10(work)) - floor)) / (decades - floor),
  });

  const rules = new Path2D();
  context.fillStyle = palette.soft;
  const every = Math.ceil((sizes.length * 2.2 * type) / (right - left));
  for (const size of sizes.filter((_, index) => index % every === 0))
    context.fillText(String(size), pointAt(size, 1).x, height - type * 0.4);
  context.textAlign = "right";
  for (const work of lines) {
    const { y } = pointAt(0, work);
    context.fillText(formatNumber(work), left - type / 2, y + type * 0.36);
    addSegment(rules, { x: left, y }, { x: width, y });
  }
  draw(canvas, rules, { colour: palette.rule, width: 1 });

  for (const [lane, figures] of lanes.entries()) {
    const [line, colour] = [new Path2D(), colourOf(palette, lane)];
    const points = figures.map(({ size, work, isSolved }) => ({
      ...pointAt(size, work),
      isSolved,
    }));
    for (const [at, { x, y }] of points.entries()) line[at > 0 ? "lineTo" : "moveTo"](x, y);
    draw(canvas, line, { colour, width: type / 7 });
    for (const point of points) {
      const shape = marker(lane, point, type * (width < 500 ? 0.22 : 0.33));
      draw(canvas, shape, { colour: point.isSolved ? colour : palette.paper });
      draw(canvas, shape, { colour, width: type / 8 });
    }
  }
}
