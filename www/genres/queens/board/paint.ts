// Paints the board. What is given is ink, and a queen that rests on a guess has that guess's colour.

import { eased, wave } from "../../../canvas/motion";
import { colourAtDepth } from "../../../canvas/palette";
import { type PaintContext, badge, dotAt, eachInView } from "../../../canvas/pens";
import { MARK, depthOf, isGuessed, markOf, slotOf } from "../../../canvas/slots";
import { hasFlag } from "../../../puzzle/state/snapshot";
import { BoardFlag, type Place } from "../../../wasm/gridtrace";
import { type Scene, clashesIn, isGiven, isSolved, marksIn, pieceAt } from "../state/scene";
import { chequers, crosses, dots, frame, queen, ray, squares } from "../../../canvas/cells";

const thin = ({ size }: PaintContext): number => Math.max(1, size * 0.028);
const bold = ({ size }: PaintContext): number => Math.max(2, size * 0.06);

function marked(canvas: PaintContext, scene: Scene, mark: MARK): Place[] {
  const [marks, places] = [marksIn(scene), [] as Place[]];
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
function colourOf({ palette }: PaintContext, scene: Scene, depth: number): string {
  if (isSolved(scene)) return palette.ink;
  if (scene.strategy === "repair") return colourAtDepth(palette, Math.min(1, depth));
  return colourAtDepth(palette, depth, scene.spotlight?.depth);
}

/** A queen's attack spreads outwards, and shades each square as it gets there. */
function paintShading(canvas: PaintContext, scene: Scene, phase: number): void {
  const { premises: [from] = [], changes = [], depth = 0, reason } = scene.spotlight ?? {};
  const [{ palette }, colour] = [canvas, colourOf(canvas, scene, depth)];
  const shaded = changes.filter(({ to }) => to === "attacked").map(({ at }) => at);
  const source = reason === "shade" && from;
  const away = ([, row, col = 0]: Place): number =>
    source ? Math.max(Math.abs(row - source[1]), Math.abs(col - (source[2] ?? 0))) : 0;
  const reach = Math.max(0, ...shaded.map(away)) * phase;
  const waiting = new Set(shaded.filter((at) => away(at) > reach).map(String));
  const isReached = (at: Place): boolean => !waiting.has(String(at));
  const attacked = marked(canvas, scene, MARK.attacked).filter(isReached);
  squares(canvas, attacked, { colour: palette.shade });
  dots(canvas, attacked, 0.06, { colour: palette.faint });
  squares(canvas, shaded.filter(isReached), { colour, alpha: 0.22 });
  dots(canvas, shaded.filter(isReached), 0.11, { colour });
  if (!source) return;
  for (const at of shaded.filter((at) => Math.ceil(reach) === away(at) && phase < 1))
    ray(
      canvas,
      [source, at],
      { colour, width: bold(canvas), alpha: 1 - phase ** 3 },
      reach / away(at),
    );
}

function paintSquares(canvas: PaintContext, scene: Scene, phase: number): void {
  const [{ palette }, { premises = [] } = {}] = [canvas, scene.spotlight];
  const blocked = marked(canvas, scene, MARK.blocked);
  const isBlock = (at: Place): boolean => isGiven(scene.board, slotOf(canvas, at));
  chequers(canvas);
  squares(canvas, premises, { colour: palette.lit, alpha: 0.85 });
  if (!isSolved(scene)) paintShading(canvas, scene, phase);
  squares(canvas, blocked.filter(isBlock), { colour: palette.faint }, 0.07);
  if (canvas.size >= 12)
    crosses(canvas, blocked.filter(isBlock), 0.2, {
      colour: palette.paper,
      width: thin(canvas) * 1.4,
    });
  for (const at of blocked.filter((at) => !isBlock(at))) {
    const colour = isOnTrial(scene, slotOf(canvas, at)) ? colourAtDepth(palette, 1) : palette.soft;
    crosses(canvas, [at], 0.16, { colour, width: thin(canvas) * 1.4 });
  }
}

const isOnTrial = ({ board }: Scene, slot: number): boolean =>
  hasFlag(board.slots[slot], BoardFlag.InTrial);

/** A queen that is given, or that a search began with, has a frame. One on trial is hollow. */
function paintQueens(canvas: PaintContext, scene: Scene, phase: number): void {
  const [{ palette }, { board, solver, strategy, spotlight }] = [canvas, scene];
  const clashing = new Set(clashesIn(scene).flat().map(String));
  const arriving = String(spotlight?.changes?.find(({ to }) => to === "queen")?.at);
  for (const pair of clashesIn(scene))
    ray(canvas, pair, { colour: palette.error, width: thin(canvas) * 1.4 });
  for (const at of marked(canvas, scene, MARK.queen)) {
    const slot = slotOf(canvas, at);
    const [depth, landed] = [depthOf(solver?.[slot]), String(at) === arriving ? phase : 1];
    const colour = colourOf(canvas, scene, depth);
    const isFixed = solver ? pieceAt(board, slot) === "queen" : isGiven(board, slot);
    const cheer = isSolved(scene) ? wave(phase, at[1], canvas.rows) : 0;
    if (cheer > 0) squares(canvas, [at], { colour: palette.gold, alpha: 0.6 * cheer });
    if (isFixed) squares(canvas, [at], { colour, width: thin(canvas) }, 0.06);
    if (isOnTrial(scene, slot))
      queen(canvas, at, { colour: colourAtDepth(palette, 1), width: thin(canvas) });
    else queen(canvas, at, { colour, alpha: landed }, 0.3 * (1 - eased(landed)) + 0.18 * cheer);
    if (clashing.has(String(at))) corner(canvas, at, "!", palette.error);
    else if (
      (strategy === "forward" || strategy === "arcs") &&
      isGuessed(solver?.[slot]) &&
      !isSolved(scene)
    )
      corner(canvas, at, String(depth), colour);
  }
}

function paintStep(canvas: PaintContext, scene: Scene, phase: number): void {
  const { error, faint } = canvas.palette;
  const { changes = [], figures = [], premises = [], depth = 0, reason } = scene.spotlight ?? {};
  const isEmpty = (at: Place): boolean => markOf(scene.solver?.[slotOf(canvas, at)]) === MARK.empty;
  for (const { at } of changes.filter(({ from }) => from === "queen")) {
    queen(canvas, at, { colour: faint, width: thin(canvas) * 0.7, alpha: 0.7 * phase });
    const colour = colourOf(canvas, scene, depth + 1);
    queen(canvas, at, { colour, alpha: 1 - phase }, 0.4 * phase);
  }
  for (const figure of figures) {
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
  if (reason === "no-square")
    crosses(canvas, premises, 0.16, { colour: error, width: bold(canvas) });
}

/** The queen to place, or the marks to lift. */
function paintHint(canvas: PaintContext, { board, spotlight, wrong = [] }: Scene): void {
  const [colour, places] = [canvas.palette.accent, spotlight?.changes?.map(({ at }) => at) ?? []];
  for (const at of places)
    if (pieceAt(board, slotOf(board, at)) === "empty") queen(canvas, at, { colour, alpha: 0.45 });
  squares(canvas, [...places, ...wrong], { colour, width: bold(canvas) }, 0.04);
}

export function paintScene(canvas: PaintContext, scene: Scene, phase = 1): void {
  const { good, soft } = canvas.palette;
  paintSquares(canvas, scene, phase);
  frame(canvas, isSolved(scene) ? good : soft, isSolved(scene) ? 3 : 1);
  paintQueens(canvas, scene, phase);
  if (scene.solver) paintStep(canvas, scene, phase);
  else paintHint(canvas, scene);
}
