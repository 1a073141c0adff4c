// The clause learning tool: from a conflict through its graph and cut to a clause, and its later uses.

import { type ReadonlySignal, computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { Canvas } from "../../canvas/canvas";
import { type PaintContext, gridless } from "../../canvas/pens";
import { nearestWithin } from "../../canvas/topology";
import { say, t } from "../../i18n";
import { type Message, message } from "../../i18n/message";
import type { Lab } from "../lab";
import type { Tool } from "../tool";
import { isWide } from "../../platform/browser";
import { type Sentence, action } from "../../player/sentence";
import type { TreeProps } from "../../player/tree";
import { Button } from "../../ui/controls";
import { Phrase } from "../../ui/phrase";
import {
  type Derivation,
  type LearningView,
  type LearnedClause,
  type Mark,
  type Place,
} from "../../wasm/gridtrace";
import { zoomFor, zoomed } from "../zoom";
import { type LearningOf, goToLesson, goToNextLesson, goToNextUse } from "./journeys";
import { type GraphNode, layOutGraph } from "./layout";
import { type Look, backjumpMargin, paintBackjump, paintGraph, paintNodesOnBoard } from "./painter";
import "../diagrams.css";

/** What a genre supplies. */
export interface Learner {
  learningOf: LearningOf;
  describeGuess: (at: Place, mark: Mark) => Message;
  /** The marks that the clause forbids together. */
  paintPattern: (blank: PaintContext, clause: LearnedClause) => void;
}

/** A conflict is explained in these stages. */
const STAGES = ["graph", "cut", "clause"] as const;
const ARROW_KEYS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};
/** How near a pointer must come to a node, in pixels. */
const REACH = 22;
const GRAPH_ROOM = { width: 420, height: 200 };

/** Nothing is read off while the steps rush by, or the board shows something else. */
export function learningViewOf(
  { bench: { player, presenter } }: Lab,
  learningOf: LearningOf,
): ReadonlySignal<LearningView | undefined> {
  return computed(() =>
    player.moment.value && player.isFollowable.value && !presenter.answer.value?.overlay
      ? learningOf(player.run)
      : undefined,
  );
}

/** Draws the backjump on the search tree. */
export const backjumpOf = (
  lab: Lab,
  learning: ReadonlySignal<LearningView | undefined>,
): TreeProps["annotate"] => ({
  margin: lab.variant.value.strategy === "learning" ? backjumpMargin() : 0,
  paint(canvas, nodes) {
    const derivation = learning.value?.derivation;
    if (derivation) paintBackjump(canvas, nodes, derivation);
  },
});

function describe(
  { mark, letter, causes, isAbridged }: GraphNode,
  { describeGuess }: Learner,
): Message {
  const by = causes.map((cause) => cause.letter).join(", ");
  if (!mark) return message("clauses.node.conflict", { by });
  const why = mark.isGuess
    ? "guess"
    : !by || isAbridged
      ? "earlier"
      : mark.clause
        ? "clause"
        : "rule";
  const what = describeGuess(mark.at, mark.mark);
  return message(`clauses.node.${why}`, {
    letter,
    what,
    by,
    depth: mark.level,
    number: mark.clause ?? 0,
  });
}

export function clausesTool(
  lab: Lab,
  view: ReadonlySignal<LearningView | undefined>,
  learner: Learner,
): Tool {
  const { player } = lab.bench;
  const extent = signal({ width: 0, height: 0 });
  /** Both hold only for the step at which they were chosen. */
  const told = signal<{ of: Derivation; index: number | undefined }>();
  const wanted = signal<GraphNode | undefined>();

  const derivation = computed(() => view.value?.derivation ?? undefined);
  const zoom = computed(() => zoomFor(extent.value, GRAPH_ROOM));
  const graph = computed(() => {
    const [width, height] = [extent.value.width / zoom.value, extent.value.height / zoom.value];
    return derivation.value && layOutGraph(derivation.value, { width, height });
  });
  const index = computed(() =>
    told.value?.of === derivation.value ? told.value?.index : undefined,
  );
  const stage = computed(() => STAGES[index.value ?? -1]);
  const isAtConflict = computed(() => player.moment.value.step?.kind === "conflict");
  const isUntaught = computed(() => isAtConflict.value && !!view.value && !derivation.value);
  const pointed = computed(() => graph.value?.nodes.find((node) => node === wanted.value));
  const lookOf = (of: Derivation): Look => ({
    derivation: of,
    showsCut: stage.value !== "graph",
    pointed: pointed.value,
  });

  function explain(plain: Sentence, of: Derivation): Sentence {
    const nodes = graph.value?.nodes ?? [];
    const letters = (test: (node: GraphNode) => boolean): string =>
      nodes.flatMap((node) => (test(node) ? [node.letter] : [])).join(", ");
    const words = message(`clauses.stage.${stage.value}`, {
      pivot: letters((node) => node.isPivot),
      marks: letters((node) => node.mark?.side === "clause"),
      clause: of.clause.sentence,
      depth: of.toDepth,
    });
    const [count, number] = [
      STAGES.length,
      index.value === undefined ? undefined : `${index.value + 1}`,
    ];
    const turn = (by: number): void => {
      const next = (index.value ?? (by > 0 ? -1 : count)) + by;
      player.pause();
      told.value = { of, index: next in STAGES ? next : undefined };
    };
    const parts = stage.value
      ? [words]
      : [...plain.parts, ...(isWide.value ? [of.clause.sentence] : [])];
    return { ...plain, parts, paging: { number, count, turn } };
  }

  function Graph(): VNode {
    const nodes = graph.value?.nodes ?? [];
    const point = ({ offsetX, offsetY }: PointerEvent): void => {
      const at = { x: offsetX / zoom.value, y: offsetY / zoom.value };
      wanted.value = nearestWithin(nodes, at, REACH);
    };
    const pressKey = (event: KeyboardEvent): void => {
      const by = ARROW_KEYS[event.key];
      if (!by) return;
      event.preventDefault();
      const next = pointed.value ? nodes.indexOf(pointed.value) + by : Math.min(0, by);
      wanted.value = nodes.at(next % nodes.length);
    };
    return (
      <Canvas
        id="graph"
        tabIndex={0}
        role="application"
        aria-label={t("clauses.keys")}
        data-nodes={nodes.length}
        paint={(blank) =>
          graph.value &&
          derivation.value &&
          paintGraph(zoomed(blank, zoom.value), graph.value, lookOf(derivation.value))
        }
        onExtent={(measured) => (extent.value = measured)}
        onPointerMove={point}
        onPointerDown={point}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && (wanted.value = undefined)}
        onBlur={() => (wanted.value = undefined)}
        onKeyDown={pressKey}
      />
    );
  }

  function caption(): Message[] {
    if (pointed.value) return [describe(pointed.value, learner)];
    if (graph.value) {
      const count = isWide.value ? graph.value.leftOut : 0;
      return [message("clauses.key"), ...(count ? [message("clauses.left-out", { count })] : [])];
    }
    const { fired, learned: count = 0 } = view.value ?? {};
    if (fired && isUntaught.value) return [message("clauses.untaught")];
    return fired ? [message("clauses.fires", { number: fired.number, count })] : [];
  }

  function Panel(): VNode {
    const isHeldBack = stage.value === "graph" || stage.value === "cut";
    const inView = derivation.value?.clause ?? view.value?.fired;
    const clause = isHeldBack ? undefined : inView;
    const pattern = clause && (
      <Canvas aria-hidden="true" paint={(blank) => learner.paintPattern(gridless(blank), clause)} />
    );
    const idle =
      view.value &&
      t(isUntaught.value ? "clauses.untaught" : "clauses.idle", { count: view.value.learned });
    return (
      <div class="clauses">
        <div class="diagram">
          <div class="sheet">
            {graph.value ? <Graph /> : (pattern ?? <p class="note">{idle}</p>)}
          </div>
          <p class="explanation" aria-live={pointed.value ? "polite" : "off"}>
            <Phrase parts={caption()} />
          </p>
        </div>
        <div class="diagram clause">
          {graph.value && <div class="sheet">{pattern}</div>}
          <p>{clause && say(clause.sentence)}</p>
          <Button label={t("clauses.next-learned")} onClick={() => goToNextLesson(lab)} />
          <Button
            label={t("clauses.next-use")}
            onClick={() => goToNextUse(lab, learner.learningOf, inView?.number)}
          />
        </div>
      </div>
    );
  }

  return {
    name: "clauses",
    suits: ({ strategy }) => strategy === "learning",
    isOfStep: true,
    Panel,
    paint(canvas) {
      if (!graph.value || !derivation.value) return;
      // Once the backjump has begun, only the clause is left to see.
      const showsAll = isAtConflict.value && stage.value !== "clause";
      const isShown = (node: GraphNode): boolean =>
        showsAll || node.mark?.side === "clause" || node === pointed.value;
      if (!view.value?.fired || isAtConflict.value || pointed.value)
        paintNodesOnBoard(canvas, graph.value.nodes.filter(isShown), lookOf(derivation.value));
    },
    sentence(plain) {
      if (derivation.value) return isAtConflict.value ? explain(plain, derivation.value) : plain;
      // Guesses are held fixed only once a solution has been found.
      const why = `clauses.untaught.${player.moment.value.solutions > 0 ? "fixed" : "certain"}`;
      const parts = isUntaught.value ? [...plain.parts, message(why)] : plain.parts;
      const number = view.value?.fired?.number;
      if (!number) return { ...plain, parts };
      const origin = action("clauses.origin", () => goToLesson(lab, learner.learningOf, number), {
        number,
      });
      return { ...plain, parts, actions: [...plain.actions, origin] };
    },
  };
}
