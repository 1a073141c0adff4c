// A board on white paper, and the pages that print in place of the app.

import { centred } from "./camera";
import { readPalette } from "./palette";
import type { PaintContext } from "./pens";
import type { Size } from "./slots";
import { topologyOf } from "./topology";

const SCALE = 2;
/** Some phones refuse a canvas with longer sides. */
const LONGEST_SIDE = 4096;

export interface PrintedPage {
  heading: string;
  caption: string;
  board: HTMLCanvasElement;
}

/** Paints a board with cells of up to `cell` CSS pixels, and a margin of half a cell. */
export function paperCanvas(
  grid: Size,
  cell: number,
  paint: (canvas: PaintContext) => void,
): HTMLCanvasElement {
  const { rows, cols } = topologyOf(grid).extent;
  const size = Math.min(cell, Math.floor(LONGEST_SIDE / SCALE / (Math.max(rows, cols) + 1)));
  const [width, height] = [(cols + 1) * size, (rows + 1) * size];
  const canvas = Object.assign(document.createElement("canvas"), {
    width: width * SCALE,
    height: height * SCALE,
  });
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  context.scale(SCALE, SCALE);
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  const palette = { ...readPalette("light"), paper: "white" };
  paint({ context, palette, ...centred(grid, { width, height }, 1) });
  return canvas;
}

/**
 * For `beforeprint`. The browser takes its picture as soon as that returns, so the pages are built
 * without waiting for a render.
 */
export function addPrintout(pages: PrintedPage[]): void {
  const text = (tag: string, textContent: string): HTMLElement =>
    Object.assign(document.createElement(tag), { textContent });
  const printout = Object.assign(document.createElement("div"), { className: "printout" });
  for (const { heading, caption, board } of pages) {
    const section = printout.appendChild(document.createElement("section"));
    section.append(text("h2", heading), text("p", caption), board);
  }
  document.body.append(printout);
  addEventListener("afterprint", () => printout.remove(), { once: true });
}
