// The daily puzzles, a week at a time.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { language, t } from "../../i18n";
import { learnHash } from "../../puzzle/state/course";
import { StepButton } from "../../ui/controls";
import { Icon } from "../../ui/icon";
import { dayAfter, orderOn, solvedDays, streakOf, weekOf } from "../daily";
import type { LearnState } from "../state";
import type { Taught } from "../taught";

function calendar(parts: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(language.value, { ...parts, timeZone: "UTC" });
}

function describe({ course }: Taught, day: string): string {
  const { width: side, grade } = orderOn(course, day);
  const date = calendar({ weekday: "long", month: "long", day: "numeric" }).format(new Date(day));
  return t("daily.plan", { date, side, grade: t(`grade.${grade}`) });
}

function Day({
  learn,
  day,
  isSolved,
}: {
  learn: LearnState;
  day: string;
  isSolved: boolean;
}): VNode {
  const [{ taught }, now] = [learn, learn.today.value];
  const [date, label] = [
    new Date(day),
    `${describe(taught, day)} ${isSolved ? t("learn.done") : ""}`,
  ];
  return (
    <li>
      <a
        href={day > now ? undefined : learnHash(taught.genre, "daily", day)}
        class={isSolved ? "solved" : undefined}
        title={label}
        aria-current={day === now ? "date" : undefined}
      >
        <small aria-hidden="true">{calendar({ weekday: "short" }).format(date)}</small>
        <b aria-hidden="true">{isSolved ? <Icon name="check" /> : date.getUTCDate()}</b>
        <span class="unseen">{label}</span>
      </a>
    </li>
  );
}

export function DailyCard({ learn }: { learn: LearnState }): VNode {
  const [now, weeksBack, progress] = [learn.today.value, useSignal(0), learn.progress.value];
  const games = useMemo(() => learn.games.all(), [progress]);
  const solved = solvedDays(progress, games);
  const count = streakOf(solved, now);
  const isBegun = games.some(({ begun, day }) => begun && day === now);
  const stage = solved.has(now) ? "solved" : isBegun ? "continue" : "play";
  const week = weekOf(dayAfter(now, -7 * weeksBack.value));
  const [first = now, last = now] = [week[0], week.at(-1)];
  const range = calendar({ dateStyle: "medium" }).formatRange(new Date(first), new Date(last));
  return (
    <section class="card feature daily">
      <h2>{t("daily.title")}</h2>
      <p>
        {t("daily.about")} {count > 0 && <b>{t("daily.streak", { count })}</b>}
      </p>
      <ol class="week">
        {week.map((day) => (
          <Day key={day} learn={learn} day={day} isSolved={solved.has(day)} />
        ))}
      </ol>
      <div class="row">
        <div class="weeks">
          <StepButton label={t("daily.earlier")} icon="back" onClick={() => weeksBack.value++} />
          <span class="note" aria-live="polite">
            {range}
          </span>
          <StepButton
            label={t("daily.later")}
            icon="step"
            enabled={weeksBack.value > 0}
            onClick={() => weeksBack.value--}
          />
        </div>
        <a
          class="go"
          href={learnHash(learn.taught.genre, "daily")}
          title={describe(learn.taught, now)}
        >
          {t(`daily.${stage}`)}
        </a>
      </div>
    </section>
  );
}
