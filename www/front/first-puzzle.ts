// A genre's first puzzle, apart from any saved game.

import { hashFor } from "../platform/route";
import type { Genre } from "../puzzle/state/genre";
import { boardAt } from "../puzzle/state/snapshot";
import { type BoardSnapshot, Run, readRoute } from "../wasm/gridtrace";

export function firstPuzzleOf(genre: Genre): { board: BoardSnapshot; start: () => Run } {
  const { position } = readRoute(genre.name, genre.firstRoute);
  const start = (): Run => new Run(genre.name, position, { strategy: genre.strategies[0] });
  return { board: boardAt(genre, position), start };
}

/** It names the puzzle, since the solver must not give away a game that is under way. */
export const watchHash = ({ name, firstRoute }: Genre): string =>
  hashFor(name, firstRoute, { mode: "watch", play: 1 });
