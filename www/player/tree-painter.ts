// Lays out and paints the search tree: the leaves evenly spaced, and each parent over its children.

import type { Extent } from "../canvas/camera";
import type { Point } from "../canvas/geometry";
import { colourAtDepth, typeScale } from "../canvas/palette";
import { type PaintContext, addSegment, circle, draw, label } from "../canvas/pens";
import type { TreeNode } from "../wasm/gridtrace";

const MARGIN = 14;
const NARROWEST_GAP = 8;
const WIDEST_GAP = 38;
const LOWEST_LEVEL = 4;
const TALLEST_LEVEL = 84;

export type NodeKind = "root" | "open" | "inner" | "dead-end" | "solution" | "folded";

export interface Placed extends TreeNode, Point {
  kind: NodeKind;
  parent?: Placed;
}

export interface Layout {
  nodes: Placed[];
  /** The room that a node has, across and down. */
  gap: number;
  drop: number;
}

/** How many leaves and levels fit. */
export function roomOn({ width, height }: Extent): [number, number] {
  const fit = (length: number, least: number): number =>
    Math.max(1, Math.floor((length - 2.5 * MARGIN) / least));
  return [fit(width, NARROWEST_GAP), fit(height, LOWEST_LEVEL)];
}

function kindOf({ depth, isOpen, guesses, solutions }: TreeNode, isLeaf: boolean): NodeKind {
  if (depth === 0) return "root";
  if (isLeaf && guesses > 1) return "folded";
  if (isLeaf && solutions > 0) return "solution";
  return isOpen ? "open" : isLeaf ? "dead-end" : "inner";
}

/** `tree` is in preorder. Room is kept for at least `levels` below the root. */
export function layOut(tree: TreeNode[], { width, height }: Extent, levels: number): Layout {
  const isLeaf = ({ level }: TreeNode, index: number): boolean =>
    (tree[index + 1]?.level ?? 0) <= level;
  const leaves = tree.filter(isLeaf).length;
  const gap = Math.min(WIDEST_GAP, (width - 2 * MARGIN) / leaves);
  const deepest = Math.max(levels, 1, ...tree.map(({ level }) => level));
  const drop = Math.min(TALLEST_LEVEL, (height - 2.5 * MARGIN) / deepest);

  let nextLeaf = (width - (leaves - 1) * gap) / 2;
  const path: Placed[] = [];
  const nodes = tree.map((node, index) => {
    const { level } = node;
    const kind = kindOf(node, isLeaf(node, index));
    const placed = {
      ...node,
      kind,
      x: nextLeaf,
      y: MARGIN + level * drop,
      parent: path[level - 1],
    };
    if (isLeaf(node, index)) nextLeaf += gap;
    return (path[level] = placed);
  });
  // From the end, a parent meets its last child first, and its first child just before its own turn.
  const lastChild = new Map<Placed | undefined, Placed>();
  for (const [index, node] of [...nodes.entries()].reverse()) {
    const [first, last] = [nodes[index + 1], lastChild.get(node)];
    if (first && last) node.x = (first.x + last.x) / 2;
    if (!lastChild.has(node.parent)) lastChild.set(node.parent, node);
  }
  return { nodes, gap, drop };
}

function paintBranches(canvas: PaintContext, { nodes }: Layout): void {
  const [failed, fruitful, open] = [new Path2D(), new Path2D(), new Path2D()];
  for (const { parent, x, y, isOpen, solutions } of nodes) {
    if (!parent) continue;
    const path = isOpen ? open : solutions > 0 ? fruitful : failed;
    const middle = (parent.y + y) / 2;
    path.moveTo(parent.x, parent.y);
    path.bezierCurveTo(parent.x, middle, x, middle, x, y);
  }
  draw(canvas, failed, { colour: canvas.palette.faint, width: 1, alpha: 0.7 });
  draw(canvas, fruitful, { colour: canvas.palette.good, width: 1.6 });
  draw(canvas, open, { colour: canvas.palette.ink, width: 2.4 });
}

function paintNode(
  canvas: PaintContext,
  { gap, drop, nodes }: Layout,
  node: Placed,
  sign: string,
): void {
  const { palette } = canvas;
  const { x, y, kind } = node;
  const radius = Math.max(2, Math.min(9 * typeScale.value, gap * 0.42, drop * 0.4));
  const tone = node.solutions > 0 ? palette.good : palette.faint;
  const number = (size: number, colour: string): void => {
    if (size >= 7) label(canvas, sign, node, size * 1.2, colour);
  };
  const shape = new Path2D();
  if (kind === "root") {
    circle(canvas, node, 4.5, { colour: palette.ink });
  } else if (kind === "open") {
    const size = Math.max(2.5, Math.min(9 * typeScale.value, drop * 0.4));
    const deepest = nodes.findLast(({ isOpen }) => isOpen)?.depth;
    circle(canvas, node, size, { colour: colourAtDepth(palette, node.depth, deepest) });
    number(size, palette.paper);
  } else if (kind === "inner" && radius < 7) {
    circle(canvas, node, Math.min(2.5, radius), { colour: tone });
  } else if (kind === "inner") {
    circle(canvas, node, radius, { colour: palette.paper });
    circle(canvas, node, radius, { colour: tone, width: 1 });
    number(radius, palette.soft);
  } else if (kind === "solution") {
    circle(canvas, node, radius + 1.5, { colour: palette.good });
    shape.moveTo(x - radius * 0.55, y);
    shape.lineTo(x - radius * 0.1, y + radius * 0.45);
    shape.lineTo(x + radius * 0.55, y - radius * 0.4);
    draw(canvas, shape, { colour: palette.paper, width: Math.max(1.2, radius / 4) });
  } else if (kind === "dead-end") {
    const reach = Math.min(4.5, radius * 0.8);
    circle(canvas, node, reach * 1.3, { colour: palette.paper });
    for (const dy of [reach, -reach])
      addSegment(shape, { x: x - reach, y: y - dy }, { x: x + reach, y: y + dy });
    draw(canvas, shape, { colour: palette.error, width: 1.6 });
  } else {
    // Taller for more guesses, and solid if they hold a solution.
    const foot = Math.min(canvas.height - 2, y + 7 + 2 * Math.min(10, Math.log2(node.guesses)));
    shape.moveTo(x, y);
    shape.lineTo(x + radius, foot);
    shape.lineTo(x - radius, foot);
    shape.closePath();
    draw(canvas, shape, { colour: node.solutions > 0 ? tone : palette.wash });
    draw(canvas, shape, { colour: tone, width: 1 });
  }
}

/** A node that is large enough shows its sign. */
export function paintTree(
  canvas: PaintContext,
  layout: Layout,
  signOf: (node: Placed) => string,
  chosen?: Placed,
): void {
  paintBranches(canvas, layout);
  // The path goes on top.
  for (const isOpen of [false, true]) {
    for (const node of layout.nodes)
      if (node.isOpen === isOpen) paintNode(canvas, layout, node, signOf(node));
  }
  if (chosen) circle(canvas, chosen, 12, { colour: canvas.palette.accent, width: 2 });
}
