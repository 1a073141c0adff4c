// After a win: how it went, what the puzzle took, and the technique that the hints were for.

import type { VNode } from "preact";
import { formatNumber, knows, t } from "../../i18n";
import { formatDuration } from "../../i18n/message";
import { isEmbedded } from "../../platform/browser";
import type { PartProps } from "../parts/page";
import type { Result } from "../present/result";
import { learnHash } from "../state/course";

/** The one with the most hints, and of those the latest. */
function mostHinted(hints: string[]): string | undefined {
  const times = (name: string): number => hints.filter((each) => each === name).length;
  const techniques = hints.filter((name) => knows(`technique.${name}.title`));
  return techniques.sort((one, other) => times(one) - times(other)).at(-1);
}

function timesInWords({ first, isFirst, times }: Result): string {
  const { count = 0, best, usual } = times ?? {};
  if (first?.seconds && !isFirst)
    return t("won.first-time", { time: formatDuration(Math.max(1, first.seconds)) });
  if (first && !first.isUnaided) return t("won.aided");
  if (count < 2 || !best || !usual) return "";
  return t("won.times", { count, best: formatDuration(best), usual: formatDuration(usual) });
}

export function Review({ state, result }: PartProps & { result: Result }): VNode {
  const { genre, session, verdicts, services } = state;
  const { seconds, hints, mistakes } = session.record.value;
  const [graded, weakest] = [verdicts.graded.value, mostHinted(hints)];
  // Practice, and the links into Learn, are for squares.
  const isTaught = genre.graded?.course && !session.board.value.patch;
  const isTimed = seconds > 0 && !services.settings.hideClock.value;
  // These links lead to the whole app, which has no place in another site's frame.
  const target = isEmbedded.value ? "_blank" : undefined;
  return (
    <>
      <p class="note">
        {t("won.tally", { hints: hints.length, mistakes: mistakes.length })}{" "}
        {isTimed && timesInWords(result)}
      </p>
      {weakest && isTaught && (
        <a class="advice" href={learnHash(genre, "practise", weakest)} target={target}>
          {t("won.practise", { technique: t(`technique.${weakest}.title`) })}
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
