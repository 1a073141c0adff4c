// The live search tree. A node is chosen with the pointer or the arrow keys, and leads to its step.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Canvas, type Painter } from "../canvas/canvas";
import { type PaintContext, gridless } from "../canvas/pens";
import { nearestWithin } from "../canvas/topology";
import { t } from "../i18n";
import { type Message, message } from "../i18n/message";
import { Phrase } from "../ui/phrase";
import type { Mark, Place, TreeNode } from "../wasm/gridtrace";
import type { Player } from "./player";
import { type Placed, layOut, paintTree, roomOn } from "./tree-painter";

/** How near a pointer must come to a node, in pixels. */
const REACH = 20;

export interface TreeProps {
  player: Player;
  seek: (step: number) => void;
  /** Room is kept for so many levels, so that the tree holds still as it grows. */
  levels: number;
  describeGuess: (place: Place, mark: Mark) => Message;
  /** What a node that is large enough shows. */
  signOf: (node: TreeNode) => string;
  /** Why there is no tree, while there is none. */
  whenEmpty: string;
  /** Paints over the tree, and in a margin so wide that is kept free on its right. */
  annotate?: { margin: number; paint(canvas: PaintContext, nodes: Placed[]): void };
}

export function Tree(props: TreeProps): VNode {
  const { player, seek, levels, describeGuess, signOf, whenEmpty, annotate } = props;
  const extent = useSignal({ width: 0, height: 0 });
  /** A node is known by its depth and step, since each step makes the nodes anew. */
  const wanted = useSignal<Placed | undefined>();
  const room = { ...extent.value, width: extent.value.width - (annotate?.margin ?? 0) };
  const [moment, [leaves, depth]] = [player.glance.value, roomOn(room)];
  const tree = useMemo(
    () => (moment.guesses > 0 ? player.run.tree(leaves, depth) : []),
    [moment, leaves, depth],
  );
  const layout = layOut(tree, room, levels);
  const { nodes } = layout;
  const chosen = nodes.find(
    ({ step, depth }) => step === wanted.value?.step && depth === wanted.value.depth,
  );

  const paint: Painter = (blank) => {
    const canvas = gridless(blank);
    paintTree(canvas, layout, signOf, chosen);
    annotate?.paint(canvas, nodes);
  };
  const nearest = ({ offsetX, offsetY }: MouseEvent): Placed | undefined =>
    nearestWithin(nodes, { x: offsetX, y: offsetY }, REACH);
  const visit = (node: Placed | undefined): void => node && seek(node.step);
  const pressKey = (event: KeyboardEvent): void => {
    const from = chosen ?? nodes.findLast(({ isOpen }) => isOpen);
    const level = nodes.filter(({ depth }) => depth === from?.depth);
    const along = (by: number): Placed | undefined => from && level[level.indexOf(from) + by];
    const moves: Record<string, Placed | undefined> = {
      ArrowUp: from?.parent,
      ArrowDown: nodes.find(({ parent }) => parent === from),
      ArrowLeft: along(-1),
      ArrowRight: along(1),
    };
    if (event.key === "Enter") visit(from);
    else if (event.key in moves) wanted.value = moves[event.key] ?? from;
    else return;
    event.preventDefault();
  };
  const describe = ({ kind, guess, branches, guesses, solutions, step }: Placed): Message =>
    message(`tree.node.${branches > 1 ? "bundle" : kind}`, {
      guess: guess ? describeGuess(...guess) : "",
      branches,
      guesses,
      solutions,
      step,
    });
  return (
    <div class={nodes.length > 0 ? "tree" : "tree empty"}>
      <div>
        <Canvas
          id="tree"
          tabIndex={0}
          role="application"
          aria-label={t("tree.keys")}
          class={chosen && "pointing"}
          data-nodes={nodes.length}
          paint={paint}
          onExtent={(measured) => (extent.value = measured)}
          onPointerMove={(event) => (wanted.value = nearest(event))}
          onPointerLeave={() => (wanted.value = undefined)}
          onBlur={() => (wanted.value = undefined)}
          onClick={(event) => visit(nearest(event))}
          onKeyDown={pressKey}
        />
      </div>
      <p class="note" aria-live="polite">
        {chosen ? (
          <Phrase parts={[describe(chosen)]} lights="always" />
        ) : nodes.length > 0 ? (
          t("tree.key")
        ) : (
          whenEmpty
        )}
      </p>
    </div>
  );
}
