// Paints a Slitherlink: the user's board, and whatever a solver, a hint or a verdict lays over it.

import { colourAtDepth } from "../../../canvas/palette";
import { type PaintContext, badge, middleOf } from "../../../canvas/pens";
import { COLOURED_GUESSES, MARK, depthOf, isGuessed, markOf, slotOf } from "../../../canvas/slots";
import { topologyOf } from "../../../canvas/topology";
import { placesIn } from "../../../i18n";
import { pointedAt } from "../../../ui/phrase";
import { BoardFlag, type Place } from "../../../wasm/gridtrace";
import type { Scene } from "../../state/scene";
import { hasFlag, pathOf } from "../../state/snapshot";
import { tellingOf } from "../../state/telling";
import { paintDotsAndClues } from "./clues";
import { type Ink, Marks, cellsWhere, eachEdge, hatch, tint, tintWithin } from "./marks";
import { paintNamed } from "./naming";
import { glow, halo, light, paintFigures, paintGates, ring } from "./reasons";
import { crossesIn, paintReasons, paintToldMarks, withoutChanges } from "./telling";

function paintCells(
  canvas: PaintContext,
  { board, solver, rival, spotlight, area = [] }: Scene,
): void {
  const { accent, soft, good, lit } = canvas.palette;
  const shaded = (mark: MARK): Place[] =>
    cellsWhere(canvas, (slot) => (markOf(board.slots[slot]) || markOf(solver?.[slot])) === mark);
  if (rival)
    return tint(
      canvas,
      cellsWhere(canvas, (slot) => solver?.[slot] !== rival[slot]),
      lit,
      0.6,
    );
  const loop = board.solved ? board.slots : spotlight?.kind === "solution" ? solver : undefined;
  if (loop) return tintWithin(canvas, (slot) => markOf(loop[slot]) === MARK.line, good, 0.16);
  tint(canvas, shaded(MARK.inside), accent, 0.14);
  hatch(canvas, shaded(MARK.outside), soft, 0.4);
  tint(canvas, area, lit, 0.55);
}

function userInks({ palette }: PaintContext, { board, colourPaths }: Scene): (slot: number) => Ink {
  const plain = { colour: board.solved ? palette.good : palette.accent };
  const trial = { colour: colourAtDepth(palette, 1), hollow: true };
  const implied = { colour: palette.faint, alpha: board.solved ? 0.25 : 0.7 };
  const wrong = { colour: palette.error, dashed: true };
  const paths = [plain, ...palette.guesses.map((colour) => ({ colour }))];
  return (slot) => {
    if (hasFlag(slot, BoardFlag.Wrong)) return wrong;
    if (hasFlag(slot, BoardFlag.InTrial)) return trial;
    // Once the loop is closed, the crosses have done their work.
    if (hasFlag(slot, BoardFlag.Implied) || (board.solved && markOf(slot) === MARK.cross))
      return implied;
    return (colourPaths && pathOf(slot) > 0 && paths[(pathOf(slot) - 1) % paths.length]) || plain;
  };
}

/** The newest guesses have colour and are hollow. Older ones recede, and a finished loop is all ink. */
function solverInks(
  { palette }: PaintContext,
  { spotlight }: Scene,
): (slot: number, isFresh: boolean, isLit: boolean) => Ink {
  const [proved, quietCross] = [{ colour: palette.ink }, { colour: palette.faint }];
  const concluded =
    spotlight?.kind === "solution" ? proved : { colour: palette.accent, bold: true };
  const old = { colour: palette.faint, weight: 0.6, alpha: 0.8 };
  const guessed = palette.guesses
    .slice(0, COLOURED_GUESSES)
    .map((colour) => ({ colour, hollow: true }));
  return (slot, isFresh, isLit) => {
    const depth = spotlight?.kind === "solution" ? 0 : depthOf(slot);
    if (depth === 0 && isFresh) return concluded;
    if (depth === 0) return markOf(slot) === MARK.cross && !isLit ? quietCross : proved;
    const isNew = depth > (spotlight?.depth ?? 0) - COLOURED_GUESSES;
    return (isNew && guessed[(depth - 1) % COLOURED_GUESSES]) || old;
  };
}

/** Whether a new line is forced from its first end: by the lit dot, or else by a line that it joins. */
function growsFromFirstEnd(
  canvas: PaintContext,
  { solver, spotlight }: Scene,
  edge: Place,
): boolean {
  const [first] = topologyOf(canvas).ends(edge);
  const dot = spotlight?.figures?.find((figure) => figure.shape === "dot");
  if (dot) return dot.row === first[1] && dot.col === first[2];
  const slots = topologyOf(canvas)
    .spokes(first)
    .map((spoke) => slotOf(canvas, spoke));
  return slots.some(
    (slot) => slot !== slotOf(canvas, edge) && markOf(solver?.[slot]) === MARK.line,
  );
}

function paintOpenEdges(canvas: PaintContext, { board }: Scene): void {
  const [marks, ink] = [
    new Marks(canvas),
    { colour: canvas.palette.faint, weight: 0.25, alpha: 0.55 },
  ];
  eachEdge(
    canvas,
    (edge, slot) => markOf(board.slots[slot]) === MARK.unknown && marks.add(edge, MARK.line, ink),
  );
  marks.paint();
}

function paintEdges(canvas: PaintContext, scene: Scene, lit: Place[], phase: number): void {
  const { board, solver, rival, spotlight, faintEdges } = scene;
  const { palette } = canvas;
  const [marks, userInk, solverInk] = [
    new Marks(canvas),
    userInks(canvas, scene),
    solverInks(canvas, scene),
  ];
  const [first, second] = [
    { colour: palette.accent },
    { colour: colourAtDepth(palette, 1), dashed: true },
  ];
  const changes = spotlight?.changes?.filter(({ at }) => at[0] !== "cell") ?? [];
  const fresh = new Set(changes.map(({ at }) => slotOf(canvas, at)));
  const reasons = new Set(lit.map((at) => slotOf(canvas, at)));
  const guesses: [Place, MARK, Ink][] = [];

  const ghost = { colour: palette.soft, dashed: true, alpha: 0.9 - 0.55 * phase };
  for (const { at, from, to } of changes) if (to === "unknown") marks.add(at, MARK[from], ghost);

  eachEdge(canvas, (edge, slot) => {
    const [own = 0, solved = 0] = [board.slots[slot], solver?.[slot]];
    const mark = markOf(solved);
    const isHidden = faintEdges && markOf(own) === MARK.cross && !fresh.has(slot);
    if (markOf(own) !== MARK.unknown && !isHidden) marks.add(edge, markOf(own), userInk(own));
    // A solution that disagrees with the user is shown as well, over their mark.
    if (mark === MARK.unknown || mark === markOf(own)) return;
    if (rival && rival[slot] !== solved)
      return marks.add(edge, MARK.line, mark === MARK.line ? first : second);
    if (mark === MARK.cross && spotlight?.kind === "solution") return;
    const ink = solverInk(solved, fresh.has(slot), reasons.has(slot));
    if (fresh.has(slot)) marks.add(edge, mark, ink, phase, growsFromFirstEnd(canvas, scene, edge));
    else marks.add(edge, mark, ink);
    if (isGuessed(solved) && ink.hollow) guesses.push([edge, mark, ink]);
  });
  marks.paint();
  for (const [edge, mark, { colour }] of guesses) {
    if (mark === MARK.line) badge(canvas, middleOf(canvas, edge), "?", colour);
    else ring(canvas, edge, colour);
  }
}

/** `phase` is how far the spotlight's changes have grown, from 0 to 1. */
export function paintScene(canvas: PaintContext, whole: Scene, phase = 1): void {
  const telling = tellingOf(whole.spotlight ?? {});
  const scene = telling ? withoutChanges(canvas, whole) : whole;
  const { board, spotlight = {} } = scene;
  const { kind, premises = [], changes = [], figures = [], beats, beat } = spotlight;
  const { error, accent } = canvas.palette;
  const colour = kind === "conflict" ? error : accent;
  const lit = telling?.lit ?? premises;
  paintCells(canvas, scene);
  if (telling) paintReasons(canvas, scene, telling, phase);
  else if (kind === "conflict") light(canvas, premises, error, 0.22, crossesIn(canvas, scene));
  else if (kind !== "solution") glow(canvas, premises, crossesIn(canvas, scene));
  if (kind !== "retract" && kind !== "solution") halo(canvas, changes, accent);
  light(canvas, scene.wrong ?? [], error, 0.2);
  if (scene.faintEdges && !board.solved) paintOpenEdges(canvas, scene);
  paintGates(canvas, figures, colour);
  paintDotsAndClues(canvas, board);
  paintEdges(canvas, scene, lit, phase);
  if (telling) paintToldMarks(canvas, scene, telling, phase);
  paintFigures(canvas, telling?.figures ?? figures, colour);
  const words = beats?.[beat ?? -1]?.message ?? spotlight.sentence;
  const named = words ? placesIn(words).map(({ at }) => at) : [];
  // A cell that is the only one lit needs no pointing out.
  const cells = lit.filter(([shape]) => shape === "cell");
  const isPlain = cells.length === 1 && !telling?.figures.some(({ shape }) => shape === "shade");
  paintNamed(canvas, named, !isPlain, pointedAt.value);
  // An edge that a beat names, but does not mark, would be lost among those that it lights.
  if (beats?.[beat ?? -1]?.marks.length === 0)
    for (const place of named.map((at) => topologyOf(canvas).named(at)))
      if (place[0] === "h" || place[0] === "v") ring(canvas, place, accent);
  for (const place of scene.wrong ?? []) ring(canvas, place, error);
  for (const place of scene.spare ?? []) ring(canvas, place, accent, true);
  for (const [row, col] of board.badDots)
    badge(canvas, middleOf(canvas, ["dot", row, col]), "!", error);
}
