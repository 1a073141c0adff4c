// Paints clause learning: the implication graph, its marks on the board, and the backjump.

import type { Point } from "../../canvas/geometry";
import { colourAtDepth, typeScale } from "../../canvas/palette";
import { type PaintContext, addSegment, circle, draw, label, middleOf } from "../../canvas/pens";
import { t } from "../../i18n";
import type { Placed } from "../../player/tree-painter";
import type { Derivation } from "../../wasm/gridtrace";
import { LEGIBLE, paintArrow, paintSign, paintToken, radiusOn } from "../tokens";
import type { Graph, GraphNode } from "./layout";

export interface Look {
  derivation: Derivation;
  showsCut: boolean;
  pointed?: GraphNode;
}

function paintNode(
  canvas: PaintContext,
  node: GraphNode,
  at: Point,
  size: number,
  look: Look,
): void {
  const [{ mark, letter }, { palette }] = [node, canvas];
  const radius = node === look.pointed ? Math.max(size, 12) : size;
  paintToken(canvas, at, radius, {
    text: letter,
    colour: mark ? colourAtDepth(palette, mark.level, look.derivation.fromDepth) : palette.error,
    isSquare: mark?.isGuess,
    isHollow: mark?.mark === "cross",
    isLit: look.showsCut && mark?.side === "clause",
  });
  if (mark?.mark === "cross" && radius >= LEGIBLE) paintSign(canvas, at, radius, "×");
  if (node === look.pointed) circle(canvas, at, radius + 7, { colour: palette.accent, width: 2.5 });
}

function paintCut(canvas: PaintContext, { cut }: Graph): void {
  const { palette, width, height } = canvas;
  const [side, line] = [new Path2D(), new Path2D()];
  side.roundRect(cut, 0, width - cut, height, [0, 8, 8, 0]);
  draw(canvas, side, { colour: palette.error, alpha: 0.06 });
  addSegment(line, { x: cut, y: 17 }, { x: cut, y: height });
  draw(canvas, line, { colour: palette.error, width: 2, dash: [5, 6] });
  label(canvas, t("clauses.cut"), { x: cut, y: 8 }, 13, palette.error);
}

export function paintGraph(canvas: PaintContext, graph: Graph, look: Look): void {
  const { faint, ink, accent } = canvas.palette;
  const { nodes, radius, cut } = graph;
  if (look.showsCut) paintCut(canvas, graph);
  for (const node of nodes) {
    for (const cause of node.causes) {
      const isPointed = node === look.pointed || cause === look.pointed;
      const isCut = look.showsCut && cause.x < cut && node.x > cut;
      const colour = isPointed ? accent : isCut ? ink : faint;
      // An arrow that passes other columns bows, so as not to run through their nodes.
      const bow = node.column - cause.column > 1 ? (cause.y > node.y ? 3 : -3) * radius : 0;
      const via = { x: (cause.x + node.x) / 2, y: bow ? cause.y + bow : (cause.y + node.y) / 2 };
      paintArrow(canvas, [cause, node, via], radius + 3, {
        colour,
        width: isPointed ? 2.2 : 1.2,
        dash: node.isAbridged ? [2, 5] : undefined,
      });
    }
  }
  for (const node of nodes) paintNode(canvas, node, node, radius, look);
}

/** The same tokens, each in its place. */
export function paintNodesOnBoard(canvas: PaintContext, nodes: GraphNode[], look: Look): void {
  const places = nodes.flatMap(({ mark }) => (mark ? [mark.at] : []));
  const radius = Math.max(canvas.size < 20 ? 3 : LEGIBLE, radiusOn(canvas, places));
  for (const node of nodes)
    if (node.mark) paintNode(canvas, node, middleOf(canvas, node.mark.at), radius, look);
}

/** How far to the right of the path the backjump's label begins, and how wide it may be. */
const JUMP_LABEL = { from: 34, width: 76 };

/** What the tree must leave free on its right, besides its own margin. */
export const backjumpMargin = (): number =>
  JUMP_LABEL.from + JUMP_LABEL.width * typeScale.value - 18;

/** From the guess at which the conflict came, to the one at which its clause applies. */
export function paintBackjump(canvas: PaintContext, tree: Placed[], derivation: Derivation): void {
  const { fromDepth, toDepth } = derivation;
  const from = tree.findLast(({ depth }) => depth <= fromDepth);
  const to = tree.findLast(({ depth }) => depth <= toDepth);
  if (!from || !to || from === to) return;
  const { accent } = canvas.palette;
  const via = { x: Math.max(from.x, to.x) + 56, y: (from.y + to.y) / 2 };
  paintArrow(canvas, [{ x: from.x + 9, y: from.y }, to, via], 12, { colour: accent, width: 2.2 });
  const pixels = 13 * typeScale.value;
  // The path leans to the right as it goes down, so at its levels all is clear beyond its end.
  const x = from.x + JUMP_LABEL.from + (JUMP_LABEL.width * typeScale.value) / 2;
  const y = Math.max(1.2 * pixels, via.y);
  label(canvas, t("clauses.jump"), { x, y: y - 0.6 * pixels }, pixels, accent);
  label(canvas, `${fromDepth} → ${toDepth}`, { x, y: y + 0.6 * pixels }, pixels, accent);
}
