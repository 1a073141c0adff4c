// A lesson's stop: what to look at, a question, and the way to the next.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { route } from "../../platform/browser";
import { staging } from "../../platform/staging";
import { Button, Select, StepButton } from "../../ui/controls";
import { isForField, useWindowEvent } from "../../ui/keys";
import { type Stop, hashOfStop } from "./lessons";

/** Opens the stop afresh, even if the address has not changed. */
function goTo(lesson: string, stop: number, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", hashOfStop(lesson, stop));
  dispatchEvent(new PopStateEvent("popstate"));
}

export function leaveLesson(): void {
  staging.value = { ...staging.value, lesson: "", stop: 0 };
}

interface Props {
  lesson: string;
  stops: Stop[];
  number: number;
  /** More buttons. */
  children: ComponentChildren;
}

export function LessonBar({ lesson, stops, number, children }: Props): VNode | null {
  const [answered, setAnswered] = useState<Stop>();
  const stop = stops[number - 1];
  const go = (to: number): void => {
    setAnswered(undefined);
    if (stops[to - 1]) goTo(lesson, to);
  };
  // A link may name just the lesson, or a stop without its board.
  const isSetUp = !!stop && route.value.path !== "";
  useLayoutEffect(() => {
    if (!isSetUp) goTo(lesson, stop ? number : 1, "replaceState");
  }, [lesson, number, isSetUp]);
  useWindowEvent("keydown", (event) => {
    const by = { "[": -1, "]": 1 }[event.key];
    // A list keeps the focus after a choice, and has no use for these keys.
    const isTyped = isForField(event) && !(event.target as Element).matches("select:not(dialog *)");
    if (by && !event.metaKey && !isTyped) go(number + by);
  });
  // On a phone the page scrolls: to the words for a new stop, and past them to watch a step.
  useLayoutEffect(() => scrollTo(0, 0), [lesson, number]);
  useWindowEvent("click", ({ target }) => {
    const main = (target as Element).closest?.(".transport .tools")?.closest("main");
    if (main) scrollBy(0, main.getBoundingClientRect().top);
  });
  if (!stop) return null;

  const words = ({ name, figures }: Stop, part: string): string =>
    t(`stop.${lesson}.${name}.${part}`, figures);
  const isAnswered = answered === stop;
  return (
    <header class="stage lesson-bar">
      <div class="row">
        <h1>{t(`course.${lesson}`)}</h1>
        <StepButton
          label={t("course.previous")}
          icon="back"
          enabled={number > 1}
          onClick={() => go(number - 1)}
        />
        <Select
          label={t("course.stops")}
          choices={stops.map((each, index) => ({
            value: String(index + 1),
            label: `${index + 1}/${stops.length} · ${words(each, "title")}`,
          }))}
          chosen={String(number)}
          onChange={(chosen) => go(Number(chosen))}
        />
        <StepButton
          label={t("course.next")}
          icon="step"
          enabled={number < stops.length}
          onClick={() => go(number + 1)}
        />
        <Button label={t("course.again")} icon="rotate" look="bare" onClick={() => go(number)} />
        <span class="gap" />
        {children}
        <Button label={t("course.leave")} icon="close" look="bare" onClick={leaveLesson} />
      </div>
      <div
        class="stop-words"
        aria-live="polite"
        tabIndex={0}
        role="group"
        aria-label={words(stop, "title")}
      >
        {!isAnswered && <p>{words(stop, "text")}</p>}
        <p key="question" class="question">
          {words(stop, "question")}
        </p>
        {isAnswered && <p class="answer">{words(stop, "answer")}</p>}
        <Button
          label={t("course.answer")}
          pressed={isAnswered}
          onClick={() => setAnswered(isAnswered ? undefined : stop)}
        />
      </div>
    </header>
  );
}
