// Learn: its home with the techniques, the tutorial, practice, and the way to the daily puzzle.

import type { VNode } from "preact";
import { startEngine } from "../engine/load";
import { needWords } from "../i18n";
import { isEmbedded, services } from "../platform/browser";
import { hashFor } from "../platform/route";
import type { View } from "../shell/view";
import init from "../wasm/gridtrace";
import { exercisePage } from "./exercise/page";
import { Waiting } from "./exercise/waiting";
import { Home } from "./home/home";
import { LearnState } from "./state";

/** It takes the place of `#/daily` in the history, so that Back does not lead there again. */
function play(route: string): void {
  location.replace(hashFor("slitherlink", route, { mode: "play", embed: isEmbedded.value && 1 }));
}

export async function createView(): Promise<View> {
  await Promise.all([startEngine("slitherlink", init), needWords("learn-page")]);
  const learn = new LearnState(services, play);
  const ExercisePage = exercisePage(learn);
  addEventListener("storage", () => learn.catchUp());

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
