// The graded series: a stop for each puzzle, and the way to the next.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../i18n";
import { changesElsewhere, records } from "../../platform/browser";
import { seriesHash } from "../../puzzle/state/course";
import type { SeriesPuzzle } from "../../puzzle/state/genre";
import { hasWon, nextInSeries, standingIn } from "../../puzzle/state/standing";
import { GRADES } from "../../puzzle/state/supply";
import { Icon } from "../../ui/icon";
import type { Taught } from "../taught";

export function SeriesCard({ genre, course: { series } }: Taught): VNode {
  const standing = useMemo(() => standingIn(records, genre), [genre, changesElsewhere.value]);
  const next = nextInSeries(standing);
  const done = series.filter((puzzle) => hasWon(standing, puzzle)).length;
  const titleOf = (puzzle: SeriesPuzzle): string =>
    t(puzzle === series[0] ? "series.rules" : `technique.${puzzle.technique}.title`);
  const stop = (puzzle: SeriesPuzzle): VNode => {
    const [number, isDone] = [series.indexOf(puzzle) + 1, hasWon(standing, puzzle)];
    const label = `${number}. ${titleOf(puzzle)}${isDone ? `. ${t("learn.done")}` : ""}`;
    return (
      <a
        key={number}
        href={seriesHash(genre, puzzle)}
        class={isDone ? "done" : undefined}
        title={label}
        aria-label={label}
        aria-current={puzzle === next ? "step" : undefined}
      >
        {isDone ? <Icon name="check" /> : number}
      </a>
    );
  };
  return (
    <section class="card feature series">
      <h2>{t(next ? "series.invitation" : "series.finished")}</h2>
      <p>{t("series.about", { count: series.length })}</p>
      <dl class="stops">
        {GRADES.map((grade) => (
          <div key={grade}>
            <dt class="note">{t(`grade.${grade}`)}</dt>
            <dd>{series.filter((puzzle) => puzzle.grade === grade).map(stop)}</dd>
          </div>
        ))}
      </dl>
      {next && (
        <div class="row">
          <a class={done > 0 ? "go primary" : "go"} href={seriesHash(genre, next)}>
            {done > 0 ? t("series.next", { technique: titleOf(next) }) : t("series.start")}
          </a>
          {done > 0 && (
            <span class="note">{t("tutorial.progress", { done, count: series.length })}</span>
          )}
        </div>
      )}
    </section>
  );
}
