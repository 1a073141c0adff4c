// A lesson's bar: its stops, the way from one to another, and on to the exercises.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n";
import { records, route } from "../../platform/browser";
import { staging } from "../../platform/staging";
import { exercisesOf, hasPassed, hashOfTask } from "../../progress/programs";
import { Button, Select, StepButton } from "../../ui/controls";
import { isForField, useWindowEvent } from "../../ui/keys";
import { type Stop, genreOfLesson, hashOfStop } from "./lessons";
import { StopWords } from "./stop-words";

/** Opens the stop afresh, even if the address has not changed. */
function goTo(lesson: string, stop: number, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", hashOfStop(lesson, stop));
  dispatchEvent(new PopStateEvent("popstate"));
}

/** The first of its exercises that is still to do. */
function hashOfExercise(lesson: string): string | undefined {
  const genre = genreOfLesson(lesson);
  const all = exercisesOf(genre);
  const first = all.find(({ name }) => !hasPassed(records, name)) ?? all[0];
  return first && hashOfTask(genre, first.name);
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
  const stop = stops[number - 1];
  const go = (to: number): void => {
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
  if (!stop) return null;

  const words = ({ name, figures }: Stop, part: string): string =>
    t(`stop.${lesson}.${name}.${part}`, figures);
  return (
    <header class="stage lesson-bar" data-tree={!!stop.needsTree}>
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
      <StopWords
        words={(part) => words(stop, part)}
        onward={
          number < stops.length ? (
            <Button label={t("course.continue")} look="primary" onClick={() => go(number + 1)} />
          ) : (
            <a class="go primary" href={hashOfExercise(lesson)}>
              {t("course.exercise")}
            </a>
          )
        }
      />
    </header>
  );
}
