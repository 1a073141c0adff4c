// After a win: how it went, what the puzzle took, and the technique that the hints were for.

import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { formatNumber, knows, t } from "../../i18n";
import { formatDuration } from "../../i18n/message";
import { isEmbedded, isWide } from "../../platform/browser";
import { addProgress } from "../../progress/progress";
import { Button } from "../../ui/controls";
import { Dialog, openDialog } from "../../ui/overlays";
import type { PartProps } from "../parts/page";
import { learnHash, progressPrefix } from "../state/course";
import { timesLike } from "../state/times";
import { CopyResult } from "./result";
import "./review.css";

/** The one with the most hints, and of those the latest. */
function mostHinted(hints: string[]): string | undefined {
  const times = (name: string): number => hints.filter((each) => each === name).length;
  const techniques = hints.filter((name) => knows(`technique.${name}.title`));
  return techniques.sort((one, other) => times(one) - times(other)).at(-1);
}

function Times({ state: { session } }: PartProps): VNode | null {
  const record = session.record.value;
  const { count, best, usual } = useMemo(() => timesLike(session), [record]);
  if (count < 2) return null;
  const shown = (seconds: number): string => formatDuration(Math.max(1, seconds));
  const key = record.seconds <= best ? "won.times.best" : "won.times";
  return <p class="note">{t(key, { count, best: shown(best), usual: shown(usual) })}</p>;
}

function Details({ state }: PartProps): VNode {
  const { genre, session, verdicts, services } = state;
  const { seconds, hints, mistakes, day } = session.record.value;
  const [graded, weakest] = [verdicts.graded.value, mostHinted(hints)];
  // Practice, and the links into Learn, are for squares.
  const isTaught = genre.graded?.course && !session.board.value.patch;
  const isTimed = seconds > 0 && !services.settings.hideClock.value;
  // These links lead to the whole app, which has no place in another site's frame.
  const target = isEmbedded.value ? "_blank" : undefined;
  const figures = {
    ...(isTimed && { time: formatDuration(Math.max(1, seconds)) }),
    hints: formatNumber(hints.length),
    mistakes: formatNumber(mistakes.length),
  };
  return (
    <>
      <dl class="figures">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{t(`won.${name}`)}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {isTimed && <Times state={state} />}
      <CopyResult state={state} />
      {weakest && isTaught && (
        <a class="advice" href={learnHash(genre, "practise", weakest)} target={target}>
          {t("won.practise", { technique: t(`technique.${weakest}.title`) })}
        </a>
      )}
      {day && (
        <a href={learnHash(genre, "techniques")} target={target}>
          {t("won.other-days")}
        </a>
      )}
      {graded && <h3>{t("won.techniques", { count: graded.techniques.length })}</h3>}
      <ul class="took">
        {[...(graded?.techniques ?? [])].reverse().map(({ name, count }) => (
          <li key={name}>
            <a href={isTaught ? learnHash(genre, "techniques", name) : undefined} target={target}>
              {t(`technique.${name}.title`)} <small>×{formatNumber(count)}</small>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

/** A phone has room for one line under the win, and the rest comes when it is asked for. */
export function Review({ state }: PartProps): VNode {
  const { day, hints, mistakes } = state.session.record.value;
  useEffect(
    () =>
      void (
        day && addProgress(state.services.records, { days: [day] }, progressPrefix(state.genre))
      ),
    [day],
  );
  const showDetails = (): void =>
    openDialog(
      <Dialog title={t("won.title")} isSmall>
        <Details state={state} />
      </Dialog>,
    );
  return isWide.value ? (
    <section class="win-review stack" aria-label={t("won.title")}>
      <Details state={state} />
    </section>
  ) : (
    <div class="win-summary">
      <p class="note">{t("won.summary", { hints: hints.length, mistakes: mistakes.length })}</p>
      <Button label={t("won.title")} icon="book" look="quiet" onClick={showDetails} />
    </div>
  );
}
