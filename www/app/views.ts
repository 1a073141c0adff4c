// The views: the front page, one for each genre, Today and Learn. Each is made when it is first opened.

import { signal } from "@preact/signals";
import { FRONT, createFrontView } from "../front/view";
import { GENRES } from "../genres";
import { LEARN, LEARN_ROUTES, createLearnView } from "../learn/view";
import type { Route } from "../platform/route";
import type { GenrePage } from "../puzzle/parts/page";
import { createPuzzleView } from "../puzzle/view";
import type { View } from "../shell/view";
import { TODAY } from "../today/state";
import { TODAY_ROUTES, createTodayView } from "../today/view";

export const VIEW_NAMES = [...GENRES.map(({ name }) => name), LEARN];

const OTHER_VIEWS: Record<string, () => View> = {
  [FRONT]: createFrontView,
  [TODAY]: createTodayView,
};

export const genreNamed = (name: string | undefined): GenrePage | undefined =>
  GENRES.find((genre) => genre.name === name);

export function viewAt({ view, query }: Route): string | undefined {
  if (view === "" && query.size === 0) return FRONT;
  if (TODAY_ROUTES.includes(view)) return TODAY;
  return LEARN_ROUTES.includes(view) ? LEARN : genreNamed(view)?.name;
}

export const madeViews = signal<Record<string, View>>({});

/** The engine must have started. */
export function viewNamed(name: string): View {
  const genre = genreNamed(name);
  const createOther = OTHER_VIEWS[name] ?? createLearnView;
  const view = madeViews.value[name] ?? (genre ? createPuzzleView(genre, GENRES) : createOther());
  madeViews.value = { ...madeViews.value, [name]: view };
  return view;
}
