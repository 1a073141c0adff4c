// Lays out an implication graph in columns, causes to the left, so that the cut is one upright line.

import type { Extent } from "../../canvas/camera";
import type { Point } from "../../canvas/geometry";
import type { Derivation, ImpliedMark } from "../../wasm/gridtrace";
import { letterOf } from "../letters";

export interface GraphNode extends Point {
  /** The conflict itself has none. */
  mark?: ImpliedMark;
  letter: string;
  causes: GraphNode[];
  isPivot: boolean;
  /** The marks that forced it are left out. */
  isAbridged?: boolean;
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
/** What a node needs each way to be read, in pixels. */
const ROOM = 30;
/** More than this cannot be taken in. */
const MOST_NODES = 22;
const TOP = 16;

const isPastCut = ({ mark }: GraphNode): boolean => !mark || mark.side === "conflict";

function nodesOf({ nodes: marks, conflict, pivot }: Derivation): GraphNode[] {
  const nodes: GraphNode[] = [];
  for (const [index, mark] of [...marks, undefined].entries()) {
    const causes = (mark?.causes ?? conflict).flatMap((cause) => nodes[cause] ?? []);
    nodes.push({ mark, letter: "!", causes, isPivot: index === pivot, column: 0, x: 0, y: 0 });
  }
  return nodes;
}

/** Keeps what the cut needs, and the guess that it all began with. */
function abridged(nodes: GraphNode[]): GraphNode[] {
  const pivot = nodes.find(({ isPivot }) => isPivot);
  const guess = nodes.find(({ mark }) => mark?.isGuess && mark.level === pivot?.mark?.level);
  const needed = new Set(nodes.filter(isPastCut).flatMap((node) => [node, ...node.causes]));
  const kept = nodes.filter(
    (node) => needed.has(node) || node === guess || node.mark?.side === "clause",
  );
  for (const node of kept) {
    if (isPastCut(node) || node.causes.every((cause) => kept.includes(cause))) continue;
    node.causes = node === pivot && guess ? [guess] : [];
    node.isAbridged = true;
  }
  return kept;
}

/**
 * Past the cut a node is as early as it can be, from column 0. Before it, a node is as late as it
 * can be, but one with no causes moves back from a column that is full.
 */
function columnsOf(nodes: GraphNode[], rows: number): GraphNode[][] {
  for (const node of nodes)
    node.column = isPastCut(node)
      ? Math.max(0, ...node.causes.map(({ column }) => column + 1))
      : -1;
  for (const { causes, column } of nodes.toReversed())
    for (const cause of causes)
      if (!isPastCut(cause)) cause.column = Math.min(cause.column, column - 1);
  const within = (column: number): GraphNode[] => nodes.filter((node) => node.column === column);
  const columns: GraphNode[][] = [];
  for (let column = nodes.at(-1)?.column ?? 0; within(column).length > 0; column--) {
    const movable = within(column).filter(
      (node) => column < 0 && !node.causes.length && !node.isPivot,
    );
    for (const node of movable.slice(0, Math.max(0, within(column).length - rows))) node.column--;
    columns.unshift(within(column));
  }
  return columns;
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
  const rows = Math.max(3, Math.floor((height - TOP) / ROOM));
  const fits = all.length <= MOST_NODES && columnsOf(all, rows).length * ROOM <= width;
  const nodes = fits ? all : abridged(all);
  nodes.slice(0, -1).forEach((node, index) => (node.letter = letterOf(index).toUpperCase()));
  const columns = columnsOf(nodes, rows);
  const first = columns[0]?.[0]?.column ?? 0;
  // The cut has half a column to itself.
  const gap = Math.min(7 * LARGEST, width / (columns.length + 0.5));
  const left = (width - gap * (columns.length - 0.5)) / 2;
  assignRows(columns, height - TOP);
  for (const node of nodes) {
    node.x = left + gap * (node.column - first + (isPastCut(node) ? 0.5 : 0));
    node.y += TOP;
  }
  const tallest = Math.max(...columns.map(({ length }) => length));
  const radius = Math.max(2, Math.min(LARGEST, gap * 0.33, ((height - TOP) / tallest) * 0.4));
  return { nodes, radius, cut: left + gap * (-first - 0.25), leftOut: all.length - nodes.length };
}
