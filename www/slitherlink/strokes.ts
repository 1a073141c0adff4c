// Turns presses and drags into marks. Points are in cells from the grid's top left corner.

import type { Stroke } from "../board/gestures";
import { MARK, type Size, markOf, slotOf } from "../board/slots";
import type { Point } from "../board/surface";
import type { Place } from "../wasm/gridtrace";
import type { Desk } from "./desk";
import { FLAG, hasFlag } from "./sheet";

export const TOOLS = ["line", "cross", "inside", "outside"] as const;
export type Tool = (typeof TOOLS)[number];

/** A drag reaches a dot from this far. Any more, and two dots could claim one point. */
const DOT_REACH = 0.45;
const EDGE_REACH = 0.25;
/** A press that strays less than this is a tap. */
const TAP_SLOP = 0.3;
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

/** What a tap would change. A player mostly means an edge, so their cells are smaller targets. */
export function targetOf({ sheet, editing }: Desk, tool: Tool, at: Point): Place | undefined {
  const cell = cellAt(sheet, at);
  if (tool === "inside" || tool === "outside") return cell;
  const offCentre = Math.max(Math.abs((at.x % 1) - 0.5), Math.abs((at.y % 1) - 0.5));
  if (cell && offCentre < (editing ? 0.28 : 0.17)) return cell;
  const edge = nearestEdge(sheet, at);
  return distance(at, middle(edge)) < 0.7 ? edge : undefined;
}

/** The user's own mark, which a cross that was filled in for them is not. */
export function ownMark({ sheet }: Desk, place: Place): number {
  const slot = sheet.slots[slotOf(sheet, place)];
  return hasFlag(slot, FLAG.implied) ? MARK.unknown : markOf(slot);
}

/** Lays one mark, or takes it away if the first place touched already has it. */
class Brush {
  readonly #touched: [slot: number, before: number][] = [];
  #erases: boolean | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly mark: number,
  ) {}

  touch(place: Place): void {
    const [slot, before] = [slotOf(this.desk.sheet, place), ownMark(this.desk, place)];
    this.#erases ??= before === this.mark;
    this.#touched.push([slot, before]);
    const sparesLine = this.mark === MARK.cross && before === MARK.line;
    if (this.#erases ? before !== this.mark : before === this.mark || sparesLine) return;
    this.#set(slot, this.#erases ? MARK.unknown : this.mark);
  }

  untouch(): void {
    const last = this.#touched.pop();
    if (last) this.#set(...last);
    if (this.#touched.length === 0) this.#erases = undefined;
  }

  #set(slot: number, mark: number): void {
    this.desk.game.setMark(slot, mark);
    this.desk.preview();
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

/** `tap` is called instead if the pointer hardly moves. */
export function beginStroke(desk: Desk, tool: Tool, start: Point, tap: () => void): Stroke {
  const { sheet } = desk;
  const brush = new Brush(desk, MARK[tool]);
  const fromDot = distance(start, nearestDot(sheet, start)) < TAP_SLOP;
  const walk =
    tool === "line" || (tool === "cross" && fromDot) ? new DotWalk(sheet, brush, start) : undefined;
  // Crosses and shading go wherever the pointer sweeps.
  const sweep = (at: Point): void => {
    const place = tool === "cross" ? nearestEdge(sheet, at) : cellAt(sheet, at);
    if (place && (place[0] === "cell" || distance(at, middle(place)) < EDGE_REACH))
      brush.touch(place);
  };
  let [last, dragging] = [start, false];
  return {
    move(to) {
      dragging ||= distance(start, to) > TAP_SLOP;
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
      if (dragging) desk.commit();
      else tap();
    },
    cancel() {
      desk.game.abandon();
      desk.preview();
    },
  };
}
