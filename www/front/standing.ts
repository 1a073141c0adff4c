// Where the player stands in each genre, with a game to go on with.

import { useMemo } from "preact/hooks";
import { changesElsewhere, records } from "../platform/browser";
import type { GenrePage } from "../puzzle/parts/page";
import { type SavedGame, SavedGames } from "../puzzle/state/saved-games";
import { type Standing, standingIn } from "../puzzle/state/standing";

export type FullStanding = Standing<GenrePage> & {
  unfinished?: SavedGame;
  /** When a game that has been played was last open, or zero. */
  playedAt: number;
};

function withUnfinished(genre: GenrePage): FullStanding {
  const played = new SavedGames(records, genre).all().filter(({ begun, draft }) => begun && !draft);
  const unfinished = played.find(({ won }) => !won);
  return { ...standingIn(records, genre), unfinished, playedAt: played[0]?.savedAt ?? 0 };
}

/** The genre that was played last comes first. */
export const useStandings = (genres: GenrePage[]): FullStanding[] =>
  useMemo(
    () => genres.map(withUnfinished).sort((one, other) => other.playedAt - one.playedAt),
    [genres, changesElsewhere.value],
  );
