// A month of days, each with a dot for every puzzle of it that is solved.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { dayAfter, monthOf, weekOf, weekday } from "../platform/calendar";
import type { Standing } from "../puzzle/state/standing";
import { StepButton } from "../ui/controls";
import { dateInWords, formatDay } from "./dates";

interface Props {
  standings: Standing[];
  now: string;
  chosen: string;
  onChoose: (day: string) => void;
}

function Day({ standings, now, chosen, onChoose, day }: Props & { day: string }): VNode {
  const done = standings.filter(({ solved }) => solved.has(day)).length;
  const isOnTime = standings.some(({ onTime }) => onTime.has(day));
  const key = isOnTime ? "today.day.on-time" : done > 0 ? "today.day.late" : "today.day";
  return (
    <button
      type="button"
      class={isOnTime ? "on-time" : undefined}
      style={{ gridColumn: weekday(day) + 1 }}
      disabled={day > now}
      aria-label={t(key, { date: dateInWords(day, now), done, count: standings.length })}
      aria-current={day === now ? "date" : undefined}
      aria-pressed={day === chosen}
      onClick={() => onChoose(day)}
    >
      {Number(day.slice(-2))}
      <span class="pips">
        {done > 0 &&
          standings.map(({ genre, solved }) => (
            <i key={genre.name} class={solved.has(day) ? "done" : undefined} />
          ))}
      </span>
    </button>
  );
}

export function Calendar(props: Props): VNode {
  const { now, chosen } = props;
  const [shown, show] = useState(chosen);
  useEffect(() => show(chosen), [chosen]);
  const days = monthOf(shown);
  const [first = shown] = days;
  const nextMonth = dayAfter(first, days.length);
  return (
    <section class="card calendar" aria-label={t("today.calendar")}>
      <div class="row">
        <StepButton
          label={t("today.earlier")}
          icon="back"
          onClick={() => show(dayAfter(first, -1))}
        />
        <h3 aria-live="polite">{formatDay(shown, { year: "numeric", month: "long" })}</h3>
        <StepButton
          label={t("today.later")}
          icon="step"
          enabled={nextMonth <= now}
          onClick={() => show(nextMonth)}
        />
      </div>
      <div class="days">
        {weekOf(now).map((day, at) => (
          <small key={at} aria-hidden="true">
            {formatDay(day, { weekday: "narrow" })}
          </small>
        ))}
        {days.map((day) => (
          <Day key={day} {...props} day={day} />
        ))}
      </div>
      <p class="note">{t("today.key")}</p>
    </section>
  );
}
