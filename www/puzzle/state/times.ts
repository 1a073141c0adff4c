// The player's times on puzzles of one size and grade, from the saved games.

import type { GameSession } from "./game-session";
import { resume } from "./open-game";
import type { SavedGame } from "./saved-games";
import type { BoardSnapshot } from "../../wasm/gridtrace";

export interface Times {
  count: number;
  best: number;
  /** The median. */
  usual: number;
}

const timeOf = ({ won, seconds, earlierWin }: SavedGame): number =>
  won ? seconds : (earlierWin?.seconds ?? 0);

/** Over the open game, as it is now, and the saved ones like it. */
export function timesLike({ genre, games, record, board }: GameSession): Times {
  const [open, sizeOf] = [
    record.value,
    (of: BoardSnapshot): string => JSON.stringify(genre.shapeOf(of)),
  ];
  const isAlike = (other: SavedGame): boolean => {
    const game = other.grade === open.grade ? resume(games, [other])?.game : undefined;
    const size = game && sizeOf(game.snapshot(false, false));
    game?.free();
    return size === sizeOf(board.value);
  };
  const wins = games.all().filter((other) => other.id !== open.id && timeOf(other) > 0);
  const times = [open, ...wins.filter(isAlike)].map(timeOf).sort((one, other) => one - other);
  const middle = (round: (at: number) => number): number =>
    times[round((times.length - 1) / 2)] ?? 0;
  const usual = (middle(Math.floor) + middle(Math.ceil)) / 2;
  return { count: times.length, best: times[0] ?? 0, usual };
}
