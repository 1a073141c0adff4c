// Where the player stands in each genre: a game to go on with, and the daily puzzles.

import { useMemo, useReducer } from "preact/hooks";
import { solvedDays } from "../learn/daily";
import { isVisible, records } from "../platform/browser";
import { readProgress } from "../progress/progress";
import type { GenrePage } from "../puzzle/parts/page";
import { progressPrefix } from "../puzzle/state/course";
import { type SavedGame, SavedGames } from "../puzzle/state/saved-games";
import { useWindowEvent } from "../ui/keys";

export interface Standing {
  genre: GenrePage;
  unfinished?: SavedGame;
  solved: Set<string>;
}

function standingIn(genre: GenrePage): Standing {
  const games = new SavedGames(records, genre).all();
  return {
    genre,
    unfinished: games.find(({ begun, won, draft }) => begun && !won && !draft),
    solved: solvedDays(readProgress(records, progressPrefix(genre)), games),
  };
}

/** They follow what other tabs store. */
export function useStandings(genres: GenrePage[]): Standing[] {
  const [changes, noteChange] = useReducer<number, unknown>((count) => count + 1, 0);
  useWindowEvent("storage", noteChange);
  return useMemo(() => genres.map(standingIn), [genres, changes, isVisible.value]);
}
