// Paints one beat of an argument, over the trail of those before it.

import { colourAtDepth } from "../../../canvas/palette";
import { type PaintContext, badge, middleOf } from "../../../canvas/pens";
import { MARK, markOf, slotOf } from "../../../canvas/slots";
import type { Place } from "../../../wasm/gridtrace";
import type { Scene } from "../../state/scene";
import type { Telling, ToldMark } from "../../state/telling";
import { paintGround, paintShades } from "./figures";
import { type Ink, Marks } from "./marks";
import { glow, light, outline, paintGates } from "./reasons";

/** The step's own changes come on to the board only as its beats conclude them. */
export function withoutChanges(canvas: PaintContext, scene: Scene): Scene {
  const { solver, spotlight = {} } = scene;
  if (!solver) return scene;
  const before = Uint16Array.from(solver);
  for (const { at } of spotlight.changes ?? []) before[slotOf(canvas, at)] = MARK.unknown;
  return { ...scene, solver: before, spotlight: { ...spotlight, changes: [] } };
}

function markAt(canvas: PaintContext, { board, solver }: Scene, place: Place): MARK {
  const slot = slotOf(canvas, place);
  return markOf(board.slots[slot]) || markOf(solver?.[slot]);
}

/** What goes under the clues and marks. */
export function paintReasons(
  canvas: PaintContext,
  scene: Scene,
  { lit, trail, known, figures, marks }: Telling,
  phase: number,
): void {
  const { palette } = canvas;
  const shaded = paintShades(canvas, known, figures, phase);
  const ages = new Map(marks.map(({ at, age }) => [String(at), age]));
  const isBare = (place: Place): boolean =>
    place[0] !== "cell" && markAt(canvas, scene, place) === MARK.unknown && !ages.has(String(place));
  const isReason = (place: Place): boolean =>
    place[0] === "cell"
      ? !shaded.has(String(place)) || scene.spotlight?.premises?.some((at) => `${at}` === `${place}`) === true
      : !isBare(place) && ages.get(String(place)) !== "fresh";
  light(canvas, trail.filter(isReason), palette.lit, 0.4);
  if (figures.some(({ shape }) => shape === "clash") && !marks.some(({ age }) => age === "withdrawn"))
    light(canvas, lit.filter(isReason), palette.error, 0.22);
  else glow(canvas, lit.filter(isReason));
  paintGround(canvas, known, false);
  paintGround(canvas, figures, true);
  paintGates(canvas, [{ shape: "gate", edges: lit.filter(isBare) }], palette.accent);
}

/** What goes over them. */
export function paintToldMarks(
  canvas: PaintContext,
  scene: Scene,
  { marks }: Telling,
  phase: number,
): void {
  const [{ palette, size }, base] = [canvas, scene.spotlight?.depth ?? 0];
  const inkOf = ({ depth, age }: ToldMark): Ink =>
    age === "obvious"
      ? { colour: palette.faint }
      : {
          colour: colourAtDepth(palette, base + depth),
          hollow: base + depth > 0,
          alpha: age === "withdrawn" ? 0.55 : 1,
        };
  const news = marks.filter(({ at, to }) => markAt(canvas, scene, at) !== MARK[to]);
  const drawn = new Marks(canvas);
  for (const mark of news) drawn.add(mark.at, MARK[mark.to], inkOf(mark), mark.age === "fresh" ? phase : 1);
  const fresh = news.filter(({ age }) => age === "fresh");
  outline(canvas, fresh.map(({ at }) => at), palette.accent);
  drawn.paint();
  for (const mark of news.filter(({ number }) => number > 0)) {
    const { x, y } = middleOf(canvas, mark.at);
    // Beside a cross, so as not to hide it.
    const aside = mark.to === "cross" ? size * 0.24 : 0;
    const at = mark.at[0] === "h" ? { x: x + aside, y } : { x, y: y - aside };
    badge(canvas, at, String(mark.number), inkOf(mark).colour, 0.62);
  }
}
