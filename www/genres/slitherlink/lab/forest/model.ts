// The solver's union-find as trees to draw, with what the current step did to them.

import type { Forest } from "../../../../wasm/gridtrace";
import { letterOf } from "../../../../lab/letters";

export type Dot = [row: number, col: number];

export interface ForestNode {
  dot: Dot;
  name: string;
  /** Its parent, or the one that the step has just taken it from. */
  above?: ForestNode;
  below: ForestNode[];
  isRoot: boolean;
  /** What the step did to the link that leads up from it. */
  link?: "followed" | "made" | "undone";
  /** A find of this step has passed it. */
  isVisited: boolean;
  /** The same for a whole set. A dot that no line touches has none. */
  colour?: number;
}

const COLOURS = 6;
const BRIGHT_COLOURS = 4;

/** As a chess square is named: its column's letter, and its row. A tiling has no rows. */
export const nameOf = ([row, col]: Dot, isTiled: boolean): string =>
  `${letterOf(col)}${isTiled ? "" : row + 1}`;

/** A set keeps the colour that its root's place gives it, unless an earlier set has that. */
function colourer(): (root: Dot) => number {
  const given = new Map<string, number>();
  const taken = new Set<number>();
  return (root) => {
    let colour = given.get(String(root));
    if (colour !== undefined) return colour;
    colour = (root[0] * 2 + root[1]) % BRIGHT_COLOURS;
    while (taken.size < COLOURS && taken.has(colour)) colour = (colour + 1) % COLOURS;
    taken.add(colour);
    given.set(String(root), colour);
    return colour;
  };
}

/** Every node, by its dot as a string. */
export function nodesOf({ dots, operations }: Forest, isTiled: boolean): Map<string, ForestNode> {
  const [nodes, colourOf] = [new Map<string, ForestNode>(), colourer()];
  const nodeAt = (dot: Dot): ForestNode => {
    const [key, name] = [String(dot), nameOf(dot, isTiled)];
    const node = nodes.get(key) ?? { dot, name, below: [], isRoot: true, isVisited: false };
    nodes.set(key, node);
    return node;
  };
  const hang = (child: Dot, parent: Dot): void => {
    nodeAt(child).above = nodeAt(parent);
    nodeAt(parent).below.push(nodeAt(child));
  };
  for (const { dot, parent, root } of dots) {
    const node = Object.assign(nodeAt(dot), { colour: colourOf(root) });
    node.isRoot = String(parent) === String(dot);
    if (!node.isRoot) hang(dot, parent);
  }
  for (const { effect, finds, union } of operations) {
    for (const find of effect === "undone" ? [] : finds) {
      for (const dot of find) nodeAt(dot).isVisited = true;
      for (const dot of find.slice(0, -1)) nodeAt(dot).link ??= "followed";
    }
    if (!union) continue;
    if (effect === "undone") hang(...union);
    nodeAt(union[0]).link = effect === "undone" ? "undone" : "made";
  }
  return nodes;
}
