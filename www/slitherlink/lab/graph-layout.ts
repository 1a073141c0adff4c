// Lays out an implication graph in columns, causes to the left, so that the cut is one upright line.

import type { Extent, Point } from "../../canvas/camera";
import type { Derivation, ImpliedMark } from "../../wasm/tools/gridtrace";
import { letterOf } from "./letters";

export interface GraphNode extends Point {
  /** The conflict itself has none. */
  mark?: ImpliedMark;
  letter: string;
  causes: GraphNode[];
  isPivot: boolean;
  column: number;
}

export interface Graph {
  /** Oldest first, and the conflict last. */
  nodes: GraphNode[];
  radius: number;
  cut: number;
  /** How many marks before the cut there was no room for. */
  leftOut: number;
}

const LARGEST = 14;
const NARROWEST_COLUMN = 30;
const TOP = 16;

const isPastCut = ({ mark }: GraphNode): boolean => !mark || mark.side === "conflict";

function nodesOf({ nodes: marks, conflict, pivot }: Derivation): GraphNode[] {
  const nodes: GraphNode[] = [];
  for (const [index, mark] of [...marks, undefined].entries()) {
    const causes = (mark?.causes ?? conflict).flatMap((cause) => nodes[cause] ?? []);
    const letter = mark ? letterOf(index).toUpperCase() : "!";
    nodes.push({ mark, letter, causes, isPivot: index === pivot, column: 0, x: 0, y: 0 });
  }
  return nodes;
}

/** Past the cut a node is as early as it can be, from column 0. Before it, as late as it can be. */
function assignColumns(nodes: GraphNode[]): void {
  for (const node of nodes)
    node.column = isPastCut(node)
      ? Math.max(0, ...node.causes.map(({ column }) => column + 1))
      : -1;
  for (const { causes, column } of nodes.toReversed())
    for (const cause of causes)
      if (!isPastCut(cause)) cause.column = Math.min(cause.column, column - 1);
}

/** Each column is sorted by where its neighbours are, to and fro, which undoes most crossings. */
function assignRows(columns: GraphNode[][], height: number): void {
  const spread = (column: GraphNode[], wanted: (node: GraphNode) => number): void => {
    const room = Math.min(3.4 * LARGEST, height / column.length);
    const sorted = column.map((node) => ({ node, y: wanted(node) })).sort((a, b) => a.y - b.y);
    const middle = sorted.reduce((sum, { y }) => sum + y, 0) / column.length;
    const first = Math.max(
      0,
      Math.min(height - room * column.length, middle - (room * column.length) / 2),
    );
    sorted.forEach(({ node }, row) => (node.y = first + room * (row + 0.5)));
  };
  const mean = (others: GraphNode[], { y }: GraphNode): number =>
    others.length > 0 ? others.reduce((sum, other) => sum + other.y, 0) / others.length : y;
  const all = columns.flat();
  for (const column of columns) spread(column, () => height / 2);
  for (let round = 0; round < 3; round++) {
    for (const column of columns.toReversed())
      spread(column, (node) =>
        mean(
          all.filter(({ causes }) => causes.includes(node)),
          node,
        ),
      );
    for (const column of columns) spread(column, (node) => mean(node.causes, node));
  }
}

export function layOutGraph(derivation: Derivation, { width, height }: Extent): Graph {
  const all = nodesOf(derivation);
  assignColumns(all);
  // What led to the clause's marks matters least, so the oldest of that gives way.
  const last = all.at(-1)?.column ?? 0;
  const earliest = Math.min(-1, last + 1 - Math.floor(width / NARROWEST_COLUMN));
  for (const node of all)
    if (node.mark?.side === "clause") node.column = Math.max(node.column, earliest);
  const nodes = all.filter(({ column }) => column >= earliest);
  for (const node of nodes) node.causes = node.causes.filter(({ column }) => column >= earliest);

  const first = Math.min(...nodes.map(({ column }) => column));
  const columns = Array.from({ length: last - first + 1 }, (_, index) =>
    nodes.filter(({ column }) => column === first + index),
  );
  // The cut has half a column to itself.
  const gap = Math.min(7 * LARGEST, width / (columns.length + 0.5));
  const left = (width - gap * (columns.length - 0.5)) / 2;
  assignRows(columns, height - TOP);
  for (const node of nodes) {
    node.x = left + gap * (node.column - first + (isPastCut(node) ? 0.5 : 0));
    node.y += TOP;
  }
  const tallest = Math.max(...columns.map(({ length }) => length));
  const radius = Math.max(2, Math.min(LARGEST, gap * 0.34, ((height - TOP) / tallest) * 0.4));
  return { nodes, radius, cut: left + gap * (-first - 0.25), leftOut: all.length - nodes.length };
}
