// Paints a scene. The regions have the colours, so what matters stands out by fading all else.

import { dots, ray, squares } from "../../../canvas/cells";
import { wave } from "../../../canvas/motion";
import { colourAtDepth } from "../../../canvas/palette";
import { type PaintContext, badge, circle, draw, label, middleOf } from "../../../canvas/pens";
import { MARK, depthOf, isGuessed, markOf, slotOf } from "../../../canvas/slots";
import {
  type Explanation,
  explanationOf,
  withoutChanges,
} from "../../../puzzle/present/explanation";
import type { Scene } from "../../../puzzle/state/scene";
import { hasFlag } from "../../../puzzle/state/snapshot";
import { BoardFlag, type Place } from "../../../wasm/gridtrace";
import { cellsOf, isSolved, markIn } from "../state/board";
import { toned } from "../state/legend";
import { type Ink, paintMark } from "./marks";
import { borderWidth, enclose, lookOf, paintBorders, paintFills, rimOf, stripe } from "./regions";

export interface Manner {
  /** Regions have colours even on a board with more stars than one. */
  isColoured?: true;
  /** How large a star is just now, as a share of its size. */
  swell?: (at: Place) => number;
}

/** A step of one beat, told as a longer one would be. */
function shownBy({ spotlight = {} }: Scene): Explanation {
  const { premises = [], figures = [], changes = [], kind } = spotlight;
  const made = kind === "solution" ? [] : changes.filter(({ to }) => to !== "unknown");
  const marks = made.map(({ at, to }) => ({ at, to, depth: 0, number: 0, age: "fresh" as const }));
  return explanationOf(spotlight) ?? { lit: premises, trail: [], known: [], figures, marks };
}

/** The cells that an argument or a hint is about. A search moves too fast to fade the others. */
function focusOf({ area, spotlight = {} }: Scene, { lit, figures, marks }: Explanation): Place[] {
  const units = figures.flatMap((figure) => (figure.shape === "region" ? figure.cells : []));
  if (!spotlight.sentence) return [];
  if (area) return area;
  if (units.length === 0 && (spotlight.kind || lit.length === 0)) return [];
  const made = marks.filter(({ age, depth }) => age === "fresh" || depth > 0);
  return [...units, ...lit, ...made.map(({ at }) => at)];
}

function inkOf({ palette }: PaintContext, scene: Scene, slot: number): Ink {
  const [own, isStar] = [scene.board.slots[slot], markIn(scene, slot) === MARK.star];
  const depth = markOf(own)
    ? Number(hasFlag(own, BoardFlag.InTrial))
    : depthOf(scene.solver?.[slot]);
  if (isSolved(scene))
    return { colour: palette.scheme === "light" ? palette.ink : palette.paper, fill: palette.gold };
  if (isStar && hasFlag(own, BoardFlag.Wrong))
    return { colour: palette.paper, fill: palette.error };
  if (depth > 0) {
    const colour = colourAtDepth(palette, depth, scene.spotlight?.depth);
    return { colour, fill: palette.paper };
  }
  return { colour: palette.ink, alpha: isStar ? 1 : hasFlag(own, BoardFlag.Implied) ? 0.5 : 0.85 };
}

function paintMarks(canvas: PaintContext, scene: Scene, phase: number, { swell }: Manner): void {
  const [{ board, solver, rival }, { palette }] = [scene, canvas];
  cellsOf(board).forEach((at, slot) => {
    const mark = markIn(scene, slot);
    if (mark === MARK.star || (mark === MARK.cross && !isSolved(scene))) {
      const cheer = isSolved(scene) ? 0.45 * wave(phase, at[1], canvas.rows) : 0;
      const scale = mark === MARK.star ? (swell?.(at) ?? 1) + cheer : 1;
      paintMark(canvas, board, at, mark, { ...inkOf(canvas, scene, slot), scale });
    }
    if (markOf(rival?.[slot]) === MARK.star && mark !== MARK.star)
      paintMark(canvas, board, at, MARK.star, {
        colour: palette.accent,
        fill: palette.paper,
        scale: 0.7,
      });
    const depth = depthOf(solver?.[slot]);
    if (isGuessed(solver?.[slot]) && !isSolved(scene))
      paintNumber(canvas, at, depth, colourAtDepth(palette, depth, scene.spotlight?.depth));
  });
}

function paintNumber(canvas: PaintContext, at: Place, number: number, colour: string): void {
  if (canvas.size >= 20)
    badge(canvas, middleOf(canvas, at, 0.29, 0.29), String(number), colour, 0.7);
}

function paintTold(
  canvas: PaintContext,
  scene: Scene,
  { marks }: Explanation,
  phase: number,
): void {
  const [{ palette, size }, { board, spotlight }] = [canvas, scene];
  const numbered = new Map<number, [Place, string]>();
  const lifted = spotlight?.changes?.filter(({ from, to }) => from === "star" && to === "unknown");
  for (const { at } of lifted ?? [])
    paintMark(canvas, board, at, MARK.star, { colour: palette.ink, alpha: 1 - 0.8 * phase });
  for (const { at, to, depth: own, age, number } of marks) {
    const [depth, isFresh] = [(spotlight?.depth ?? 0) + own, age === "fresh"];
    if (age === "obvious" && markIn(scene, slotOf(board, at))) continue;
    const colour = depth === 0 && isFresh ? palette.accent : colourAtDepth(palette, depth);
    const radius = size * (to === "star" ? 0.43 : 0.27) * phase;
    if (isFresh)
      circle(canvas, middleOf(canvas, at), radius, { colour: palette.paper, alpha: 0.92 });
    paintMark(canvas, board, at, MARK[to], {
      colour,
      fill: depth > 0 ? palette.paper : undefined,
      alpha: age === "obvious" ? 0.35 : 1,
      scale: isFresh ? (to === "star" ? 0.9 : 1.2) * phase : 1,
    });
    if (number > 0 && (to === "star" || !numbered.has(number))) numbered.set(number, [at, colour]);
  }
  for (const [number, [at, colour]] of numbered) paintNumber(canvas, at, number, colour);
}

/** What goes over the marks: the units of an argument, and whatever is at fault. */
function paintFigures(
  canvas: PaintContext,
  scene: Scene,
  { figures }: Explanation,
  phase: number,
): void {
  const { accent, error, paper } = canvas.palette;
  // A rule that is only supposed to be broken is no mistake of anyone's.
  const broken = scene.spotlight?.beats?.length ? colourAtDepth(canvas.palette, 1) : error;
  const [width, { wrong = [], spare = [], area, spotlight }] = [borderWidth(canvas), scene];
  const ring = (at: Place, pen: { colour: string; dash?: [number, number] }): void => {
    circle(canvas, middleOf(canvas, at), canvas.size * 0.42, { colour: paper, width: width + 2 });
    circle(canvas, middleOf(canvas, at), canvas.size * 0.42, { ...pen, width });
  };
  const dash: [number, number] = [canvas.size / 8, canvas.size / 6];
  for (const cells of toned(figures, "object")) enclose(canvas, cells, { colour: accent, dash });
  for (const cells of toned(figures, "subject")) enclose(canvas, cells, { colour: accent });
  if (area && spotlight?.sentence) enclose(canvas, area, { colour: accent });
  for (const figure of figures) {
    if (figure.shape === "clash") ring(figure.at, { colour: broken });
    if (figure.shape === "ray")
      ray(canvas, [figure.from, figure.to], { colour: broken, width }, phase);
  }
  for (const at of wrong) ring(at, { colour: error });
  for (const at of spare) ring(at, { colour: accent, dash });
}

export function paintScene(
  blank: PaintContext,
  whole: Scene,
  phase = 1,
  manner: Manner = {},
): void {
  const { fills, palette } = lookOf(whole, blank.palette, manner.isColoured);
  const [canvas, told, { board }] = [{ ...blank, palette }, shownBy(whole), whole];
  const scene = whole.spotlight?.kind === "solution" ? whole : withoutChanges(whole);
  const [cells, focus] = [cellsOf(board), new Set(focusOf(scene, told).map(String))];
  const broken = cells.filter((_, slot) => hasFlag(board.slots[slot], BoardFlag.Wrong));
  const groups = toned(told.figures, "group");

  canvas.context.save();
  canvas.context.clip(rimOf(canvas));
  paintFills(canvas, board, fills);
  if (fills.length === 0) squares(canvas, groups.flat(), { colour: palette.lit, alpha: 0.7 });
  stripe(canvas, broken, { colour: palette.error, alpha: 0.55 });
  stripe(canvas, toned(told.figures, "shadow").flat(), { colour: palette.ink, alpha: 0.35 });
  paintBorders(canvas, board);
  paintMarks(canvas, scene, phase, manner);
  const faded = focus.size > 0 ? cells.filter((at) => !focus.has(String(at))) : [];
  squares(canvas, faded, {
    colour: blank.palette.paper,
    alpha: blank.palette.scheme === "dark" ? 0.48 : 0.62,
  });
  canvas.context.restore();
  draw(canvas, rimOf(canvas), { colour: palette.ink, width: borderWidth(canvas) + 0.5 });

  const taken = new Set(told.marks.map(({ at }) => String(at)));
  dots(
    canvas,
    groups.flat().filter((at) => !taken.has(String(at))),
    0.09,
    { colour: palette.accent },
  );
  for (const group of groups.length > 1 ? groups : [])
    enclose(canvas, group, { colour: palette.ink });
  for (const at of scene.spotlight?.sentence ? [] : (scene.area ?? []))
    if (!markIn(scene, slotOf(board, at)))
      label(canvas, "?", middleOf(canvas, at), canvas.size * 0.27, palette.soft);
  paintFigures(canvas, scene, told, phase);
  paintTold(canvas, scene, told, phase);
}
