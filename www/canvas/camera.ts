// Where a grid lies on its canvas: how far it is zoomed, and what is in the middle.

import { type ReadonlySignal, computed, signal } from "@preact/signals";
import type { Size } from "./slots";

export interface Point {
  x: number;
  y: number;
}

export interface Extent {
  width: number;
  height: number;
}

/** The grid's top left corner and cell size, and the canvas's extent, all in CSS pixels. */
export interface Viewport extends Point, Size, Extent {
  size: number;
}

const LARGEST_CELL = 150;
const LARGEST_ZOOMED_CELL = 104;
/** The room round the grid: this many cells, and never less than so many pixels. */
const MARGIN = { cells: 0.3, pixels: 16 };

/** A board with more cells along a side than this, and each smaller than this, needs zooming. */
const LARGE = { cells: 10, pixels: 26 };

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

function fittedSize({ rows, cols }: Size, { width, height }: Extent): number {
  const along = (extent: number, cells: number): number =>
    Math.min(extent / (cells + 2 * MARGIN.cells), (extent - 2 * MARGIN.pixels) / cells);
  return clamp(Math.min(along(width, cols), along(height, rows)), 0.1, LARGEST_CELL);
}

/** `middle` is in cells from the top left. The view never leaves the grid by more than a cell. */
export function viewportOf(grid: Size, extent: Extent, wanted = 0, middle?: Point): Viewport {
  const { rows, cols } = grid;
  const ratio = globalThis.devicePixelRatio ?? 1;
  // Whole device pixels keep lines sharp, but would waste too much room on a tiny cell.
  const snap = (value: number): number => Math.floor(value * ratio) / ratio;
  const exact = Math.max(fittedSize(grid, extent), wanted);
  const size = exact >= 8 ? snap(exact) : exact;
  const corner = (length: number, cells: number, at = 0): number => {
    const fits = cells * size + 2 * MARGIN.pixels <= length + 0.5;
    const reach = fits ? 0 : Math.max(0, cells / 2 + 1 - length / size / 2);
    return snap(length / 2 - clamp(at, cells / 2 - reach, cells / 2 + reach) * size);
  };
  const [x, y] = [corner(extent.width, cols, middle?.x), corner(extent.height, rows, middle?.y)];
  return { x, y, size, rows, cols, ...extent };
}

/** What the view asks the camera to show. */
export interface Subject extends Size {
  /** Cells are at least this large, unless the user has zoomed. */
  playable: number;
  /** What the words speak of, in cells. */
  focus?: Point;
}

/** Seeing all of a board is worth more than the last few pixels of its cells. */
function playableSize(subject: Subject, extent: Extent): number {
  const isSmall = Math.max(subject.rows, subject.cols) <= LARGE.cells;
  return isSmall || fittedSize(subject, extent) > 0.85 * subject.playable ? 0 : subject.playable;
}

export class Camera {
  readonly extent = signal<Extent>({ width: 0, height: 0 });
  /** While it is on, a drag moves the board instead of drawing. */
  readonly isPanning = signal(false);
  /** What the user has set, on a grid of that size, and the focus that they have looked away from. */
  readonly #chosen = signal<{ grid: string; size?: number; middle: Point; despite: string }>();

  constructor(private readonly subject: ReadonlySignal<Subject>) {}

  readonly #layout = computed(() => {
    const [subject, extent] = [this.subject.value, this.extent.value];
    const chosen = this.#choice;
    const still = viewportOf(
      subject,
      extent,
      chosen?.size ?? playableSize(subject, extent),
      chosen?.middle,
    );
    const { focus } = subject;
    if (!focus || chosen?.despite === JSON.stringify(focus)) return JSON.stringify(still);
    // The view moves by whole pages, so that it rests, and so that a step always has the same one.
    const page = (at: number, length: number): number => {
      const cells = Math.max(1, Math.floor(length / still.size / 2));
      return (Math.floor(at / cells) + 0.5) * cells;
    };
    const middle = { x: page(focus.x, extent.width), y: page(focus.y, extent.height) };
    const isInView = chosen && this.#shows(still, focus);
    return JSON.stringify(isInView ? still : viewportOf(subject, extent, still.size, middle));
  });

  /** It changes only when one of its numbers does. */
  readonly viewport = computed(() => JSON.parse(this.#layout.value) as Viewport);

  readonly isZoomed = computed(() => {
    const view = this.viewport.value;
    return view.size > fittedSize(view, view);
  });

  /** Whether the user needs a way round the board. */
  readonly isLarge = computed(() => {
    const view = this.viewport.value;
    const hasManyCells = Math.max(view.rows, view.cols) > LARGE.cells;
    return (
      view.width > 0 &&
      (this.isZoomed.value || (hasManyCells && fittedSize(view, view) < LARGE.pixels))
    );
  });

  get #choice(): { size?: number; middle: Point; despite: string } | undefined {
    const { rows, cols } = this.subject.value;
    return this.#chosen.value?.grid === `${rows} ${cols}` ? this.#chosen.value : undefined;
  }

  get #middle(): Point {
    const { x, y, size, width, height } = this.viewport.value;
    return { x: (width / 2 - x) / size, y: (height / 2 - y) / size };
  }

  lookAt(middle: Point, size = this.#choice?.size): void {
    const { rows, cols, focus } = this.subject.value;
    this.#chosen.value = { grid: `${rows} ${cols}`, size, middle, despite: JSON.stringify(focus) };
  }

  /** Stays where the words have led it, once they move on. */
  hold(): void {
    if (this.isZoomed.value) this.lookAt(this.#middle);
  }

  fit(): void {
    this.lookAt(this.#middle, 0);
  }

  /** Zooms about a point of the grid, or the middle of the canvas. */
  zoomBy(factor: number, about = this.#middle): void {
    const [view, middle] = [this.viewport.value, this.#middle];
    const before = Math.max(this.#choice?.size ?? view.size, fittedSize(view, view));
    const size = clamp(before * factor, fittedSize(view, view), LARGEST_ZOOMED_CELL);
    const pull = (axis: "x" | "y"): number =>
      about[axis] + (middle[axis] - about[axis]) * (before / size);
    this.lookAt({ x: pull("x"), y: pull("y") }, size > fittedSize(view, view) ? size : 0);
  }

  panBy(right: number, down: number): void {
    const [{ size }, { x, y }] = [this.viewport.value, this.#middle];
    this.lookAt({ x: x - right / size, y: y - down / size });
  }

  /** Pans just enough to show a cell. */
  reveal(row: number, col: number): void {
    const { x, y, size, width, height } = this.viewport.value;
    const shortfall = (start: number, extent: number): number =>
      Math.max(0, size - start) - Math.max(0, start + 2 * size - extent);
    if (this.isZoomed.value)
      this.panBy(shortfall(x + col * size, width), shortfall(y + row * size, height));
  }

  #shows({ x, y, size, width, height }: Viewport, at: Point): boolean {
    const within = (start: number, length: number): boolean =>
      start > size && start < length - size;
    return within(x + at.x * size, width) && within(y + at.y * size, height);
  }
}
