// Where the player stands in each genre, with a game to go on with.

import { useMemo } from "preact/hooks";
import { changesElsewhere, records } from "../platform/browser";
import type { GenrePage } from "../puzzle/parts/page";
import { type SavedGame, SavedGames } from "../puzzle/state/saved-games";
import { type Standing, standingIn } from "../puzzle/state/standing";

export type FullStanding = Standing<GenrePage> & { unfinished?: SavedGame };

function withUnfinished(genre: GenrePage): FullStanding {
  const games = new SavedGames(records, genre).all();
  const unfinished = games.find(({ begun, won, draft }) => begun && !won && !draft);
  return { ...standingIn(records, genre), unfinished };
}

export const useStandings = (genres: GenrePage[]): FullStanding[] =>
  useMemo(() => genres.map(withUnfinished), [genres, changesElsewhere.value]);
