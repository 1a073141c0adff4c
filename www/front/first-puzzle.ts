// A genre's first puzzle, apart from any saved game.

import type { Genre } from "../puzzle/state/genre";
import { boardAt } from "../puzzle/state/snapshot";
import { type BoardSnapshot, Run, readRoute } from "../wasm/gridtrace";

export function firstPuzzleOf(genre: Genre): { board: BoardSnapshot; start: () => Run } {
  const { position } = readRoute(genre.name, genre.firstRoute);
  const start = (): Run => new Run(genre.name, position, { strategy: genre.strategies[0] });
  return { board: boardAt(genre, position), start };
}
