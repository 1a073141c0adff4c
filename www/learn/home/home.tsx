// The Learn home: the tutorial, the series, other ways in, and every technique.

import type { VNode } from "preact";
import { LESSONS, genreOfLesson } from "../../classroom/lessons/lessons";
import { say, t } from "../../i18n";
import type { Message } from "../../i18n/message";
import { withQuery } from "../../platform/route";
import type { Genre } from "../../puzzle/state/genre";
import { Segmented, choicesOf } from "../../ui/controls";
import type { LearnState } from "../state";
import "./home.css";
import { Programs } from "./programs";
import { SeriesCard } from "./series-card";
import { Techniques } from "./techniques";
import { TutorialCard } from "./tutorial-card";

interface Props {
  learn: LearnState;
  /** Every genre that Learn teaches. */
  genres: Genre[];
  technique?: string;
  /** Why the address could not be opened. */
  fault?: Message;
}

export function Home({ learn, genres, technique, fault }: Props): VNode {
  return (
    // A new fault starts the page afresh, so that it is not scrolled out of sight.
    <main class="learn" key={fault}>
      {fault && (
        <div class="notice">
          <p role="status">{say(fault)}</p>
        </div>
      )}
      {genres.length > 1 && (
        <Segmented
          label={t("learn.genre")}
          choices={choicesOf(
            "view",
            genres.map(({ name }) => name),
          )}
          chosen={learn.taught.genre.name}
          onChange={(name) => (location.hash = withQuery("#/techniques", { genre: name }))}
        />
      )}
      <div class="features">
        <TutorialCard learn={learn} />
        <SeriesCard {...learn.taught} />
      </div>
      <div class="tiles">
        {Object.keys(LESSONS).map((name) => (
          <a key={name} class="card tile" href={`#/${genreOfLesson(name)}?lesson=${name}`}>
            <b>{t(`learn.${name}`)}</b>
            <span class="note">{t(`learn.${name}.about`)}</span>
          </a>
        ))}
      </div>
      <Programs />
      <Techniques learn={learn} wanted={technique} />
    </main>
  );
}
