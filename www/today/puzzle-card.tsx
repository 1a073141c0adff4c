// One of a day's puzzles. Its picture is not of the puzzle itself, which waits for the clock.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../i18n";
import { formatDuration } from "../i18n/message";
import { records, settings } from "../platform/browser";
import type { GenrePage } from "../puzzle/parts/page";
import { sizeInWords } from "../puzzle/parts/sizes";
import { learnHash } from "../puzzle/state/course";
import { SavedGames } from "../puzzle/state/saved-games";
import type { Standing } from "../puzzle/state/standing";
import { Icon } from "../ui/icon";
import { orderOn } from "./daily";

interface Props {
  standing: Standing<GenrePage>;
  day: string;
}

export function PuzzleCard({ standing, day }: Props): VNode | undefined {
  const { genre, solved, wins } = standing;
  const games = useMemo(() => new SavedGames(records, genre).all(), [standing]);
  if (!genre.graded?.course) return undefined;
  const order = orderOn(genre.graded.course, day);
  const isBegun = games.some((game) => game.begun && game.day === day);
  const seconds = !settings.hideClock.value && wins.find((win) => win.day === day)?.seconds;
  return (
    <li>
      <a class="card" href={learnHash(genre, "daily", day)}>
        {genre.Emblem && <genre.Emblem />}
        <b>{t(`view.${genre.name}`)}</b>
        <div class="note">
          {!order.kind && <div>{t(`front.${genre.name}.gist`)}</div>}
          {sizeInWords(genre, order)} · {t(`grade.${order.grade}`)}
        </div>
        {solved.has(day) ? (
          <span class="solved">
            <Icon name="check" />
            <span class={seconds ? "unseen" : undefined}>{t("today.solved")}</span>
            {seconds ? formatDuration(Math.max(1, seconds)) : ""}
          </span>
        ) : (
          <span class="go primary">{t(isBegun ? "front.continue" : "today.play")}</span>
        )}
      </a>
    </li>
  );
}
