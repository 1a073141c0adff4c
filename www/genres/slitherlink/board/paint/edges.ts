// The marks on the edges, each in the ink that says whose it is and how sure.

import { during, eased } from "../../../../canvas/motion";
import { colourAtDepth } from "../../../../canvas/palette";
import { type PaintContext, badge, middleOf } from "../../../../canvas/pens";
import {
  COLOURED_GUESSES,
  MARK,
  depthOf,
  isCell,
  isGuessed,
  markOf,
  slotOf,
} from "../../../../canvas/slots";
import { topologyOf } from "../../../../canvas/topology";
import { hasFlag } from "../../../../puzzle/state/snapshot";
import { BoardFlag, type Change, type Place } from "../../../../wasm/gridtrace";
import type { Scene } from "../../scene/scene";
import { pathOf } from "../../state/snapshot";
import { type Ink, Marks, eachEdge } from "./marks";
import { ring } from "./reasons";

function userInks({ palette }: PaintContext, scene: Scene): (slot: number) => Ink {
  const { board, colourPaths, solver, spotlight } = scene;
  // What a hint concludes is in the player's own colour, so their lines make way for it.
  const weight = spotlight?.beats && !solver ? 0.55 : 1;
  const plain = { colour: board.solved ? palette.good : palette.accent, weight };
  const trial = { colour: colourAtDepth(palette, 1), hollow: true };
  const implied = { colour: palette.faint, alpha: board.solved ? 0.25 : 0.7 };
  const wrong = { colour: palette.error, dashed: true };
  const paths = [plain, ...palette.guesses.map((colour) => ({ colour, weight }))];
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

/** Marks that rested on a guess go one after another, the newest first, and each leaves a trace. */
function paintTakenBack(
  canvas: PaintContext,
  { spotlight }: Scene,
  changes: Change[],
  phase: number,
): void {
  const [marks, { palette }] = [new Marks(canvas), canvas];
  const trace = { colour: palette.soft, dashed: true, alpha: 0.35 };
  const going = { colour: colourAtDepth(palette, (spotlight?.depth ?? 0) + 1), hollow: true };
  const taken = changes.filter(({ to }) => to === "unknown");
  taken.forEach(({ at, from }, index) => {
    const left = 1 - during(phase * taken.length, index, index + 1);
    marks.add(at, MARK[from], trace);
    if (left > 0) marks.add(at, MARK[from], going, left);
  });
  marks.paint();
}

export function paintOpenEdges(canvas: PaintContext, { board }: Scene): void {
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

export function paintEdges(canvas: PaintContext, scene: Scene, lit: Place[], phase: number): void {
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
  const changes = spotlight?.changes?.filter(({ at }) => !isCell(at)) ?? [];
  const fresh = new Set(changes.map(({ at }) => slotOf(canvas, at)));
  const reasons = new Set(lit.map((at) => slotOf(canvas, at)));
  const guesses: [Place, MARK, Ink][] = [];

  paintTakenBack(canvas, scene, changes, phase);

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
    if (fresh.has(slot))
      marks.add(edge, mark, ink, eased(phase), growsFromFirstEnd(canvas, scene, edge));
    else marks.add(edge, mark, ink);
    if (isGuessed(solved) && ink.hollow) guesses.push([edge, mark, ink]);
  });
  marks.paint();
  for (const [edge, mark, { colour }] of guesses) {
    if (mark === MARK.line) badge(canvas, middleOf(canvas, edge), "?", colour);
    else ring(canvas, edge, colour);
  }
}
