// What a step draws besides its marks, and the names of all that a scene has on the board.

import { MARK, depthOf, markOf } from "../../../canvas/slots";
import { explanationOf } from "../../../puzzle/present/explanation";
import type { Scene } from "../../../puzzle/state/scene";
import { hasFlag } from "../../../puzzle/state/snapshot";
import { BoardFlag, type Figure, type Place } from "../../../wasm/gridtrace";
import { isSolved } from "./board";

/** The engine's tones of a region, in its order. */
const TONES = ["subject", "object", "group", "shadow"] as const;

/** The sets of cells that these figures give that tone. */
export const toned = (figures: Figure[], tone: (typeof TONES)[number]): Place[][] =>
  figures.flatMap((it) => (it.shape === "region" && TONES[it.tone] === tone ? [it.cells] : []));

export function legendOf(scene: Scene): string[] {
  const { board, solver, rival, spotlight = {}, wrong, area, spare } = scene;
  const { figures = spotlight.figures ?? [], marks = [] } = explanationOf(spotlight) ?? {};
  const flagged = (flag: BoardFlag): boolean => board.slots.some((slot) => hasFlag(slot, flag));
  const isGuess = (slot: number): boolean => markOf(slot) !== MARK.unknown && depthOf(slot) > 0;
  const shown = {
    unit: toned(figures, "subject").length,
    "other-unit": toned(figures, "object").length,
    group: toned(figures, "group").length,
    shadow: toned(figures, "shadow").length,
    "new-mark": marks.some(({ depth, age }) => depth === 0 && age === "fresh"),
    "guessed-star":
      marks.some(({ depth }) => depth > 0) ||
      (!isSolved(scene) && Array.from(solver ?? []).some(isGuess)),
    "trial-star": flagged(BoardFlag.InTrial),
    clash: flagged(BoardFlag.Wrong),
    wrong: wrong?.length || figures.some(({ shape }) => shape === "clash"),
    doubt: !spotlight.sentence && area?.length,
    "to-move": spare?.length,
    "second-star": rival,
  };
  return Object.entries(shown).flatMap(([name, isShown]) => (isShown ? [name] : []));
}
