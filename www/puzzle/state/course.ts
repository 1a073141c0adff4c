// How Learn's addresses and stored progress tell one genre from another.

import { type Query, hashFor, withQuery } from "../../platform/route";
import type { Genre } from "./genre";

const isUnnamed = ({ graded }: Genre): boolean => !!graded?.course?.isUnnamed;

export const progressPrefix = (genre: Genre): string => (isUnnamed(genre) ? "" : `${genre.name}:`);

export function learnHash(genre: Genre, page: string, path = "", query: Query = {}): string {
  const hash = path ? hashFor(page, path) : `#/${page}`;
  return withQuery(hash, { genre: !isUnnamed(genre) && genre.name, ...query });
}
