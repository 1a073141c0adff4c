// A grid on a canvas: where it lies, and how far it is zoomed and panned.

import { Emitter } from "../ui/emitter";
import { LiveCanvas } from "./canvas";
import type { Palette } from "./palette";
import type { Size } from "./slots";

export interface Point {
  x: number;
  y: number;
}

/** The grid's top left corner and cell size, and the canvas's extent, all in CSS pixels. */
export interface Viewport extends Point, Size {
  size: number;
  width: number;
  height: number;
}

export type Painter = (
  context: CanvasRenderingContext2D,
  viewport: Viewport,
  palette: Palette,
) => boolean | void;

const LARGEST_CELL = 104;
/** The room round the grid: this many cells, and never less than so many pixels. */
const MARGIN = { cells: 0.3, pixels: 10 };

export class Surface {
  /** Gives true while it is animating and wants another frame. */
  painter: Painter = () => {};
  viewport: Viewport = { x: 0, y: 0, size: 1, rows: 1, cols: 1, width: 0, height: 0 };
  readonly moved = new Emitter();
  readonly #canvas: LiveCanvas;
  #zoom = 1;
  /** The point of the grid, in cells from its middle, that lies in the middle of the canvas. */
  #focus: Point = { x: 0, y: 0 };

  constructor(
    readonly element: HTMLCanvasElement,
    lifetime: AbortSignal,
  ) {
    const paint = (context: CanvasRenderingContext2D): boolean | void =>
      this.painter(context, this.viewport, this.#canvas.palette);
    this.#canvas = new LiveCanvas(element, paint, lifetime, () => this.#place());
  }

  get isZoomed(): boolean {
    return this.#zoom > 1;
  }

  redraw(): void {
    this.#canvas.redraw();
  }

  setGrid({ rows, cols }: Size): void {
    if (rows === this.viewport.rows && cols === this.viewport.cols && this.viewport.width) return;
    this.viewport = { ...this.viewport, rows, cols };
    this.element.parentElement?.style.setProperty("--shape", String((cols + 0.6) / (rows + 0.6)));
    this.#canvas.measure();
    this.fit();
  }

  fit(): void {
    this.#zoom = 1;
    this.#place();
  }

  /** From a pointer's position to cells from the grid's top left corner. */
  toGrid({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top } = this.element.getBoundingClientRect();
    const { x, y, size } = this.viewport;
    return { x: (clientX - left - x) / size, y: (clientY - top - y) / size };
  }

  /** Zooms about a point of the grid, or the middle of the canvas. */
  zoomBy(factor: number, about?: Point): void {
    const before = this.#zoom;
    this.#zoom = Math.max(1, Math.min(before * factor, LARGEST_CELL / this.#fittedSize()));
    if (about) {
      const pull = 1 - before / this.#zoom;
      this.#focus.x += (about.x - this.viewport.cols / 2 - this.#focus.x) * pull;
      this.#focus.y += (about.y - this.viewport.rows / 2 - this.#focus.y) * pull;
    }
    this.#place();
  }

  panBy(right: number, down: number): void {
    this.#focus.x -= right / this.viewport.size;
    this.#focus.y -= down / this.viewport.size;
    this.#place();
  }

  /** Pans just enough to show a cell. */
  reveal(row: number, col: number): void {
    const { x, y, size, width, height } = this.viewport;
    const shortfall = (start: number, extent: number): number =>
      Math.max(0, size - start) - Math.max(0, start + 2 * size - extent);
    if (this.isZoomed)
      this.panBy(shortfall(x + col * size, width), shortfall(y + row * size, height));
  }

  #fittedSize(): number {
    const { rows, cols } = this.viewport;
    const along = (extent: number, cells: number): number =>
      Math.min(extent / (cells + 2 * MARGIN.cells), (extent - 2 * MARGIN.pixels) / cells);
    const { width, height } = this.#canvas;
    return Math.max(0.1, Math.min(LARGEST_CELL, along(width, cols), along(height, rows)));
  }

  #place(): void {
    const { width, height } = this.#canvas;
    const { rows, cols } = this.viewport;
    // Whole device pixels keep lines sharp, but would waste too much room on a tiny cell.
    const snap = (value: number): number => Math.floor(value * devicePixelRatio) / devicePixelRatio;
    const exact = this.#fittedSize() * this.#zoom;
    const size = exact >= 8 ? snap(exact) : exact;
    const corner = (axis: "x" | "y", extent: number, cells: number): number => {
      const reach = this.isZoomed ? Math.max(0, cells / 2 + 1 - extent / size / 2) : 0;
      this.#focus[axis] = Math.max(-reach, Math.min(reach, this.#focus[axis]));
      return snap(extent / 2 - (cells / 2 + this.#focus[axis]) * size);
    };
    const [x, y] = [corner("x", width, cols), corner("y", height, rows)];
    this.viewport = { x, y, size, rows, cols, width, height };
    this.element.dataset.grid = `${x} ${y} ${size}`;
    this.moved.emit();
    this.redraw();
  }
}
