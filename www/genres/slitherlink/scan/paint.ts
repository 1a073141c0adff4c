// Paints what was read over the straightened picture, leaving the picture's own digits in view.

import { type Extent, type Viewport, centred } from "../../../canvas/camera";
import type { Blank } from "../../../canvas/canvas";
import { readPalette } from "../../../canvas/palette";
import {
  type PaintContext,
  addSegment,
  circle,
  dotAt,
  draw,
  eachInView,
  endsOf,
  label,
  middleOf,
} from "../../../canvas/pens";
import { MARK, type Size, markOf, slotOf } from "../../../canvas/slots";
import type { BoardSnapshot, Place } from "../../../wasm/gridtrace";
import type { Pixels } from "../../../wasm/paper/gridtrace";

interface Overlay {
  picture: HTMLCanvasElement;
  board: BoardSnapshot;
  doubts: Place[];
  cursor?: Place;
}

/** The picture keeps its own colours in either theme, so what lies on it does too. */
const palette = readPalette("light");

export function canvasOf({ width, height, data }: Pixels): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(data, width, height), 0, 0);
  return canvas;
}

/** The board in a box that leaves it a margin of half a cell. */
export const viewportOf = (board: Size, { width, height }: Extent): Viewport =>
  centred(board, { width, height }, 1);

function paintMarks(canvas: PaintContext, board: BoardSnapshot): void {
  const [path, arm] = [new Path2D(), canvas.size * 0.09];
  const add = (edge: Place): void => {
    const [mark, { x, y }] = [markOf(board.slots[slotOf(board, edge)]), middleOf(canvas, edge)];
    if (mark === MARK.line) addSegment(path, ...endsOf(canvas, edge));
    if (mark !== MARK.cross) return;
    for (const rise of [-arm, arm])
      addSegment(path, { x: x - arm, y: y - rise }, { x: x + arm, y: y + rise });
  };
  eachInView(canvas, "edge", add);
  const width = Math.max(1.5, canvas.size * 0.05);
  draw(canvas, path, { colour: palette.paper, width: width + 2 });
  draw(canvas, path, { colour: palette.accent, width });
}

function paintClues(canvas: PaintContext, board: BoardSnapshot): void {
  const radius = Math.min(11, canvas.size * 0.22);
  eachInView(canvas, "cell", (cell) => {
    const clue = board.clues[slotOf(board, cell)] ?? ".";
    if (clue === ".") return;
    const at = dotAt(canvas, cell[1] + 0.74, (cell[2] ?? 0) + 0.76);
    circle(canvas, at, radius, { colour: palette.accent });
    label(canvas, clue, at, radius * 1.6, palette.paper);
  });
}

function ring(canvas: PaintContext, place: Place, colour: string, dash?: [number, number]): void {
  const [at, radius] = [middleOf(canvas, place), canvas.size * (place[0] === "cell" ? 0.5 : 0.28)];
  circle(canvas, at, radius, { colour: palette.paper, width: 5 });
  circle(canvas, at, radius, { colour, width: 2.5, dash });
}

export function paintReading(blank: Blank, { picture, board, doubts, cursor }: Overlay): void {
  const { context, width, height } = blank;
  const canvas = { ...viewportOf(board, blank), context, palette };
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, width, height);
  for (const doubt of doubts) ring(canvas, doubt, palette.error, [5, 5]);
  if (cursor) ring(canvas, cursor, palette.ink);
  paintMarks(canvas, board);
  paintClues(canvas, board);
}
