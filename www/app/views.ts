// The views: the front page, one for each genre, and Learn. Each is made when it is first opened.

import { signal } from "@preact/signals";
import { FRONT, createFrontView } from "../front/view";
import { GENRES } from "../genres";
import { LEARN, LEARN_ROUTES, createLearnView } from "../learn/view";
import type { Route } from "../platform/route";
import type { GenrePage } from "../puzzle/parts/page";
import { createPuzzleView } from "../puzzle/view";
import type { View } from "../shell/view";

export const VIEW_NAMES = [...GENRES.map(({ name }) => name), LEARN];

export const genreNamed = (name: string | undefined): GenrePage | undefined =>
  GENRES.find((genre) => genre.name === name);

export function viewAt({ view, query }: Route): string | undefined {
  if (view === "" && query.size === 0) return FRONT;
  return LEARN_ROUTES.includes(view) ? LEARN : genreNamed(view)?.name;
}

export const madeViews = signal<Record<string, View>>({});

/** The engine must have started. */
export function viewNamed(name: string): View {
  const genre = genreNamed(name);
  const createOther = name === FRONT ? createFrontView : createLearnView;
  const view = madeViews.value[name] ?? (genre ? createPuzzleView(genre) : createOther());
  madeViews.value = { ...madeViews.value, [name]: view };
  return view;
}
