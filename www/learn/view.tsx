// Learn: its home with the techniques, the tutorial, practice, and the way to the daily puzzle.

import { computed, signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { GENRES } from "../genres";
import { isEmbedded, isVisible, redirect, services } from "../platform/browser";
import { today } from "../platform/calendar";
import { type Route, hashFor } from "../platform/route";
import type { GenrePage } from "../puzzle/parts/page";
import type { Genre } from "../puzzle/state/genre";
import type { SavedGame } from "../puzzle/state/saved-games";
import type { View } from "../shell/view";
import { exercisePage } from "./exercise/page";
import { Waiting } from "./exercise/waiting";
import { Home } from "./home/home";
import { LearnState } from "./state";
import { type Taught, taughtOf } from "./taught";

/** A device that has slept past midnight fires no timer that was set for then. */
const CALENDAR_CHECK_MS = 10_000;

export const LEARN = "techniques";
export const LEARN_ROUTES = [LEARN, "tutorial", "practise", "daily"];

const TAUGHT = taughtOf(GENRES) as [Taught<GenrePage>, ...Taught<GenrePage>[]];

export function taughtAt({ query }: Route): Taught<GenrePage> {
  return TAUGHT.find(({ genre }) => genre.name === query.get("genre")) ?? TAUGHT[0];
}

/** It takes the place of `#/daily` in the history, so that Back does not lead there again. */
function play({ name }: Genre, { route, id }: SavedGame): void {
  const hash = hashFor(name, route, { mode: "play", embed: isEmbedded.value && 1 });
  redirect({ hash, memo: id });
}

function createPages(taught: Taught<GenrePage>): { learn: LearnState; Main: FunctionComponent } {
  const learn = new LearnState(taught, services, (game) => play(taught.genre, game));
  const [ExercisePage, genres] = [exercisePage(learn), TAUGHT.map(({ genre }) => genre)];
  addEventListener("storage", () => learn.catchUp());
  isVisible.subscribe(() => learn.catchUp());
  setInterval(() => (learn.today.value = today()), CALENDAR_CHECK_MS);

  function Main(): VNode {
    const page = learn.page.value;
    if (page.name === "home") return <Home learn={learn} genres={genres} {...page} />;
    if (page.name === "daily" || !learn.isPosed.value) return <Waiting learn={learn} />;
    return <ExercisePage />;
  }
  return { learn, Main };
}

export function createLearnView(): View {
  const [first, ...others] = [createPages(TAUGHT[0]), ...TAUGHT.slice(1).map(createPages)];
  const current = signal(first);
  const leave = (): void => {
    if (current.value.learn.page.value.name === "daily") current.value.learn.goHome();
  };
  return {
    Main: () => <current.value.Main />,
    address: computed(() => current.value.learn.address.value),
    terms: computed(() => {
      const { taught, page, coach } = current.value.learn;
      return page.value.name === "home"
        ? undefined
        : taught.genre.termsOf?.(coach.state.session.board.value);
    }),
    open(route) {
      const wanted = others.find(({ learn }) => learn.taught === taughtAt(route)) ?? first;
      if (wanted !== current.value) leave();
      const { learn } = (current.value = wanted);
      const isAsLeft = learn.page.value.name !== "home" && route.hash === learn.address.value.hash;
      if (!isAsLeft) void learn.open(route);
    },
    leave,
  };
}
