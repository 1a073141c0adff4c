// Where the player stands in a genre: the wins, the daily puzzles and the series.

import { dayAfter, isDay } from "../../platform/calendar";
import type { Records } from "../../platform/records";
import { readProgress } from "../../progress/progress";
import type { Win } from "../../progress/wins";
import { progressPrefix } from "./course";
import type { Genre, SeriesPuzzle } from "./genre";
import { winsOf } from "./wins";

export interface Standing<G extends Genre = Genre> {
  genre: G;
  wins: Win[];
  /** The days whose puzzle is solved, and those of them that were not solved late. */
  solved: Set<string>;
  onTime: Set<string>;
}

export function standingIn<G extends Genre>(records: Records, genre: G): Standing<G> {
  const wins = winsOf(records, genre);
  // It is not known when these were solved, so they count as on time.
  const { days: undated } = readProgress(records, progressPrefix(genre));
  const daysOf = (some: Win[]): Set<string> =>
    new Set([...undated, ...some.flatMap(({ day }) => day || [])]);
  const punctual = wins.filter(({ day, playedOn }) => playedOn <= day);
  return { genre, wins, solved: daysOf(wins), onTime: daysOf(punctual) };
}

export interface Streak {
  /** Today does not break it before the day is over. */
  current: number;
  longest: number;
}

/** The days in a row on which any of that day's puzzles was solved. */
export function streakOf(standings: Pick<Standing, "onTime">[], now: string): Streak {
  const days = new Set(standings.flatMap(({ onTime }) => [...onTime]).filter(isDay));
  const runs = new Map<string, number>();
  for (const day of [...days].sort()) runs.set(day, 1 + (runs.get(dayAfter(day, -1)) ?? 0));
  const current = runs.get(now) ?? runs.get(dayAfter(now, -1)) ?? 0;
  return { current, longest: Math.max(0, ...runs.values()) };
}

export const hasWon = ({ wins }: Standing, { route }: SeriesPuzzle): boolean =>
  wins.some((win) => win.route === route);

/** The first that is still to do, after the one with this route if there is any. */
export function nextInSeries(standing: Standing, after?: string): SeriesPuzzle | undefined {
  const series = standing.genre.graded?.course?.series ?? [];
  const later = series.slice(series.findIndex(({ route }) => route === after) + 1);
  return [...later, ...series].find((puzzle) => !hasWon(standing, puzzle));
}
