// Paints the board. What is given is ink, and a queen that rests on a guess has that guess's colour.

import { type Easel, badge, dotAt, eachInView } from "../../board/easel";
import { colourAtDepth } from "../../board/palette";
import { MARK, depthOf, isGuessed, markOf, slotOf } from "../../board/slots";
import type { Place, QueensAdvice, ShownStep } from "../../wasm/gridtrace";
import { chequers, crosses, dots, frame, queen, ray, squares } from "./pieces";

interface Search {
  strategy: string;
  step: ShownStep;
  /** The user's board, from which the search began. */
  own: number[];
}

export interface Scene {
  marks: ArrayLike<number>;
  clashes: [Place, Place][];
  isSolved: boolean;
  /** How far the step's animation has come, from 0 to 1. */
  phase: number;
  search?: Search;
  advice?: QueensAdvice;
  hovered?: Place;
  cursor?: Place;
}

const thin = ({ size }: Easel): number => Math.max(1, size * 0.028);
const bold = ({ size }: Easel): number => Math.max(2, size * 0.06);

function marked(easel: Easel, { marks }: Scene, mark: number): Place[] {
  const places: Place[] = [];
  eachInView(easel, "cell", (at) => markOf(marks[slotOf(easel, at)]) === mark && places.push(at));
  return places;
}

function corner(easel: Easel, [, row, col]: Place, text: string, colour: string): void {
  if (easel.size < 20) return;
  badge(
    { ...easel, size: Math.max(28, easel.size * 0.7) },
    dotAt(easel, row + 0.8, col + 0.82),
    text,
    colour,
  );
}

/** Repair's queens do not rest on each other, so they share a colour. */
function colourOf({ palette }: Easel, { search, isSolved }: Scene, depth: number): string {
  if (isSolved) return palette.ink;
  return colourAtDepth(palette, search?.strategy === "repair" ? Math.min(1, depth) : depth);
}

function paintSquares(easel: Easel, scene: Scene): void {
  const { palette } = easel;
  const { search, advice, phase } = scene;
  const attacked = marked(easel, scene, MARK.attacked);
  const blocked = marked(easel, scene, MARK.blocked);
  const shaded =
    search?.step.changes.filter(({ to }) => to === "attacked").map(({ at }) => at) ?? [];

  chequers(easel);
  squares(easel, (search?.step ?? advice)?.premises ?? [], { colour: palette.lit, alpha: 0.85 });
  squares(easel, attacked, { colour: palette.shade });
  dots(easel, attacked, 0.06, { colour: palette.faint });
  if (search) {
    const colour = colourOf(easel, scene, search.step.depth);
    squares(easel, shaded, { colour, alpha: 0.22 * phase });
    dots(easel, shaded, 0.11 * phase, { colour });
  }
  squares(easel, blocked, { colour: palette.faint }, 0.07);
  if (easel.size >= 12)
    crosses(easel, blocked, 0.2, { colour: palette.paper, width: thin(easel) * 1.4 });
}

function paintQueens(easel: Easel, scene: Scene): void {
  const { palette } = easel;
  const { search, marks, phase } = scene;
  const clashing = new Set(scene.clashes.flat().map(String));
  const arriving = String(search?.step.changes.find(({ to }) => to === "queen")?.at);
  for (const pair of scene.clashes)
    ray(easel, pair, { colour: palette.error, width: thin(easel) * 1.4 });
  for (const at of marked(easel, scene, MARK.queen)) {
    const slot = slotOf(easel, at);
    const [depth, landed] = [depthOf(marks[slot]), String(at) === arriving ? phase : 1];
    const colour = colourOf(easel, scene, depth);
    if (search?.own[slot] === MARK.queen)
      squares(easel, [at], { colour, width: thin(easel) }, 0.06);
    queen(easel, at, { colour, alpha: landed }, 0.3 * (1 - landed) ** 2);
    if (clashing.has(String(at))) corner(easel, at, "!", palette.error);
    else if (search?.strategy === "forward" && isGuessed(marks[slot]) && !scene.isSolved) {
      corner(easel, at, String(depth), colour);
    }
  }
}

function paintStep(easel: Easel, scene: Scene, { step }: Search): void {
  const { error, faint } = easel.palette;
  const { marks, phase } = scene;
  const isEmpty = (at: Place): boolean => markOf(marks[slotOf(easel, at)]) === MARK.empty;
  for (const { at } of step.changes.filter(({ from }) => from === "queen")) {
    queen(easel, at, { colour: faint, width: thin(easel) * 0.7, alpha: 0.7 * phase });
    const colour = colourOf(easel, scene, step.depth + 1);
    queen(easel, at, { colour, alpha: 1 - phase }, 0.4 * phase);
  }
  for (const figure of step.figures) {
    if (figure.shape === "region") {
      crosses(easel, figure.cells.filter(isEmpty), 0.09, { colour: faint, width: thin(easel) });
    } else if (figure.shape === "ray") {
      ray(
        easel,
        [figure.from, figure.to],
        { colour: error, width: bold(easel) },
        Math.min(1, 2 * phase),
      );
    } else if (figure.shape === "clash" && isEmpty(figure.at)) {
      queen(easel, figure.at, { colour: error, alpha: 0.22 });
      crosses(easel, [figure.at], 0.2, { colour: error, width: bold(easel), alpha: phase });
    } else if (figure.shape === "clash") {
      squares(easel, [figure.at], { colour: error, width: bold(easel) }, 0.04);
    }
  }
  if (step.reason === "no-square")
    crosses(easel, step.premises, 0.16, { colour: error, width: bold(easel) });
}

function paintAdvice(easel: Easel, { place, lift }: QueensAdvice): void {
  const { accent } = easel.palette;
  if (place) queen(easel, place, { colour: accent, alpha: 0.45 });
  squares(easel, place ? [place] : lift, { colour: accent, width: bold(easel) }, 0.04);
}

export function paintScene(easel: Easel, scene: Scene): void {
  const { accent, good, ink, soft } = easel.palette;
  const { search, advice, hovered, cursor } = scene;
  paintSquares(easel, scene);
  if (hovered) squares(easel, [hovered], { colour: accent, alpha: 0.12 });
  frame(easel, scene.isSolved ? good : soft, scene.isSolved ? 3 : 1);
  paintQueens(easel, scene);
  if (search) paintStep(easel, scene, search);
  if (advice) paintAdvice(easel, advice);
  if (cursor) squares(easel, [cursor], { colour: ink, width: 2.5 }, 0.02);
}
