// Paints one card or beat of an argument, over the trail of those before it.

import { colourAtDepth } from "../../../../canvas/palette";
import { type PaintContext, badge, endsOf, middleOf } from "../../../../canvas/pens";
import { MARK, isCell, markOf, slotOf } from "../../../../canvas/slots";
import { clamp, topologyOf } from "../../../../canvas/topology";
import type { Explanation, ToldMark } from "../../../../puzzle/present/explanation";
import type { Scene } from "../../../../puzzle/state/scene";
import type { Figure, Place } from "../../../../wasm/gridtrace";
import { paintGround, paintShades } from "./figures";
import { type Ink, Marks } from "./marks";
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
  if (mark.age === "obvious") return palette.faint;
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
  // A shade or a fence is its own light.
  const isReason = (place: Place): boolean =>
    isCell(place)
      ? !shaded.has(String(place)) || premises.has(String(place))
      : !isBare(place) && ages.get(String(place)) !== "fresh" && (isCross(place) || !has("yard"));
  const passed = trail.filter((place) => !isCell(place) || premises.has(String(place)));
  light(canvas, passed.filter(isReason), palette.lit, 0.35, isCross);
  glow(canvas, lit.filter(isReason), isCross);
  for (const mark of marks.filter(({ age }) => age === "fresh"))
    halo(canvas, [mark], colourOf(canvas, scene, mark));
  paintGround(canvas, known, false);
  paintGround(canvas, figures, true);
  paintGates(canvas, [{ shape: "gate", edges: lit.filter(isBare) }], palette.accent);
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
      hollow: age !== "obvious" && (scene.spotlight?.depth ?? 0) + depth > 0,
      bold: age === "fresh",
      alpha: age === "earlier" && depth > 0 ? 0.75 : 1,
    };
    // Lines of one ink are one path, which joins them cleanly.
    const shared = inks.get(`${depth} ${age}`) ?? ink;
    inks.set(`${depth} ${age}`, shared);
    const grown = age === "fresh" ? clamp(phase * fresh.length - fresh.indexOf(mark), 0, 1) : 1;
    if (grown > 0) drawn.add(at, MARK[to], shared, grown, isReached(mark));
    if (grown > 0.5 && mark.number > 0) numbered.push(mark);
  }
  drawn.paint();
  // One number for each link of the chain, on a line if it has one.
  const lines = numbered.filter(({ to }) => to === "line");
  const links = new Map([...numbered, ...lines].map((mark) => [mark.number, mark]));
  for (const [number, mark] of links) {
    const [{ x, y }, [from, to]] = [middleOf(canvas, mark.at), endsOf(canvas, mark.at)];
    // Beside a cross, so as not to hide it.
    const aside = mark.to === "cross" ? Math.max(12, canvas.size * 0.29) : 0;
    const at = from.y === to.y ? { x: x + aside, y } : { x, y: y - aside };
    badge(canvas, at, String(number), colourOf(canvas, scene, mark), 0.62);
  }
}
