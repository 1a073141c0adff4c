// The Learn home: the tutorial, the daily puzzle, other ways in, and every technique.

import type { VNode } from "preact";
import { say, t } from "../../i18n";
import type { Message } from "../../i18n/message";
import type { LearnState } from "../state";
import { DailyCard } from "./daily-card";
import { Techniques } from "./techniques";
import { Tile } from "./tile";
import { TutorialCard } from "./tutorial-card";
import "./home.css";

interface Props {
  learn: LearnState;
  technique?: string;
  /** Why the address could not be opened. */
  fault?: Message;
}

export function Home({ learn, technique, fault }: Props): VNode {
  return (
    // A new fault starts the page afresh, so that it is not scrolled out of sight.
    <main class="learn" key={fault}>
      {fault && (
        <div class="notice">
          <p role="status">{say(fault)}</p>
        </div>
      )}
      <div class="features">
        <TutorialCard learn={learn} />
        <DailyCard learn={learn} />
      </div>
      <div class="tiles">
        <Tile
          href="#/queens?lesson=backtracking"
          title={t("learn.backtracking")}
          about={t("learn.backtracking.about")}
        />
        <Tile
          href="#/slitherlink?lesson=learning"
          title={t("learn.learning")}
          about={t("learn.learning.about")}
        />
      </div>
      <Techniques learn={learn} wanted={technique} />
    </main>
  );
}
