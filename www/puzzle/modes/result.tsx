// The card that a win brings up: its figures, a way to share them, and the next puzzle.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { formatNumber, say, t } from "../../i18n";
import { formatDuration, message } from "../../i18n/message";
import { isEmbedded, isWide, localDate } from "../../platform/browser";
import { Button } from "../../ui/controls";
import { Icon, type IconName } from "../../ui/icon";
import { Dialog, openDialog } from "../../ui/overlays";
import { anotherPuzzle } from "../commands/opening";
import type { PageState, PartProps } from "../parts/page";
import { type Result, resultOf } from "../present/result";
import "./result.css";
import { Review } from "./review";
import { ShareButton } from "./share";

interface Figure {
  label: string;
  value: string;
  /** One that has a picture is something to be glad of. */
  icon?: IconName;
}

const MOST_FIGURES = 3;

/** The time, then whatever is news, and then what there is room for. */
function figuresOf({ session, services }: PageState, result: Result): Figure[] {
  const { seconds, hints, mistakes } = session.record.value;
  const { times: { best, count = 0 } = {}, beaten, streak, series } = result;
  const isTimed = seconds > 0 && !services.settings.hideClock.value;
  const time = formatDuration(Math.max(1, seconds));
  const figures: (Figure | false | 0 | undefined)[] = [
    isTimed &&
      (beaten
        ? { label: t("won.new-best"), value: time, icon: "star" }
        : { label: t("won.time"), value: time }),
    isTimed && beaten && { label: t("won.old-best"), value: formatDuration(beaten) },
    streak && { label: t("won.streak"), value: formatNumber(streak), icon: "flame" },
    series && {
      label: t("series.title"),
      value: `${series.done}/${series.count}`,
      icon: series.done === series.count ? "check" : undefined,
    },
    isTimed &&
      !beaten &&
      count > 1 &&
      best && { label: t("times.best"), value: formatDuration(best) },
    { label: t("won.hints"), value: formatNumber(hints.length) },
    { label: t("won.mistakes"), value: formatNumber(mistakes.length) },
  ];
  return figures.flatMap((figure) => figure || []).slice(0, MOST_FIGURES);
}

/** A phone has room for the card alone, and the review comes when it is asked for. */
export function ResultCard({ state }: PartProps): VNode {
  const [record, now] = [state.session.record.value, localDate.value];
  const result = useMemo(() => resultOf(state, now), [record, now]);
  // Another site's frame shows the one kind of puzzle that it asked for.
  const next = isEmbedded.value ? undefined : result.next;
  const review = <Review state={state} result={result} />;
  const showReview = (): void =>
    openDialog(
      <Dialog title={t("won.title")} isSmall>
        {review}
      </Dialog>,
    );
  return (
    <section class="result" aria-label={t("won.title")}>
      <dl class="figures">
        {figuresOf(state, result).map(({ label, value, icon }) => (
          <div key={label} class={icon && "glad"}>
            <dt>{label}</dt>
            <dd>
              {icon && <Icon name={icon} />}
              {value}
            </dd>
          </div>
        ))}
      </dl>
      <div class="onward">
        <Button
          label={say(next?.label ?? message("play.next"))}
          look="primary"
          onClick={() => (next ? (location.hash = next.hash) : anotherPuzzle(state))}
        />
        <ShareButton key={record.id} state={state} result={result} />
        {!isWide.value && <Button label={t("won.title")} look="quiet" onClick={showReview} />}
      </div>
      {isWide.value && review}
    </section>
  );
}
