// Turns presses and drags into marks. Points are in cells from the grid's top left corner.

import type { Point } from "../../canvas/camera";
import type { Press, Stroke } from "../../canvas/gestures";
import { MARK, type Size } from "../../canvas/slots";
import type { Place } from "../../wasm/gridtrace";

/** What a stroke draws on. */
export interface Drawing {
  size: Size;
  markAt(place: Place): MARK;
  /** Shows a mark of the move that is being made. */
  put(place: Place, mark: MARK): void;
  /** The pointer hardly moved. */
  tap(): void;
  commit(): void;
  abandon(): void;
}

/** A drag reaches a dot from this far. Any more, and two dots could claim one point. */
const DOT_REACH = 0.45;
const EDGE_REACH = 0.25;
/** A drag that starts this near a dot starts from it. */
const DOT_START = 0.3;
/** A fast drag is followed in steps of this length. */
const STRIDE = 0.1;

const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);
const clamp = (value: number, most: number): number => Math.max(0, Math.min(most, value));

function nearestDot({ rows, cols }: Size, { x, y }: Point): Point {
  return { x: clamp(Math.round(x), cols), y: clamp(Math.round(y), rows) };
}

function middle([kind, row, col]: Place): Point {
  return { x: kind === "v" ? col : col + 0.5, y: kind === "h" ? row : row + 0.5 };
}

function nearestEdge(size: Size, at: Point): Place {
  const dot = nearestDot(size, at);
  const across: Place = ["h", dot.y, clamp(Math.floor(at.x), size.cols - 1)];
  const down: Place = ["v", clamp(Math.floor(at.y), size.rows - 1), dot.x];
  return distance(at, middle(across)) <= distance(at, middle(down)) ? across : down;
}

function cellAt({ rows, cols }: Size, { x, y }: Point): Place | undefined {
  return x >= 0 && y >= 0 && x < cols && y < rows
    ? ["cell", Math.floor(y), Math.floor(x)]
    : undefined;
}

/** What a tap would change: a cell if it is within `cellReach` of that cell's middle, else an edge. */
export function targetOf(size: Size, at: Point, cellReach: number): Place | undefined {
  const cell = cellAt(size, at);
  const offCentre = Math.max(Math.abs((at.x % 1) - 0.5), Math.abs((at.y % 1) - 0.5));
  if (cell && offCentre < cellReach) return cell;
  const edge = nearestEdge(size, at);
  return distance(at, middle(edge)) < 0.7 ? edge : undefined;
}

/** Lays one mark. A line or cross is taken away instead if the first edge touched already has it. */
class Brush {
  readonly #touched: [place: Place, before: MARK][] = [];
  #erases: boolean | undefined;

  constructor(
    private readonly drawing: Drawing,
    private readonly mark: MARK,
  ) {}

  touch(place: Place): void {
    const before = this.drawing.markAt(place);
    this.#erases ??= before === this.mark && place[0] !== "cell";
    this.#touched.push([place, before]);
    const sparesLine = this.mark === MARK.cross && before === MARK.line;
    if (this.#erases ? before !== this.mark : before === this.mark || sparesLine) return;
    this.drawing.put(place, this.#erases ? MARK.unknown : this.mark);
  }

  untouch(): void {
    const last = this.#touched.pop();
    if (last) this.drawing.put(...last);
    if (this.#touched.length === 0) this.#erases = undefined;
  }
}

/** Follows a drag from dot to dot. Going back over the last edge takes it back. */
class DotWalk {
  readonly #dots: Point[] = [];
  #trail: Point[] = [];

  constructor(
    private readonly size: Size,
    private readonly brush: Brush,
    private readonly start: Point,
  ) {}

  reach(at: Point): void {
    if (this.#dots.length === 0) this.#dots.push(this.#firstDot(at));
    this.#trail.push(at);
    const goal = nearestDot(this.size, at);
    if (distance(at, goal) > DOT_REACH) return;
    for (let here = this.#dots.at(-1); here && distance(here, goal) > 0; here = this.#dots.at(-1)) {
      this.#stepTo(here, this.#nextDot(here, goal));
    }
    this.#trail = [];
  }

  /** A drag that ends in the middle of an edge, on its way forward, takes that edge too. */
  finish(at: Point): void {
    const [edge, last, previous] = [
      middle(nearestEdge(this.size, at)),
      this.#dots.at(-1),
      this.#dots.at(-2),
    ];
    if (!last || distance(at, edge) > 0.08 || distance(last, edge) > 0.5) return;
    const far = { x: 2 * edge.x - last.x, y: 2 * edge.y - last.y };
    if (!previous || distance(previous, far) > 0) this.#stepTo(last, far);
  }

  /** A drag that starts in the middle of an edge, and runs along it, starts from the dot behind. */
  #firstDot(heading: Point): Point {
    const { start, size } = this;
    const edge = nearestEdge(size, start);
    const [along, across] = edge[0] === "h" ? (["x", "y"] as const) : (["y", "x"] as const);
    const [forward, sideways] = [heading[along] - start[along], heading[across] - start[across]];
    const centre = middle(edge);
    if (distance(start, centre) > 0.15 || Math.abs(forward) < Math.abs(sideways))
      return nearestDot(size, start);
    return { ...centre, [along]: centre[along] - Math.sign(forward) / 2 };
  }

  /** Where a corner was cut, the way round is the one that the pointer came closest to. */
  #nextDot(here: Point, goal: Point): Point {
    const across = { x: here.x + Math.sign(goal.x - here.x), y: here.y };
    const down = { x: here.x, y: here.y + Math.sign(goal.y - here.y) };
    if (here.x === goal.x || here.y === goal.y) return here.x === goal.x ? down : across;
    const miss = (dot: Point): number =>
      this.#trail.reduce((least, at) => Math.min(least, distance(at, dot)), Infinity);
    return miss(across) <= miss(down) ? across : down;
  }

  #stepTo(here: Point, next: Point): void {
    const previous = this.#dots.at(-2);
    if (previous && distance(previous, next) === 0) {
      this.#dots.pop();
      this.brush.untouch();
    } else {
      this.#dots.push(next);
      this.brush.touch([
        here.y === next.y ? "h" : "v",
        Math.min(here.y, next.y),
        Math.min(here.x, next.x),
      ]);
    }
  }
}

export function beginStroke(drawing: Drawing, mark: MARK, { at: start, slop }: Press): Stroke {
  const { size } = drawing;
  const brush = new Brush(drawing, mark);
  const fromDot = distance(start, nearestDot(size, start)) < DOT_START;
  const walk =
    mark === MARK.line || (mark === MARK.cross && fromDot)
      ? new DotWalk(size, brush, start)
      : undefined;
  // Crosses and shading go wherever the pointer sweeps.
  const sweep = (at: Point): void => {
    const place = mark === MARK.cross ? nearestEdge(size, at) : cellAt(size, at);
    if (place && (place[0] === "cell" || distance(at, middle(place)) < EDGE_REACH))
      brush.touch(place);
  };
  let [last, dragging] = [start, false];
  return {
    move(to) {
      dragging ||= distance(start, to) > slop;
      if (!dragging) return;
      const strides = Math.ceil(distance(last, to) / STRIDE);
      for (let stride = walk ? 1 : 0; strides > 0 && stride <= strides; stride++) {
        const share = stride / strides;
        const at = { x: last.x + (to.x - last.x) * share, y: last.y + (to.y - last.y) * share };
        if (walk) walk.reach(at);
        else sweep(at);
      }
      last = to;
    },
    end() {
      if (dragging) walk?.finish(last);
      if (dragging) drawing.commit();
      else drawing.tap();
    },
    cancel: () => drawing.abandon(),
  };
}
