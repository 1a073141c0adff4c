// Finds where the run that is being watched will end, by running it ahead in a worker.

import { effect } from "@preact/signals";
import { isRefusal } from "../../engine/refusal";
import type { PuzzleState } from "./state";

/** An end that takes longer than this to find is too far off for the timeline to show. */
const PATIENCE_MS = 3000;

export function lookForRunEnd({ genre, mode, isShown, solver, engine }: PuzzleState): void {
  effect(() => {
    const { position, strategy, seed } = solver.start.value;
    if (mode.value !== "watch" || !isShown.value) return undefined;
    const looking = new AbortController();
    const timer = setTimeout(() => looking.abort(), PATIENCE_MS);
    engine
      .run("measure", [genre.name, position, { strategy, seed }], { signal: looking.signal })
      .then((effort) => solver.player.expect(effort))
      .catch((error: Error) => {
        if (error.name !== "AbortError" && !isRefusal(error)) throw error;
      })
      .finally(() => clearTimeout(timer));
    return () => looking.abort();
  });
}
