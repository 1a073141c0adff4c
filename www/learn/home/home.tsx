// The Learn home: the tutorial, the daily puzzle, other ways in, and every technique.

import type { VNode } from "preact";
import { say, t } from "../../i18n";
import type { Message } from "../../i18n/message";
import type { LearnState } from "../state";
import { DailyCard } from "./daily-card";
import { Techniques } from "./techniques";
import { TutorialCard } from "./tutorial-card";
import "./home.css";

/** Each with the view that it is given in. */
const ALGORITHM_LESSONS = { backtracking: "queens", learning: "slitherlink" };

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
        {Object.entries(ALGORITHM_LESSONS).map(([name, view]) => (
          <a key={name} class="card tile" href={`#/${view}?lesson=${name}`}>
            <b>{t(`learn.${name}`)}</b>
            <span class="note">{t(`learn.${name}.about`)}</span>
          </a>
        ))}
      </div>
      <Techniques learn={learn} wanted={technique} />
    </main>
  );
}
