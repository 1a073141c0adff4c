// Paints the board. What is given is ink, and a queen that rests on a guess has that guess's colour.

import { colourAtDepth } from "../../../canvas/palette";
import { type PaintContext, badge, dotAt, eachInView } from "../../../canvas/pens";
import { MARK, depthOf, isGuessed, markOf, slotOf } from "../../../canvas/slots";
import type { Place, QueensAdvice } from "../../../wasm/gridtrace";
import type { Scene, Search } from "../state/scene";
import { chequers, crosses, dots, frame, queen, ray, squares } from "./pieces";

/** The scene, with what only the canvas knows. */
interface Picture extends Scene {
  /** How far the step's animation has come, from 0 to 1. */
  phase: number;
  hovered?: Place;
  cursor?: Place;
}

const thin = ({ size }: PaintContext): number => Math.max(1, size * 0.028);
const bold = ({ size }: PaintContext): number => Math.max(2, size * 0.06);

function marked(canvas: PaintContext, { marks }: Picture, mark: MARK): Place[] {
  const places: Place[] = [];
  eachInView(canvas, "cell", (at) => markOf(marks[slotOf(canvas, at)]) === mark && places.push(at));
  return places;
}

function corner(canvas: PaintContext, [, row, col = 0]: Place, text: string, colour: string): void {
  if (canvas.size < 20) return;
  badge(
    { ...canvas, size: Math.max(28, canvas.size * 0.7) },
    dotAt(canvas, row + 0.8, col + 0.82),
    text,
    colour,
  );
}

/** Repair's queens do not rest on each other, so they share a colour. */
function colourOf({ palette }: PaintContext, { search, isSolved }: Picture, depth: number): string {
  if (isSolved) return palette.ink;
  if (search?.strategy === "repair") return colourAtDepth(palette, Math.min(1, depth));
  return colourAtDepth(palette, depth, search?.step.depth);
}

function paintSquares(canvas: PaintContext, scene: Picture): void {
  const { palette } = canvas;
  const { search, advice, phase } = scene;
  const attacked = marked(canvas, scene, MARK.attacked);
  const blocked = marked(canvas, scene, MARK.blocked);
  const shaded =
    search?.step.changes.filter(({ to }) => to === "attacked").map(({ at }) => at) ?? [];

  chequers(canvas);
  squares(canvas, (search?.step ?? advice)?.premises ?? [], { colour: palette.lit, alpha: 0.85 });
  squares(canvas, attacked, { colour: palette.shade });
  dots(canvas, attacked, 0.06, { colour: palette.faint });
  if (search) {
    const colour = colourOf(canvas, scene, search.step.depth);
    squares(canvas, shaded, { colour, alpha: 0.22 * phase });
    dots(canvas, shaded, 0.11 * phase, { colour });
  }
  squares(canvas, blocked, { colour: palette.faint }, 0.07);
  if (canvas.size >= 12)
    crosses(canvas, blocked, 0.2, { colour: palette.paper, width: thin(canvas) * 1.4 });
}

function paintQueens(canvas: PaintContext, scene: Picture): void {
  const { palette } = canvas;
  const { search, marks, phase } = scene;
  const clashing = new Set(scene.clashes.flat().map(String));
  const arriving = String(search?.step.changes.find(({ to }) => to === "queen")?.at);
  for (const pair of scene.clashes)
    ray(canvas, pair, { colour: palette.error, width: thin(canvas) * 1.4 });
  for (const at of marked(canvas, scene, MARK.queen)) {
    const slot = slotOf(canvas, at);
    const [depth, landed] = [depthOf(marks[slot]), String(at) === arriving ? phase : 1];
    const colour = colourOf(canvas, scene, depth);
    if (search?.own[slot] === MARK.queen)
      squares(canvas, [at], { colour, width: thin(canvas) }, 0.06);
    queen(canvas, at, { colour, alpha: landed }, 0.3 * (1 - landed) ** 2);
    if (clashing.has(String(at))) corner(canvas, at, "!", palette.error);
    else if (search?.strategy === "forward" && isGuessed(marks[slot]) && !scene.isSolved) {
      corner(canvas, at, String(depth), colour);
    }
  }
}

function paintStep(canvas: PaintContext, scene: Picture, { step }: Search): void {
  const { error, faint } = canvas.palette;
  const { marks, phase } = scene;
  const isEmpty = (at: Place): boolean => markOf(marks[slotOf(canvas, at)]) === MARK.empty;
  for (const { at } of step.changes.filter(({ from }) => from === "queen")) {
    queen(canvas, at, { colour: faint, width: thin(canvas) * 0.7, alpha: 0.7 * phase });
    const colour = colourOf(canvas, scene, step.depth + 1);
    queen(canvas, at, { colour, alpha: 1 - phase }, 0.4 * phase);
  }
  for (const figure of step.figures) {
    if (figure.shape === "region") {
      crosses(canvas, figure.cells.filter(isEmpty), 0.09, { colour: faint, width: thin(canvas) });
    } else if (figure.shape === "ray") {
      ray(
        canvas,
        [figure.from, figure.to],
        { colour: error, width: bold(canvas) },
        Math.min(1, 2 * phase),
      );
    } else if (figure.shape === "clash" && isEmpty(figure.at)) {
      queen(canvas, figure.at, { colour: error, alpha: 0.22 });
      crosses(canvas, [figure.at], 0.2, { colour: error, width: bold(canvas), alpha: phase });
    } else if (figure.shape === "clash") {
      squares(canvas, [figure.at], { colour: error, width: bold(canvas) }, 0.04);
    }
  }
  if (step.reason === "no-square")
    crosses(canvas, step.premises, 0.16, { colour: error, width: bold(canvas) });
}

function paintAdvice(canvas: PaintContext, { place, lift }: QueensAdvice): void {
  const { accent } = canvas.palette;
  if (place) queen(canvas, place, { colour: accent, alpha: 0.45 });
  squares(canvas, place ? [place] : lift, { colour: accent, width: bold(canvas) }, 0.04);
}

export function paintScene(canvas: PaintContext, scene: Picture): void {
  const { accent, good, ink, soft } = canvas.palette;
  const { search, advice, hovered, cursor } = scene;
  paintSquares(canvas, scene);
  if (hovered) squares(canvas, [hovered], { colour: accent, alpha: 0.12 });
  frame(canvas, scene.isSolved ? good : soft, scene.isSolved ? 3 : 1);
  paintQueens(canvas, scene);
  if (search) paintStep(canvas, scene, search);
  if (advice) paintAdvice(canvas, advice);
  if (cursor) squares(canvas, [cursor], { colour: ink, width: 2.5 }, 0.02);
}
