// How far a step, a card of an argument or a win has been animated.

import { type ReadonlySignal, computed } from "@preact/signals";
import { clamp } from "../../canvas/geometry";
import { ANIMATION_MS } from "../../player/player";
import type { Scene } from "../state/scene";
import type { PuzzleState } from "../state/state";
import { toldOf } from "./explanation";

/** A card's marks come on one after another, and a long run of them must not drag. */
const TOLD_MS = { least: 420, eachMark: 130, most: 1600 };

/** The function gives from 0 to 1. */
export function phaseOf(
  { solver, wonAt }: PuzzleState,
  scene: ReadonlySignal<Scene>,
): () => number {
  const told = computed(() => toldOf(scene.value));
  const since = computed(() => told.value && performance.now());
  return () => {
    if (!told.value || !since.value) {
      if (scene.value.solver) return solver.player.phase;
      const age = scene.value.board.solved ? performance.now() - wonAt.value : Infinity;
      return Math.min(1, age / ANIMATION_MS.solution);
    }
    const length = clamp(TOLD_MS.eachMark * told.value.marks.length, TOLD_MS.least, TOLD_MS.most);
    return Math.min(1, (performance.now() - since.value) / length);
  };
}
