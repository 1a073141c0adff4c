// Where a grid lies on its canvas: how far it is zoomed, and what is in the middle.

import { type ReadonlySignal, computed, effect, signal } from "@preact/signals";
import type { Place } from "../wasm/gridtrace";
import type { Size } from "./slots";
import { type Point, clamp, topologyOf } from "./topology";

export type { Point };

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
const MARGINS = { roomy: { cells: 0.4, pixels: 18 }, tight: { cells: 0.1, pixels: 12 } };
/** A tap on cells that are too small to aim at makes them this large. */
const AIMED_CELL = 36;
/** A close-up makes cells this large at most, and is not worth a smaller gain than this. */
const CLOSE_UP = { cell: 56, gain: 1.2 };

/** A `tight` grid gives up its margin, for a finger's sake. */
type Grid = Size & { margin?: keyof typeof MARGINS };

/** A board with more cells along a side than this, and each smaller than this, needs zooming. */
const LARGE = { cells: 10, pixels: 26 };

const longerSide = (grid: Size): number => {
  const { rows, cols } = topologyOf(grid).extent;
  return Math.max(rows, cols);
};

const nameOf = ({ rows, cols, patch }: Size): string => `${rows} ${cols} ${patch}`;

function fittedSize(grid: Grid, { width, height }: Extent): number {
  const [{ rows, cols }, margin] = [topologyOf(grid).extent, MARGINS[grid.margin ?? "roomy"]];
  const along = (extent: number, cells: number): number =>
    Math.min(extent / (cells + 2 * margin.cells), (extent - 2 * margin.pixels) / cells);
  return clamp(Math.min(along(width, cols), along(height, rows)), 0.1, LARGEST_CELL);
}

/** `middle` is in cells from the top left. The view never leaves the grid by more than a cell. */
export function viewportOf(grid: Grid, extent: Extent, wanted = 0, middle?: Point): Viewport {
  const { rows, cols } = topologyOf(grid).extent;
  const ratio = globalThis.devicePixelRatio ?? 1;
  // Whole device pixels keep lines sharp, but would waste too much room on a tiny cell.
  const snap = (value: number): number => Math.floor(value * ratio) / ratio;
  const exact = Math.max(fittedSize(grid, extent), wanted);
  const size = exact >= 8 ? snap(exact) : exact;
  const corner = (length: number, cells: number, at = 0): number => {
    const fits = cells * size + 2 * MARGINS[grid.margin ?? "roomy"].pixels <= length + 0.5;
    const reach = fits ? 0 : Math.max(0, cells / 2 + 1 - length / size / 2);
    return snap(length / 2 - clamp(at, cells / 2 - reach, cells / 2 + reach) * size);
  };
  const [x, y] = [corner(extent.width, cols, middle?.x), corner(extent.height, rows, middle?.y)];
  return { x, y, size, rows: grid.rows, cols: grid.cols, patch: grid.patch, ...extent };
}

/** All of a board in the middle of a canvas, with `margin` cells to spare in each direction. */
export function centred(grid: Size, extent: Extent, margin: number, largest = Infinity): Viewport {
  const [{ rows, cols }, { width, height }] = [topologyOf(grid).extent, extent];
  const size = Math.min(largest, width / (cols + margin), height / (rows + margin));
  const [x, y] = [Math.round((width - cols * size) / 2), Math.round((height - rows * size) / 2)];
  return { x, y, size, rows: grid.rows, cols: grid.cols, patch: grid.patch, width, height };
}

/** What the view asks the camera to show. */
export interface Subject extends Grid {
  /** Cells are at least this large, unless the user has zoomed. */
  playable: number;
  /** What the words speak of, in cells. */
  focus?: Point;
  /** How much must be in view round that, in cells. */
  span?: Extent;
  /** Whether that is worth a close-up for now. */
  isStudied?: boolean;
}

/** Seeing all of a board is worth more than the last few pixels of its cells. */
function playableSize(subject: Subject, extent: Extent): number {
  const isSmall = longerSide(subject) <= LARGE.cells;
  return isSmall || fittedSize(subject, extent) > 0.85 * subject.playable ? 0 : subject.playable;
}

/** What the user has set, on a grid of that size, and the focus that they have looked away from. */
export interface Choice {
  grid: string;
  size?: number;
  middle: Point;
  despite?: string;
}

export class Camera {
  readonly extent = signal<Extent>({ width: 0, height: 0 });
  /** While it is on, a drag moves the board instead of drawing. A tap does what it always does. */
  readonly isPanning = signal(false);
  readonly chosen = signal<Choice>();

  constructor(private readonly subject: ReadonlySignal<Subject>) {
    // Panning ends with the board that it was turned on for, or once all of that is in view.
    let panned: string | undefined;
    effect(() => {
      if (!this.isPanning.value) return void (panned = undefined);
      panned ??= nameOf(subject.value);
      if (!this.isZoomed.value || panned !== nameOf(subject.value)) this.isPanning.value = false;
    });
  }

  /** The view when no words lead it. */
  readonly #still = computed(() => {
    const [subject, extent, chosen] = [this.subject.value, this.extent.value, this.#choice];
    const size = chosen?.size ?? playableSize(subject, extent);
    return viewportOf(subject, extent, size, chosen?.middle);
  });

  /** A close-up of a board that is in view whole ends by itself, so it does not count as a zoom. */
  readonly #mayCloseUp = computed(
    () => Boolean(this.subject.value.isStudied) && this.#still.value.size <= this.#fitted.value,
  );

  readonly #layout = computed(() => {
    const [subject, extent] = [this.subject.value, this.extent.value];
    const [chosen, still] = [this.#choice, this.#still.value];
    const { focus, span } = subject;
    if (!focus || chosen?.despite === JSON.stringify(focus)) return JSON.stringify(still);
    if (span) {
      const whole = fittedSize({ rows: span.height + 1, cols: span.width + 1 }, extent);
      const close = this.#mayCloseUp.value ? Math.min(CLOSE_UP.cell, whole) : 0;
      const size = close > CLOSE_UP.gain * still.size ? close : Math.min(still.size, whole);
      return JSON.stringify(viewportOf(subject, extent, size, focus));
    }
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

  readonly #fitted = computed(() => fittedSize(this.subject.value, this.extent.value));

  readonly isZoomed = computed(
    () => !this.#mayCloseUp.value && this.viewport.value.size > this.#fitted.value,
  );

  /** Whether the user needs a way round the board. */
  readonly isLarge = computed(() => {
    const view = this.viewport.value;
    const hasManyCells = longerSide(view) > LARGE.cells;
    return (
      view.width > 0 && (this.isZoomed.value || (hasManyCells && this.#fitted.value < LARGE.pixels))
    );
  });

  get #choice(): Choice | undefined {
    return this.chosen.value?.grid === nameOf(this.subject.value) ? this.chosen.value : undefined;
  }

  get #middle(): Point {
    const { x, y, size, width, height } = this.viewport.value;
    return { x: (width / 2 - x) / size, y: (height / 2 - y) / size };
  }

  lookAt(middle: Point, size = this.#choice?.size): void {
    const subject = this.subject.value;
    this.chosen.value = {
      grid: nameOf(subject),
      size,
      middle,
      despite: JSON.stringify(subject.focus),
    };
  }

  /** Stays where the words have led it, once they move on. */
  hold(): void {
    const size = this.subject.value.span ? this.viewport.value.size : this.#choice?.size;
    if (this.viewport.value.size > this.#fitted.value) this.lookAt(this.#middle, size);
  }

  fit(): void {
    this.lookAt(this.#middle, 0);
  }

  /** Zooms about a point of the grid, or the middle of the canvas. */
  zoomBy(factor: number, about = this.#middle): void {
    const [view, middle, fitted] = [this.viewport.value, this.#middle, this.#fitted.value];
    const before = Math.max(this.#choice?.size ?? view.size, fitted);
    const size = clamp(before * factor, fitted, LARGEST_ZOOMED_CELL);
    const pull = (axis: "x" | "y"): number =>
      about[axis] + (middle[axis] - about[axis]) * (before / size);
    this.lookAt({ x: pull("x"), y: pull("y") }, size > fitted ? size : 0);
  }

  zoomInOn(point: Point): void {
    this.zoomBy(AIMED_CELL / this.viewport.value.size, point);
  }

  panBy(right: number, down: number): void {
    const [{ size }, { x, y }] = [this.viewport.value, this.#middle];
    this.lookAt({ x: x - right / size, y: y - down / size });
  }

  /** Pans just enough to show a place. */
  reveal(place: Place): void {
    const at = topologyOf(this.subject.value).middle(place);
    const { x, y, size, width, height } = this.viewport.value;
    const shortfall = (start: number, extent: number): number =>
      Math.max(0, size - start) - Math.max(0, start + 2 * size - extent);
    if (this.isZoomed.value)
      this.panBy(
        shortfall(x + (at.x - 0.5) * size, width),
        shortfall(y + (at.y - 0.5) * size, height),
      );
  }

  /** Pans to the first of these, unless one of them is in view. */
  revealAny(places: Place[]): void {
    const [view, shape] = [this.viewport.value, topologyOf(this.subject.value)];
    const isShown = (place: Place): boolean => this.#shows(view, shape.middle(place), 0);
    if (places[0] && !places.some(isShown)) this.reveal(places[0]);
  }

  #shows({ x, y, size, width, height }: Viewport, at: Point, margin = size): boolean {
    const within = (start: number, length: number): boolean =>
      start > margin && start < length - margin;
    return within(x + at.x * size, width) && within(y + at.y * size, height);
  }
}
