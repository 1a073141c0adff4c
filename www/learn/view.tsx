// Learn: its home with the techniques, the tutorial, practice, and the way to the daily puzzle.

import type { VNode } from "preact";
import type { SavedGame } from "../genres/slitherlink/state/saved-games";
import { needWords } from "../i18n";
import { isEmbedded, isVisible, redirect, services } from "../platform/browser";
import { today } from "../platform/calendar";
import { hashFor } from "../platform/route";
import type { View } from "../shell/view";
import { exercisePage } from "./exercise/page";
import { Waiting } from "./exercise/waiting";
import { Home } from "./home/home";
import { LearnState } from "./state";

/** A device that has slept past midnight fires no timer that was set for then. */
const CALENDAR_CHECK_MS = 10_000;

/** It takes the place of `#/daily` in the history, so that Back does not lead there again. */
function play({ route, id }: SavedGame): void {
  const hash = hashFor("slitherlink", route, { mode: "play", embed: isEmbedded.value && 1 });
  redirect({ hash, memo: id });
}

export async function createView(): Promise<View> {
  await needWords("learn-page");
  const learn = new LearnState(services, play);
  const ExercisePage = exercisePage(learn);
  addEventListener("storage", () => learn.catchUp());
  isVisible.subscribe(() => learn.catchUp());
  setInterval(() => (learn.today.value = today()), CALENDAR_CHECK_MS);

  function Main(): VNode {
    const page = learn.page.value;
    if (page.name === "home") return <Home learn={learn} {...page} />;
    if (page.name === "daily" || !learn.isPosed.value) return <Waiting learn={learn} />;
    return <ExercisePage />;
  }

  return {
    Main,
    address: learn.address,
    open(route) {
      const { name } = learn.page.value;
      const isAsLeft = name !== "home" && route.hash === learn.address.value.hash;
      if (!isAsLeft) void learn.open(route);
    },
    leave() {
      if (learn.page.value.name === "daily") learn.goHome();
    },
  };
}
