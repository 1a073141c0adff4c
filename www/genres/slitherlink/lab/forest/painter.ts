// Paints the union-find: as trees in its panel, and as coloured paths on the board.

import type { Point } from "../../../../canvas/geometry";
import {
  type PaintContext,
  type Pen,
  addCircle,
  addSegment,
  draw,
  lineWidth,
  middleOf,
} from "../../../../canvas/pens";
import { MARK, depthOf, isGuessed, markOf } from "../../../../canvas/slots";
import { topologyOf } from "../../../../canvas/topology";
import type { Place, ShownStep } from "../../../../wasm/gridtrace";
import { Marks, eachEdge } from "../../board/paint/marks";
import { paintNumbers } from "../../board/paint/naming";
import { paintFigures } from "../../board/paint/reasons";
import { LEGIBLE, type Token, paintArrow, paintToken, radiusOn } from "../../../../lab/tokens";
import type { ForestNode } from "./model";

type Nodes = Map<string, ForestNode>;

const LARGEST = 14;
const SPECK = 2;
const MARGIN = LARGEST + 6;
/** In leaves. */
const BETWEEN_TREES = 0.7;

function tokenOf({ palette }: PaintContext, node: ForestNode): Token {
  return {
    text: node.name,
    colour: palette.guesses[node.colour ?? -1] ?? palette.faint,
    isSquare: node.isRoot,
    isHollow: !node.isRoot || node.colour === undefined,
    isLit: node.isVisited,
  };
}

function penOf(canvas: PaintContext, node: ForestNode): Pen {
  const { ink, error } = canvas.palette;
  if (node.link === "undone") return { colour: error, width: 1.5, dash: [3, 5] };
  if (node.link === "made") return { colour: ink, width: 3 };
  return {
    colour: tokenOf(canvas, node).colour,
    width: node.link ? 2.5 : 1,
    alpha: node.link ? 1 : 0.55,
  };
}

/** In leaves across and levels down. Each parent stands over the middle of its children. */
function arrange(nodes: Nodes): Map<ForestNode, Point> {
  const places = new Map<ForestNode, Point>();
  let next = 0;
  const place = (node: ForestNode, y: number): number => {
    const below = node.below.map((child) => place(child, y + 1));
    const x = below.length > 0 ? ((below[0] ?? 0) + (below.at(-1) ?? 0)) / 2 : next++;
    places.set(node, { x, y });
    return x;
  };
  for (const node of nodes.values()) {
    if (node.above) continue;
    place(node, 0);
    next += BETWEEN_TREES;
  }
  return places;
}

/** Of nodes too small to see, only the links are drawn: all of one colour at once. */
function paintSpecks(
  canvas: PaintContext,
  places: Map<ForestNode, Point>,
  isSpeck: (node: ForestNode) => boolean,
): void {
  const links = canvas.palette.guesses.map((colour) => ({ colour, path: new Path2D() }));
  for (const [node, at] of places) {
    const [to, link] = [node.above && places.get(node.above), links[node.colour ?? -1]];
    if (to && link && isSpeck(node)) addSegment(link.path, at, to);
  }
  for (const { colour, path } of links) draw(canvas, path, { colour, width: 0.5, alpha: 0.6 });
}

export function paintTrees(canvas: PaintContext, nodes: Nodes): void {
  const places = arrange(nodes);
  const most = (axis: keyof Point): number =>
    [...places.values()].reduce((far, at) => Math.max(far, at[axis]), 1);
  const gap = Math.min(3 * LARGEST, (canvas.width - 2 * MARGIN) / most("x"));
  // Crowded nodes take turns on two rows.
  const stagger = gap < 1.8 * LARGEST ? 0.45 : 0;
  const drop = Math.min(6 * LARGEST, (canvas.height - 2 * MARGIN) / (most("y") + stagger));
  const radius = Math.max(1.5, Math.min(LARGEST, gap * (stagger ? 0.8 : 0.46), drop * 0.34));
  const left = (canvas.width - gap * most("x")) / 2;
  const top = (canvas.height - drop * (most("y") + stagger)) / 2;
  const lastOnRow: number[] = [];
  for (const [node, { x, y }] of places) {
    const isCrowded = !!node.above && (x - (lastOnRow[y] ?? -Infinity)) * gap < 2.1 * radius;
    if (!isCrowded) lastOnRow[y] = x;
    places.set(node, { x: left + x * gap, y: top + (y + (isCrowded ? stagger : 0)) * drop });
  }
  const sizeOf = ({ isVisited, isRoot, colour }: ForestNode): number =>
    Math.max(
      radius,
      isVisited || (isRoot && colour !== undefined && gap > 8) ? 10 : isRoot ? 4 : 0,
    );
  // What the step touched goes on top.
  const touch = ({ isVisited, link }: ForestNode): number => Number(isVisited || !!link);
  const isSpeck = (node: ForestNode): boolean => radius < SPECK && !touch(node) && !node.isRoot;
  paintSpecks(canvas, places, isSpeck);
  const ordered = [...places]
    .filter(([node]) => !isSpeck(node))
    .sort(([one], [other]) => touch(one) - touch(other));
  for (const [node, at] of ordered) {
    const to = node.above && places.get(node.above);
    if (node.above && to) paintArrow(canvas, [at, to], sizeOf(node.above) + 5, penOf(canvas, node));
  }
  for (const [node, at] of ordered) paintToken(canvas, at, sizeOf(node), tokenOf(canvas, node));
}

/** Colour stands for a path here, so the crosses of earlier steps give up that of their guess. */
export function quietenCrosses(
  canvas: PaintContext,
  slots: ArrayLike<number>,
  step: ShownStep,
): void {
  const inStep = new Set([...step.premises, ...step.changes.map(({ at }) => at)].map(String));
  const [covers, marks, ink] = [new Path2D(), new Marks(canvas), { colour: canvas.palette.faint }];
  eachEdge(canvas, (edge, slot) => {
    const isColoured = markOf(slots[slot]) === MARK.cross && depthOf(slots[slot]) > 0;
    if (!isColoured || inStep.has(String(edge))) return;
    addCircle(covers, middleOf(canvas, edge), canvas.size * 0.24);
    marks.add(edge, MARK.cross, ink);
  });
  draw(canvas, covers, { colour: canvas.palette.paper });
  marks.paint();
}

export function paintPaths(
  canvas: PaintContext,
  nodes: Nodes,
  slots: ArrayLike<number>,
  step: ShownStep | null | undefined,
): void {
  const [marks, inks] = [new Marks(canvas), canvas.palette.guesses.map((colour) => ({ colour }))];
  const [lines, covers]: [Place[], Path2D] = [[], new Path2D()];
  eachEdge(canvas, (edge, slot) => {
    if (markOf(slots[slot]) !== MARK.line) return;
    const [[, row, col]] = topologyOf(canvas).ends(edge);
    const ink = inks[nodes.get(String([row, col]))?.colour ?? -1];
    if (!ink) return;
    lines.push(edge);
    marks.add(edge, MARK.line, ink);
    // The badge of a guess would crowd the names at the line's ends.
    if (isGuessed(slots[slot]) && step?.kind !== "solution")
      addCircle(covers, middleOf(canvas, edge), Math.min(14, canvas.size * 0.22 + 2));
  });
  draw(canvas, covers, { colour: canvas.palette.paper });
  // The covers of marks on the rim reach the numbers beside it.
  if (!canvas.patch) paintNumbers(canvas);
  marks.paint();
  if (step?.kind === "conflict") paintFigures(canvas, step.figures, canvas.palette.error);

  const radius = radiusOn(canvas, lines);
  for (const node of nodes.values()) {
    const isNamed = node.isRoot || node.isVisited;
    if (node.colour === undefined && !node.isVisited) continue;
    if (!isNamed && radius < LEGIBLE) continue;
    const size = Math.max(radius, node.isVisited ? 9 : lineWidth(canvas) * 1.5);
    paintToken(canvas, middleOf(canvas, ["dot", ...node.dot]), size, tokenOf(canvas, node));
  }
}
