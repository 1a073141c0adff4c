// Paints one card or beat of an argument, over the trail of those before it.

import { colourAtDepth } from "../../../../canvas/palette";
import { type PaintContext, badge, circle, middleOf } from "../../../../canvas/pens";
import { MARK, isCell, markOf, slotOf } from "../../../../canvas/slots";
import { clamp, topologyOf } from "../../../../canvas/topology";
import {
  type Explanation,
  type ToldMark,
  toldOf,
  wordsOf,
} from "../../../../puzzle/present/explanation";
import type { Scene } from "../../../../puzzle/state/scene";
import type { Figure, Place } from "../../../../wasm/gridtrace";
import { paintGround, paintShades } from "./figures";
import { type Ink, Marks } from "./marks";
import { spotsIn } from "./naming";
import { glow, halo, light, paintGates } from "./reasons";

function markAt(canvas: PaintContext, { board, solver }: Scene, place: Place): MARK {
  const slot = slotOf(canvas, place);
  return markOf(board.slots[slot]) || markOf(solver?.[slot]);
}

/** Tells the crosses, on the board or in an argument, from the other edges. */
export function crossesIn(
  canvas: PaintContext,
  scene: Scene,
  told: ToldMark[] = [],
): (edge: Place) => boolean {
  const crosses = new Set(told.filter(({ to }) => to === "cross").map(({ at }) => String(at)));
  return (edge) => markAt(canvas, scene, edge) === MARK.cross || crosses.has(String(edge));
}

function colourOf({ palette }: PaintContext, { spotlight }: Scene, mark: ToldMark): string {
  const depth = (spotlight?.depth ?? 0) + mark.depth;
  if (mark.age === "obvious" && mark.depth === 0) return palette.faint;
  return depth === 0 && mark.age === "fresh" ? palette.accent : colourAtDepth(palette, depth);
}

/** What goes under the clues and marks. */
export function paintReasons(
  canvas: PaintContext,
  scene: Scene,
  { lit, trail, known, figures, marks }: Explanation,
  phase: number,
): void {
  const [{ palette }, isCross] = [canvas, crossesIn(canvas, scene, marks)];
  const has = (shape: Figure["shape"]): boolean => figures.some((each) => each.shape === shape);
  const shaded = paintShades(canvas, known, figures, phase);
  const ages = new Map(marks.map(({ at, age }) => [String(at), age]));
  const premises = new Set(scene.spotlight?.premises?.map(String));
  const isBare = (place: Place): boolean =>
    !isCell(place) && markAt(canvas, scene, place) === MARK.unknown && !ages.has(String(place));
  const named = new Set(spotsIn(canvas, wordsOf(scene)).map(String));
  const route = new Set(figures.flatMap((it) => (it.shape === "trip" ? it.edges.map(String) : [])));
  const isSupposing = (toldOf(scene)?.depth ?? 0) > 0;
  // A shade, a route or a fence is its own light, and a what-if has too many crosses to light.
  const isReason = (place: Place): boolean => {
    const key = String(place);
    if (isCell(place)) return !shaded.has(key) || named.has(key);
    if (isBare(place) || ages.get(key) === "fresh" || route.has(key)) return false;
    return isCross(place) ? !isSupposing : !has("yard");
  };
  const passed = trail.filter((place) => !isCell(place) || premises.has(String(place)));
  light(canvas, passed.filter(isReason), palette.lit, 0.35, isCross);
  glow(canvas, lit.filter(isReason), isCross);
  for (const mark of marks.filter(({ age, depth }) => age === "fresh" && depth === 0))
    halo(canvas, [mark], colourOf(canvas, scene, mark));
  paintGround(canvas, scene.board, known, false);
  paintGround(canvas, scene.board, figures, true);
  paintGates(canvas, [{ shape: "gate", edges: lit.filter(isBare) }], palette.accent);
}

/** A what-if does not speak of the crosses at a full dot, so it marks the dot. */
function paintFullDots(canvas: PaintContext, scene: Scene, marks: ToldMark[]): void {
  const [shape, lines] = [topologyOf(canvas), marks.filter(({ to }) => to === "line")];
  const isLine = (edge: Place): boolean =>
    markAt(canvas, scene, edge) === MARK.line ||
    lines.some(({ at }) => String(at) === String(edge));
  for (const mark of marks.filter(({ age, depth }) => age === "obvious" && depth > 0)) {
    const full = shape.ends(mark.at).find((dot) => shape.spokes(dot).filter(isLine).length > 1);
    if (!full) continue;
    const [dot, colour] = [middleOf(canvas, full), colourOf(canvas, scene, mark)];
    circle(canvas, dot, canvas.size * 0.095, { colour });
  }
}

/** What goes over them. */
export function paintToldMarks(
  canvas: PaintContext,
  scene: Scene,
  { marks }: Explanation,
  phase: number,
): void {
  const news = marks.filter(({ at, to }) => markAt(canvas, scene, at) !== MARK[to]);
  const [drawn, inks] = [new Marks(canvas), new Map<string, Ink>()];
  const [fresh, numbered] = [news.filter(({ age }) => age === "fresh"), new Array<ToldMark>()];
  /** Whether a line that came before it ends where it begins, so that it grows from there. */
  const isReached = (mark: ToldMark): boolean => {
    const earlier = news.slice(0, news.indexOf(mark)).filter(({ to }) => to === "line");
    const isLine = (edge: Place): boolean =>
      markAt(canvas, scene, edge) === MARK.line ||
      earlier.some(({ at }) => String(at) === String(edge));
    return topologyOf(canvas).spokes(topologyOf(canvas).ends(mark.at)[0]).some(isLine);
  };
  for (const mark of news) {
    const { at, to, depth, age } = mark;
    const ink: Ink = {
      colour: colourOf(canvas, scene, mark),
      hollow: to === "line" && (scene.spotlight?.depth ?? 0) + depth > 0,
      bold: age === "fresh",
      alpha: age !== "fresh" && depth > 0 ? 0.75 : 1,
    };
    // Lines of one ink are one path, which joins them cleanly.
    const shared = inks.get(`${depth} ${age} ${to}`) ?? ink;
    inks.set(`${depth} ${age} ${to}`, shared);
    const grown = age === "fresh" ? clamp(phase * fresh.length - fresh.indexOf(mark), 0, 1) : 1;
    if (grown > 0) drawn.add(at, MARK[to], shared, grown, isReached(mark));
    // Each mark that the words speak of has its number, and the supposition keeps its own.
    if (grown > 0.5 && (age === "fresh" ? mark.number > 0 : mark.number === 1)) numbered.push(mark);
  }
  drawn.paint();
  paintFullDots(canvas, scene, marks);
  for (const mark of numbered) {
    // Beside a cross, so as to hide neither it nor a dot.
    const [aside, scale] = mark.to === "cross" ? [0.19, 0.58] : [0, 0.68];
    const hasRoom = middleOf(canvas, mark.at, 0, 2 * aside).x < canvas.width;
    const at = middleOf(canvas, mark.at, -aside, hasRoom ? aside : -aside);
    badge(canvas, at, String(mark.number), colourOf(canvas, scene, mark), scale);
  }
}
