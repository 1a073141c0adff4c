// Lays out and paints the search tree: the leaves evenly spaced, and each parent over its children.

import { type Easel, addSegment, circle, draw, label } from "../../board/easel";
import { colourAtDepth } from "../../board/palette";
import type { Point } from "../../board/surface";
import type { TreeNode } from "../../wasm/gridtrace";

const MARGIN = 14;
const NARROWEST_GAP = 8;
const WIDEST_GAP = 38;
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
  level: number;
}

export function leavesThatFit(width: number): number {
  return Math.max(1, Math.floor((width - 2 * MARGIN) / NARROWEST_GAP));
}

function kindOf({ depth, isOpen, guesses, solutions }: TreeNode, isLeaf: boolean): NodeKind {
  if (depth === 0) return "root";
  if (isLeaf && guesses > 1) return "folded";
  if (isLeaf && solutions > 0) return "solution";
  return isOpen ? "open" : isLeaf ? "dead-end" : "inner";
}

/** `tree` is in preorder. Room is kept for at least `levels` below the root. */
export function layOut(tree: TreeNode[], width: number, height: number, levels: number): Layout {
  const isLeaf = ({ depth }: TreeNode, index: number): boolean =>
    (tree[index + 1]?.depth ?? 0) <= depth;
  const leaves = tree.filter(isLeaf).length;
  const gap = Math.min(WIDEST_GAP, (width - 2 * MARGIN) / leaves);
  const deepest = Math.max(levels, 1, ...tree.map(({ depth }) => depth));
  const level = Math.min(TALLEST_LEVEL, (height - 2.5 * MARGIN) / deepest);

  let nextLeaf = (width - (leaves - 1) * gap) / 2;
  const path: Placed[] = [];
  const nodes = tree.map((node, index) => {
    const { depth } = node;
    const kind = kindOf(node, isLeaf(node, index));
    const placed = {
      ...node,
      kind,
      x: nextLeaf,
      y: MARGIN + depth * level,
      parent: path[depth - 1],
    };
    if (isLeaf(node, index)) nextLeaf += gap;
    return (path[depth] = placed);
  });
  // From the end, a parent meets its last child first, and its first child just before its own turn.
  const lastChild = new Map<Placed | undefined, Placed>();
  for (const [index, node] of [...nodes.entries()].reverse()) {
    const [first, last] = [nodes[index + 1], lastChild.get(node)];
    if (first && last) node.x = (first.x + last.x) / 2;
    if (!lastChild.has(node.parent)) lastChild.set(node.parent, node);
  }
  return { nodes, gap, level };
}

function paintBranches(easel: Easel, { nodes }: Layout): void {
  const [failed, fruitful, open] = [new Path2D(), new Path2D(), new Path2D()];
  for (const { parent, x, y, isOpen, solutions } of nodes) {
    if (!parent) continue;
    const path = isOpen ? open : solutions > 0 ? fruitful : failed;
    const middle = (parent.y + y) / 2;
    path.moveTo(parent.x, parent.y);
    path.bezierCurveTo(parent.x, middle, x, middle, x, y);
  }
  draw(easel, failed, { colour: easel.palette.faint, width: 1, alpha: 0.7 });
  draw(easel, fruitful, { colour: easel.palette.good, width: 1.6 });
  draw(easel, open, { colour: easel.palette.ink, width: 2.4 });
}

function paintNode(easel: Easel, { gap, level }: Layout, node: Placed, byColumn: boolean): void {
  const { palette } = easel;
  const { x, y, kind } = node;
  const radius = Math.max(2, Math.min(9, gap * 0.42, level * 0.4));
  const tone = node.solutions > 0 ? palette.good : palette.faint;
  const number = (size: number, colour: string): void => {
    if (size >= 7)
      label(
        easel,
        String(byColumn && node.guess ? node.guess[0][2] + 1 : node.depth),
        node,
        size * 1.2,
        colour,
      );
  };
  const shape = new Path2D();
  if (kind === "root") {
    circle(easel, node, 4.5, { colour: palette.ink });
  } else if (kind === "open") {
    const size = Math.max(2.5, Math.min(9, level * 0.4));
    circle(easel, node, size, { colour: colourAtDepth(palette, node.depth) });
    number(size, palette.paper);
  } else if (kind === "inner" && radius < 7) {
    circle(easel, node, Math.min(2.5, radius), { colour: tone });
  } else if (kind === "inner") {
    circle(easel, node, radius, { colour: palette.paper });
    circle(easel, node, radius, { colour: tone, width: 1 });
    number(radius, palette.soft);
  } else if (kind === "solution") {
    circle(easel, node, radius + 1.5, { colour: palette.good });
    shape.moveTo(x - radius * 0.55, y);
    shape.lineTo(x - radius * 0.1, y + radius * 0.45);
    shape.lineTo(x + radius * 0.55, y - radius * 0.4);
    draw(easel, shape, { colour: palette.paper, width: Math.max(1.2, radius / 4) });
  } else if (kind === "dead-end") {
    const reach = Math.min(4.5, radius * 0.8);
    circle(easel, node, reach * 1.3, { colour: palette.paper });
    for (const dy of [reach, -reach])
      addSegment(shape, { x: x - reach, y: y - dy }, { x: x + reach, y: y + dy });
    draw(easel, shape, { colour: palette.error, width: 1.6 });
  } else {
    // Taller for more guesses, and solid if they hold a solution.
    const foot = Math.min(easel.height - 2, y + 7 + 2 * Math.min(10, Math.log2(node.guesses)));
    shape.moveTo(x, y);
    shape.lineTo(x + radius, foot);
    shape.lineTo(x - radius, foot);
    shape.closePath();
    draw(easel, shape, { colour: node.solutions > 0 ? tone : palette.wash });
    draw(easel, shape, { colour: tone, width: 1 });
  }
}

/** A node that is large enough shows its queen's column, or else its depth as the board does. */
export function paintTree(easel: Easel, layout: Layout, byColumn: boolean, chosen?: Placed): void {
  paintBranches(easel, layout);
  // The path goes on top.
  for (const isOpen of [false, true]) {
    for (const node of layout.nodes)
      if (node.isOpen === isOpen) paintNode(easel, layout, node, byColumn);
  }
  if (chosen) circle(easel, chosen, 12, { colour: easel.palette.accent, width: 2 });
}
