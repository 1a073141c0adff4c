// Paints a Slitherlink: the user's board, and whatever a solver, a hint or a verdict lays over it.

import { colourAtDepth } from "../../../../canvas/palette";
import { type PaintContext, badge, middleOf } from "../../../../canvas/pens";
import { MARK, markOf, slotOf } from "../../../../canvas/slots";
import { paintVeil } from "../../../../puzzle/parts/pointing";
import { areaOf, explanationOf, withoutChanges } from "../../../../puzzle/present/explanation";
import type { Place } from "../../../../wasm/gridtrace";
import type { Scene } from "../../scene/scene";
import { paintDotsAndClues } from "./clues";
import { paintEdges, paintOpenEdges } from "./edges";
import { crossesIn, paintReasons, paintToldMarks } from "./explanation";
import { cornersOfLoop, paintInside, paintLight } from "./loop";
import { cellsWhere, hatch, tint } from "./marks";
import { paintNamed } from "./naming";
import { glow, halo, light, paintFigures, paintGates, ring } from "./reasons";

/** The marks that hold a finished loop, unless it is being compared with another. */
function finishedIn({ board, solver, rival, spotlight }: Scene): ArrayLike<number> | undefined {
  if (rival) return undefined;
  return board.solved ? board.slots : spotlight?.kind === "solution" ? solver : undefined;
}

function paintCells(canvas: PaintContext, { board, solver, rival, area = [] }: Scene): void {
  const { accent, soft, lit } = canvas.palette;
  const shaded = (mark: MARK): Place[] =>
    cellsWhere(canvas, (slot) => (markOf(board.slots[slot]) || markOf(solver?.[slot])) === mark);
  if (rival)
    return tint(
      canvas,
      cellsWhere(canvas, (slot) => solver?.[slot] !== rival[slot]),
      lit,
      0.6,
    );
  tint(canvas, shaded(MARK.inside), accent, 0.14);
  hatch(canvas, shaded(MARK.outside), soft, 0.4);
  tint(canvas, area, lit, 0.55);
}

/** Under a guess the player's own marks are not at fault, so they are lit as any reason is. */
function paintConflict(canvas: PaintContext, scene: Scene): void {
  const { board, spotlight: { premises = [], depth = 0 } = {} } = scene;
  const isOwn = (at: Place): boolean =>
    depth > 0 && markOf(board.slots[slotOf(board, at)]) !== MARK.unknown;
  const isCross = crossesIn(canvas, scene);
  glow(canvas, premises.filter(isOwn), isCross);
  light(
    canvas,
    premises.filter((at) => !isOwn(at)),
    canvas.palette.error,
    0.22,
    isCross,
  );
}

/** `phase` is how far the spotlight's changes have grown, from 0 to 1. */
export function paintScene(canvas: PaintContext, whole: Scene, phase = 1): void {
  const explanation = explanationOf(whole.spotlight ?? {});
  const scene = explanation ? withoutChanges(whole) : whole;
  const { board, spotlight = {} } = scene;
  const { kind, premises = [], changes = [], figures = [] } = spotlight;
  const { error, accent } = canvas.palette;
  const colour = kind === "conflict" ? error : accent;
  const [lit, drawn] = [explanation?.lit ?? premises, explanation?.figures ?? figures];
  const finished = finishedIn(scene);
  const loop = finished && cornersOfLoop(canvas, finished);
  if (loop) paintInside(canvas, loop, phase);
  else paintCells(canvas, scene);
  if (explanation) paintReasons(canvas, scene, explanation, phase);
  else if (kind === "conflict") paintConflict(canvas, scene);
  else if (kind !== "solution") glow(canvas, premises, crossesIn(canvas, scene));
  if (kind !== "retract" && kind !== "solution") halo(canvas, changes, accent);
  light(canvas, scene.wrong ?? [], error, 0.2);
  if (whole.faintEdges && !board.solved) paintOpenEdges(canvas, scene);
  paintGates(canvas, figures, colour);
  paintDotsAndClues(canvas, board);
  paintEdges(canvas, scene, lit, phase);
  if (loop) paintLight(canvas, loop, phase);
  if (explanation) paintToldMarks(canvas, scene, explanation, phase);
  // A rule that is only supposed to be broken is no mistake of anyone's.
  const isSupposed = explanation || (spotlight.depth ?? 0) > 0;
  paintFigures(canvas, drawn, colour, isSupposed ? colourAtDepth(canvas.palette, 1) : error);
  paintNamed(canvas, whole, lit, drawn);
  const argued = areaOf(whole);
  if (argued) paintVeil(canvas, argued);
  for (const place of scene.wrong ?? []) ring(canvas, place, error);
  for (const place of scene.spare ?? []) ring(canvas, place, accent, true);
  for (const [row, col] of board.badDots)
    badge(canvas, middleOf(canvas, ["dot", row, col]), "!", error);
}
