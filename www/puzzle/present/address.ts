// The address of what is shown. With a step, it holds all that the run began from.

import { type Address, hashFor } from "../../platform/route";
import { defaultMode } from "../commands/opening";
import type { PuzzleState } from "../state/state";

/** The MARKS of a position. */
export function marksOf(position: string): string {
  return position.slice(position.lastIndexOf("/") + 1);
}

export function addressOf({ genre, mode, session, solver }: PuzzleState, more = {}): Address {
  const [route, { strategy, seed, position }] = [session.route.value, solver.start.value];
  const isWatching = mode.value === "watch";
  const step = isWatching ? solver.player.bookmark.value : 0;
  const isApart = isWatching && solver.isApart.value;
  const tellsStart = step > 0 ? position !== session.barePosition.value : isApart;
  // Marks that are on trial, or were filled in, must not become another player's own.
  const areOwn = tellsStart && step > 0 && position === session.game.settledPosition();
  const hash = hashFor(genre.name, route, {
    mode: mode.value !== defaultMode(genre, route, false, step) && mode.value,
    [areOwn ? "marks" : "from"]: tellsStart && marksOf(position),
    strategy: (step > 0 || strategy !== genre.strategies[0]) && strategy,
    seed,
    step,
    ...more,
  });
  return { hash, memo: session.record.value.id };
}
