// Today: the day's puzzles, the streak, a calendar of past days, and the player's times.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { say, t } from "../i18n";
import { Waiting } from "../learn/exercise/waiting";
import type { Taught } from "../learn/taught";
import { TAUGHT, taughtAt } from "../learn/view";
import {
  changesElsewhere,
  isEmbedded,
  localDate,
  records,
  redirect,
  services,
} from "../platform/browser";
import { hashFor } from "../platform/route";
import type { SavedGame } from "../puzzle/state/saved-games";
import { standingIn, streakOf } from "../puzzle/state/standing";
import type { View } from "../shell/view";
import { Calendar } from "./calendar";
import { dateInWords } from "./dates";
import { PuzzleCard } from "./puzzle-card";
import { type Page, TODAY, TodayState } from "./state";
import { StreakNote } from "./streak";
import { TimesTable } from "./times-table";
import "./today.css";

export const TODAY_ROUTES = [TODAY, "daily"];

/** It takes the place of `#/daily` in the history, so that Back does not lead there again. */
function play({ genre }: Taught, { route, id }: SavedGame): void {
  const hash = hashFor(genre.name, route, { mode: "play", embed: isEmbedded.value && 1 });
  redirect({ hash, memo: id });
}

function Overview({
  state,
  page,
}: {
  state: TodayState;
  page: Page & { name: "calendar" };
}): VNode {
  const now = localDate.value;
  const day = page.day ?? now;
  const standings = useMemo(
    () => TAUGHT.map(({ genre }) => standingIn(records, genre)),
    [changesElsewhere.value],
  );
  return (
    <main class="today" key={page.fault}>
      {page.fault && (
        <div class="notice">
          <p role="status">{say(page.fault)}</p>
        </div>
      )}
      <header>
        <div>
          <p class="note">{t(day === now ? "today.title" : "today.past")}</p>
          <h2>{dateInWords(day, now)}</h2>
        </div>
        <StreakNote {...streakOf(standings, now)} />
      </header>
      <ul class="dailies">
        {standings.map((standing) => (
          <PuzzleCard key={standing.genre.name} standing={standing} day={day} />
        ))}
      </ul>
      <Calendar standings={standings} now={now} chosen={day} onChoose={(it) => state.show(it)} />
      <TimesTable standings={standings} />
    </main>
  );
}

export function createTodayView(): View {
  const state = new TodayState(services, play);
  function Main(): VNode {
    const page = state.page.value;
    if (page.name === "calendar") return <Overview state={state} page={page} />;
    return <Waiting job={state.preparing} onCancel={() => state.show(page.day)} />;
  }
  return {
    Main,
    address: state.address,
    terms: signal(undefined),
    open: (route) => void state.open(route, taughtAt(route)),
    leave: () => state.preparing.cancel(),
  };
}
