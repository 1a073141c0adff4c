// How far a step, or a beat of an argument, has grown.

import { type ReadonlySignal, computed } from "@preact/signals";
import type { Scene } from "../state/scene";
import type { PuzzleState } from "../state/state";
import { beatOf } from "./explanation";

const BEAT_MS = 420;

/** The function gives from 0 to 1. */
export function phaseOf({ solver }: PuzzleState, scene: ReadonlySignal<Scene>): () => number {
  const beat = computed(() => beatOf(scene.value));
  const toldAt = computed(() => beat.value && performance.now());
  return () => {
    if (toldAt.value) return Math.min(1, (performance.now() - toldAt.value) / BEAT_MS);
    return scene.value.solver ? solver.player.phase : 1;
  };
}
