// A genre's course: its addresses, its entries in stored progress, and its series.

import { type Query, hashFor, withQuery } from "../../platform/route";
import type { Genre, SeriesPuzzle } from "./genre";

const isUnnamed = ({ graded }: Genre): boolean => !!graded?.course?.isUnnamed;

export const progressPrefix = (genre: Genre): string => (isUnnamed(genre) ? "" : `${genre.name}:`);

export function learnHash(genre: Genre, page: string, path = "", query: Query = {}): string {
  const hash = path ? hashFor(page, path) : `#/${page}`;
  return withQuery(hash, { genre: !isUnnamed(genre) && genre.name, ...query });
}

export const seriesHash = ({ name }: Genre, { route }: SeriesPuzzle): string =>
  hashFor(name, route, { mode: "play" });

/** Where a puzzle comes in its genre's series, counted from one, if it is part of that. */
export function placeInSeries(
  { graded }: Genre,
  route: string,
): { number: number; count: number; technique: string } | undefined {
  const series = graded?.course?.series ?? [];
  const at = series.findIndex((puzzle) => puzzle.route === route);
  return series[at] && { number: at + 1, count: series.length, technique: series[at].technique };
}
