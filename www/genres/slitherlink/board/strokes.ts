// Turns presses and drags into marks. Points are in cells from the board's top left corner.

import type { Press, Stroke } from "../../../canvas/gestures";
import { MARK, type Size, isCell } from "../../../canvas/slots";
import {
  type Dot,
  type Point,
  type Topology,
  between,
  distance,
  least,
  topologyOf,
} from "../../../canvas/topology";
import type { Place } from "../../../wasm/gridtrace";
import { endPoints, nearestDot, nearestEdge } from "./targets";

/** What a stroke draws on. */
export interface Drawing {
  size: Size;
  markAt(place: Place): MARK;
  /** Shows a mark of the move that is being made. */
  put(place: Place, mark: MARK): void;
  /** The pointer hardly moved. */
  tap(): void;
  /** A finger has rested. Gives true if that has put a mark. */
  hold(): boolean;
  commit(): void;
  abandon(): void;
}

/** A drag reaches a dot from this share of an edge away. Any more, and two could claim one point. */
const DOT_REACH = 0.45;
const EDGE_REACH = 0.25;
/** A drag that starts this near a dot starts from it. */
const DOT_START = 0.3;
/** A fast drag is followed in steps of this length. */
const STRIDE = 0.1;

const isSame = (one: Dot, other?: Dot): boolean => String(one) === String(other);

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
    this.#erases ??= before === this.mark && !isCell(place);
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
  readonly #dots: Dot[] = [];
  #trail: Point[] = [];

  constructor(
    private readonly shape: Topology,
    private readonly brush: Brush,
    private readonly start: Point,
  ) {}

  reach(at: Point): void {
    const first = this.#dots.length === 0 && this.#firstDot(at);
    if (first) this.#dots.push(first);
    this.#trail.push(at);
    const goal = nearestDot(this.shape, at, DOT_REACH);
    if (!goal) return;
    if (this.#dots.length === 0) this.#dots.push(goal);
    for (let edge = this.#nextEdge(goal); edge; edge = this.#nextEdge(goal)) this.#stepAlong(edge);
    this.#trail = [];
  }

  /** A drag that ends in the middle of an edge, on its way forward, takes that edge too. */
  finish(at: Point): void {
    const edge = nearestEdge(this.shape, at, 0.08);
    const has = (back: number): boolean | undefined =>
      edge && this.shape.ends(edge).some((end) => isSame(end, this.#dots.at(back)));
    if (edge && has(-1) && !has(-2)) this.#stepAlong(edge);
  }

  /** A drag that starts in the middle of an edge, and runs along it, starts from the dot behind. */
  #firstDot(heading: Point): Dot | undefined {
    const { start, shape } = this;
    const edge = nearestEdge(shape, start, 0.15);
    if (!edge) return nearestDot(shape, start);
    const angle = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);
    const forward = Math.cos(angle(start, heading) - angle(...endPoints(shape, edge)));
    if (Math.abs(forward) < Math.SQRT1_2) return nearestDot(shape, start);
    return shape.ends(edge)[forward > 0 ? 0 : 1];
  }

  #farEnd(edge: Place): Dot {
    const [one, other] = this.shape.ends(edge);
    return isSame(one, this.#dots.at(-1)) ? other : one;
  }

  /** Where a corner was cut, the way round is the one that the pointer came closest to. */
  #nextEdge(goal: Dot): Place | undefined {
    const [{ shape }, here = goal] = [this, this.#dots.at(-1)];
    const left = (dot: Dot): number => distance(shape.middle(dot), shape.middle(goal));
    const nearer = shape.spokes(here).filter((edge) => left(this.#farEnd(edge)) < left(here));
    return least(nearer, (edge) => {
      const dot = this.#farEnd(edge);
      const miss = (best: number, at: Point): number =>
        Math.min(best, distance(at, shape.middle(dot)));
      return isSame(dot, goal) ? -1 : this.#trail.reduce(miss, Number.MAX_VALUE);
    });
  }

  #stepAlong(edge: Place): void {
    const next = this.#farEnd(edge);
    if (isSame(next, this.#dots.at(-2))) {
      this.#dots.pop();
      this.brush.untouch();
    } else {
      this.#dots.push(next);
      this.brush.touch(edge);
    }
  }
}

export function beginStroke(drawing: Drawing, mark: MARK, { at: start, slop }: Press): Stroke {
  const [shape, brush] = [topologyOf(drawing.size), new Brush(drawing, mark)];
  const walk =
    mark === MARK.line || (mark === MARK.cross && nearestDot(shape, start, DOT_START))
      ? new DotWalk(shape, brush, start)
      : undefined;
  // Crosses and shading go wherever the pointer sweeps.
  const sweep = (at: Point): void => {
    const place = mark === MARK.cross ? nearestEdge(shape, at, EDGE_REACH) : shape.cellAt(at);
    if (place) brush.touch(place);
  };
  let [last, dragging, isHeld] = [start, false, false];
  return {
    move(to) {
      dragging ||= distance(start, to) > slop;
      if (!dragging) return;
      // The finger only rested before it set off.
      if (isHeld) drawing.abandon();
      isHeld = false;
      const strides = Math.ceil(distance(last, to) / STRIDE);
      for (let stride = walk ? 1 : 0; strides > 0 && stride <= strides; stride++) {
        const at = between(last, to, stride / strides);
        if (walk) walk.reach(at);
        else sweep(at);
      }
      last = to;
    },
    hold: () => void (isHeld = !dragging && drawing.hold()),
    end() {
      if (dragging) walk?.finish(last);
      if (dragging || isHeld) drawing.commit();
      else drawing.tap();
    },
    cancel: () => drawing.abandon(),
  };
}
