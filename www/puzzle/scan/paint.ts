// Paints what was read over the straightened picture, leaving the picture's own marks in view.

import { type Extent, type Viewport, centred } from "../../canvas/camera";
import type { Blank } from "../../canvas/canvas";
import { readPalette } from "../../canvas/palette";
import { type PaintContext, circle, middleOf } from "../../canvas/pens";
import type { Size } from "../../canvas/slots";
import type { BoardSnapshot, Place } from "../../wasm/gridtrace";
import type { Pixels } from "../../wasm/paper/gridtrace";
import type { Proofing } from "../parts/proofing";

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

function ring(canvas: PaintContext, place: Place, colour: string, dash?: [number, number]): void {
  const [at, radius] = [middleOf(canvas, place), canvas.size * (place[0] === "cell" ? 0.5 : 0.28)];
  circle(canvas, at, radius, { colour: palette.paper, width: 5 });
  circle(canvas, at, radius, { colour, width: 2.5, dash });
}

export function paintReading(
  blank: Blank,
  { picture, board, doubts, cursor }: Overlay,
  proofing: Proofing,
): void {
  const { context, width, height } = blank;
  const canvas = { ...viewportOf(board, blank), context, palette };
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, width, height);
  proofing.paint(canvas, board);
  for (const doubt of doubts) ring(canvas, doubt, palette.error, [5, 5]);
  if (cursor) ring(canvas, cursor, palette.ink);
}
