// Paints a Slitherlink: the user's sheet, and whatever a solver, a hint or a verdict lays over it.

import { colourAtDepth } from "../../board/palette";
import { MARK, depthOf, isGuessed, markOf, slotOf } from "../../board/slots";
import type { Change, Figure, Kind, Place } from "../../wasm/gridtrace";
import { FLAG, type Sheet, hasFlag, pathOf } from "../sheet";
import { paintDotsAndClues } from "./clues";
import { type Easel, badge, dotAt, middleOf } from "../../board/easel";
import { type Ink, Marks, cellsWhere, eachEdge, hatch, tint, tintWithin } from "./marks";
import { light, paintCornersAndGates, paintFigures, paintRegions, ring } from "./reasons";

/** A step, or a part of a hint. */
export interface Spotlight {
  kind?: Kind;
  premises?: Place[];
  changes?: Change[];
  figures?: Figure[];
}

export interface Scene {
  sheet: Sheet;
  /** A solver's marks. They never cover the user's. */
  solver?: ArrayLike<number>;
  /** A second solution, to compare with the solver's. */
  rival?: ArrayLike<number>;
  spotlight?: Spotlight;
  /** How far the spotlight's changes have grown, from 0 to 1. */
  phase?: number;
  /** Marks or clues that are at fault. */
  wrong?: Place[];
  /** Clues that the puzzle could do without. */
  spare?: Place[];
  /** Cells to draw the eye to. */
  area?: Place[];
  colourPaths?: boolean;
}

function paintCells(easel: Easel, { sheet, solver, rival, spotlight, area = [] }: Scene): void {
  const { accent, soft, good, lit } = easel.palette;
  const shadeAt = (slot: number): number => markOf(sheet.slots[slot]) || markOf(solver?.[slot]);
  if (rival)
    return tint(
      easel,
      cellsWhere(easel, (slot) => solver?.[slot] !== rival[slot]),
      lit,
      0.6,
    );
  const loop = sheet.solved ? sheet.slots : spotlight?.kind === "solution" ? solver : undefined;
  if (loop) return tintWithin(easel, (slot) => markOf(loop[slot]) === MARK.line, good, 0.16);
  tint(
    easel,
    cellsWhere(easel, (slot) => shadeAt(slot) === MARK.inside),
    accent,
    0.14,
  );
  hatch(
    easel,
    cellsWhere(easel, (slot) => shadeAt(slot) === MARK.outside),
    soft,
    0.4,
  );
  tint(easel, area, lit, 0.5);
}

function userInks({ palette }: Easel, { sheet, colourPaths }: Scene): (slot: number) => Ink {
  const plain = { colour: sheet.solved ? palette.good : palette.accent };
  const trial = { colour: colourAtDepth(palette, 1), hollow: true };
  const implied = { colour: palette.faint, alpha: 0.7 };
  const wrong = { colour: palette.error, dashed: true };
  const paths = [plain, ...palette.guesses.map((colour) => ({ colour }))];
  return (slot) => {
    if (hasFlag(slot, FLAG.wrong)) return wrong;
    if (hasFlag(slot, FLAG.inTrial)) return trial;
    if (hasFlag(slot, FLAG.implied)) return implied;
    return (colourPaths && pathOf(slot) > 0 && paths[(pathOf(slot) - 1) % paths.length]) || plain;
  };
}

/** Whether a new line is forced from its first end: by the lit dot, or else by a line that it joins. */
function growsFromFirstEnd(
  easel: Easel,
  { solver, spotlight }: Scene,
  [kind, row, col]: Place,
): boolean {
  const dot = spotlight?.figures?.find((figure) => figure.shape === "dot");
  if (dot) return dot.row === row && dot.col === col;
  const spokes: Place[] = [
    ["h", row, col - 1],
    ["v", row - 1, col],
    [kind === "h" ? "v" : "h", row, col],
  ];
  const onBoard = ([spoke, y, x]: Place): boolean =>
    y >= 0 && x >= 0 && (spoke === "h" ? x < easel.cols : y < easel.rows);
  return spokes.some(
    (spoke) => onBoard(spoke) && markOf(solver?.[slotOf(easel, spoke)]) === MARK.line,
  );
}

function paintEdges(easel: Easel, scene: Scene): void {
  const { sheet, solver, rival, spotlight, phase = 1 } = scene;
  const { palette } = easel;
  const [marks, userInk] = [new Marks(easel), userInks(easel, scene)];
  const [proved, provedCross] = [{ colour: palette.ink }, { colour: palette.faint }];
  const guessed = palette.guesses.map((colour) => ({ colour, hollow: true }));
  const [first, second] = [
    { colour: palette.accent },
    { colour: colourAtDepth(palette, 1), dashed: true },
  ];
  const changes = spotlight?.changes?.filter(({ at }) => at[0] !== "cell") ?? [];
  const fresh = new Set(changes.map(({ at }) => slotOf(easel, at)));
  const guesses: [Place, number][] = [];

  const ghost = { colour: palette.soft, dashed: true, alpha: 0.9 - 0.55 * phase };
  for (const { at, from, to } of changes) if (to === "unknown") marks.add(at, MARK[from], ghost);

  eachEdge(easel, (edge, slot) => {
    const [own = 0, solved = 0] = [sheet.slots[slot], solver?.[slot]];
    const [mark, depth] = [markOf(solved), depthOf(solved)];
    // A solution that disagrees with the user is shown as well, over their mark.
    if (markOf(own) !== MARK.unknown) marks.add(edge, markOf(own), userInk(own));
    if (mark === MARK.unknown || mark === markOf(own)) return;
    if (rival && rival[slot] !== solved)
      return marks.add(edge, MARK.line, mark === MARK.line ? first : second);
    if (mark === MARK.cross && spotlight?.kind === "solution") return;
    const isFresh = fresh.has(slot);
    const ink =
      guessed[(depth - 1) % guessed.length] ??
      (mark === MARK.cross && !isFresh ? provedCross : proved);
    if (isFresh) marks.add(edge, mark, ink, phase, growsFromFirstEnd(easel, scene, edge));
    else marks.add(edge, mark, ink);
    if (isGuessed(solved)) guesses.push([edge, mark === MARK.line ? depth : -depth]);
  });
  marks.paint();
  for (const [edge, depth] of guesses) {
    const colour = colourAtDepth(palette, Math.abs(depth));
    if (depth > 0) badge(easel, middleOf(easel, edge), "?", colour);
    else ring(easel, edge, colour);
  }
}

export function paintScene(easel: Easel, scene: Scene): void {
  const { sheet, spotlight: { kind, premises = [], changes = [], figures = [] } = {} } = scene;
  const { lit, error, accent } = easel.palette;
  const isConflict = kind === "conflict";
  paintCells(easel, scene);
  paintRegions(easel, figures);
  if (kind !== "solution") light(easel, premises, isConflict ? error : lit, isConflict ? 0.22 : 1);
  const changed = changes.map(({ at }) => at);
  if (kind !== "retract") light(easel, changed, accent, 0.16);
  light(easel, scene.wrong ?? [], error, 0.2);
  paintCornersAndGates(easel, figures, isConflict ? error : accent);
  paintDotsAndClues(easel, sheet);
  paintEdges(easel, scene);
  paintFigures(easel, figures, isConflict ? error : accent);
  for (const place of scene.wrong ?? []) ring(easel, place, error);
  for (const place of scene.spare ?? []) ring(easel, place, accent, true);
  for (const [row, col] of sheet.badDots) badge(easel, dotAt(easel, row, col), "!", error);
}
