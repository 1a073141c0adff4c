// Learn: its home with the techniques, the tutorial, practice, and the way to the series.

import { computed, signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { GENRES } from "../genres";
import { changesElsewhere, services } from "../platform/browser";
import type { Route } from "../platform/route";
import type { GenrePage } from "../puzzle/parts/page";
import type { View } from "../shell/view";
import { exercisePage } from "./exercise/page";
import { Waiting } from "./exercise/waiting";
import { Home } from "./home/home";
import { LearnState } from "./state";
import { type Taught, taughtOf } from "./taught";

export const LEARN = "techniques";
export const LEARN_ROUTES = [LEARN, "tutorial", "practise"];

export const TAUGHT = taughtOf(GENRES) as [Taught<GenrePage>, ...Taught<GenrePage>[]];

export function taughtAt({ query }: Route): Taught<GenrePage> {
  return TAUGHT.find(({ genre }) => genre.name === query.get("genre")) ?? TAUGHT[0];
}

function createPages(taught: Taught<GenrePage>): { learn: LearnState; Main: FunctionComponent } {
  const learn = new LearnState(taught, services);
  const [ExercisePage, genres] = [exercisePage(learn), TAUGHT.map(({ genre }) => genre)];
  changesElsewhere.subscribe(() => learn.catchUp());

  function Main(): VNode {
    const page = learn.page.value;
    if (page.name === "home") return <Home learn={learn} genres={genres} {...page} />;
    if (!learn.isPosed.value)
      return <Waiting job={learn.preparing} onCancel={() => learn.goHome()} />;
    return <ExercisePage />;
  }
  return { learn, Main };
}

export function createLearnView(): View {
  const [first, ...others] = [createPages(TAUGHT[0]), ...TAUGHT.slice(1).map(createPages)];
  const current = signal(first);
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
      const { learn } = (current.value = wanted);
      const isAsLeft = learn.page.value.name !== "home" && route.hash === learn.address.value.hash;
      if (!isAsLeft) void learn.open(route);
    },
    leave() {},
  };
}
