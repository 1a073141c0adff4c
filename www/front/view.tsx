// The front page: what Gridtrace is, a solver at work, and one press to each way in.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { GENRES } from "../genres";
import { t } from "../i18n";
import { localDate } from "../platform/browser";
import { askForHint } from "../platform/inbox";
import type { Address } from "../platform/route";
import { EXERCISES } from "../progress/programs";
import { learnHash } from "../puzzle/state/course";
import type { Genre } from "../puzzle/state/genre";
import { streakOf } from "../puzzle/state/standing";
import type { View } from "../shell/view";
import { StreakNote } from "../today/streak";
import { FileButton } from "../ui/controls";
import { Demonstration } from "./demonstration";
import { watchHash } from "./first-puzzle";
import "./front.css";
import { GenreCard } from "./genre-card";
import { useStandings } from "./standing";

export const FRONT = "front";

function Introduction({ daily }: { daily: Genre }): VNode {
  return (
    <section class="introduction">
      <div class="pitch">
        <h2>{t("view.front")}</h2>
        <p>{t("front.about")}</p>
      </div>
      <Demonstration genre={GENRES[0]} />
      <div class="ways">
        <a class="go primary" href={watchHash(GENRES[0])}>
          {t("front.watch")}
        </a>
        <a class="go" href={learnHash(daily, "daily")}>
          {t("daily.play")}
        </a>
        <FileButton label={t("front.screenshot")} onFile={askForHint} />
        <a class="go" href={`#/${EXERCISES[0]?.genre}?mode=code`}>
          {t("front.code")}
        </a>
      </div>
    </section>
  );
}

function Main(): VNode {
  const standings = useStandings(GENRES);
  const hasPlayed = standings.some(({ unfinished, solved }) => unfinished || solved.size > 0);
  const streak = streakOf(standings, localDate.value);
  const daily = standings.find(({ genre }) => genre.graded?.course)?.genre ?? GENRES[0];
  const parts = [
    <Introduction key="introduction" daily={daily} />,
    <div key="genres" class="stack">
      {streak.current > 0 && <StreakNote {...streak} />}
      <ul class="genres">
        {standings.map((standing) => (
          <GenreCard key={standing.genre.name} {...standing} />
        ))}
      </ul>
    </div>,
  ];
  return (
    <main class={hasPlayed ? "front" : "front newcomer"}>
      {hasPlayed ? parts.reverse() : parts}
    </main>
  );
}

export function createFrontView(): View {
  const address = signal<Address>({ hash: "" });
  return {
    Main,
    address,
    terms: signal(undefined),
    open: ({ hash }) => void (address.value = { hash }),
    leave() {},
  };
}
