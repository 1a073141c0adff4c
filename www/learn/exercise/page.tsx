// A lesson of the tutorial, or a position to practise on, in the shell that puzzles are played in.

import { computed } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { t } from "../../i18n";
import { isEmbedded, isWide } from "../../platform/browser";
import { timesPractised } from "../../progress/progress";
import { TechniqueCard } from "../../puzzle/parts/card";
import { openTechniqueDialog } from "../../puzzle/parts/technique";
import { Tools, useHistoryKeys } from "../../puzzle/parts/tools";
import { learnHash, seriesHash } from "../../puzzle/state/course";
import type { TutorialLesson } from "../../puzzle/state/genre";
import { PuzzleShell } from "../../shell/puzzle-shell";
import { Words } from "../../shell/words";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/icon";
import type { LearnState } from "../state";
import "./exercise.css";

/** The tutorial has the mark that says yes, and the one that says no. */
const TAUGHT_TOOLS = 2;

interface Props {
  learn: LearnState;
}

function Heading({ title, note, home }: Record<"title" | "note" | "home", string>): VNode {
  return (
    <>
      <a class="way-home" href={home} title={t("learn.home")} hidden={isEmbedded.value}>
        <Icon name="back" />
        <span class="unseen">{t("learn.home")}</span>
      </a>
      <div class="title">
        <h2>{title}</h2>
        <p class="verdict">{note}</p>
      </div>
    </>
  );
}

function Syllabus({ learn, current }: Props & { current: TutorialLesson }): VNode {
  const { lessons: done } = learn.progress.value;
  return (
    <ol class="syllabus" aria-label={t("tutorial.title")}>
      {learn.taught.course.lessons.map((lesson, index) => (
        <li key={lesson.name}>
          <button
            type="button"
            class="quiet"
            aria-current={lesson === current ? "step" : undefined}
            onClick={() => void learn.teach(lesson)}
          >
            <b class={done.includes(lesson.name) ? "done" : undefined} aria-hidden="true">
              {done.includes(lesson.name) ? <Icon name="check" /> : index + 1}
            </b>
            {t(`tutorial.${lesson.name}.title`)}
            {done.includes(lesson.name) && <span class="unseen">{t("learn.done")}</span>}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** What the two kinds of exercise put into the shell. */
interface Parts {
  heading: VNode;
  onward: { label: string; run: () => unknown };
  actions?: VNode | false;
  panel?: VNode | false;
}

function ofLesson(learn: LearnState, lesson: TutorialLesson): Parts {
  const {
    genre,
    course: { lessons, series },
  } = learn.taught;
  const number = lessons.indexOf(lesson) + 1;
  const next = lessons[number];
  const play = (): void => void (location.hash = seriesHash(genre, series[0]));
  const note = t("tutorial.position", { number, count: lessons.length });
  return {
    heading: (
      <Heading
        title={t(`tutorial.${lesson.name}.title`)}
        note={note}
        home={learnHash(genre, "techniques")}
      />
    ),
    onward: next
      ? { label: t("tutorial.next"), run: () => learn.teach(next) }
      : { label: t("tutorial.play"), run: play },
    panel: isWide.value && <Syllabus learn={learn} current={lesson} />,
  };
}

function ofPractice(learn: LearnState, name: string): Parts {
  const { genre } = learn.taught;
  const count = timesPractised(learn.progress.value, name);
  const note = count > 0 ? t("practise.position", { count }) : t("practise.title");
  const title = t("practise.example");
  const showCard = (): void => openTechniqueDialog({ genre, name });
  return {
    heading: (
      <Heading
        title={t(`technique.${name}.title`)}
        note={note}
        home={learnHash(genre, "techniques", name)}
      />
    ),
    onward: { label: t("practise.another"), run: () => learn.practise(name) },
    actions: !isWide.value && <Button label={title} icon="book" look="quiet" onClick={showCard} />,
    panel: isWide.value && (
      <section class="panel beside example" aria-label={title}>
        <b>{title}</b>
        <TechniqueCard genre={genre} key={name} name={name} />
      </section>
    ),
  };
}

export function exercisePage(learn: LearnState): FunctionComponent {
  const { coach } = learn;
  const { state, scene, sentence, exercise, standing } = coach;
  const board = state.genre.boardView(state, scene, sentence);
  // Beside a solver's marks, the legend would take a hint's area for open cells.
  const legend = computed(() => state.genre.legend({ ...scene.value, area: undefined }).join(" "));
  const restart = (): void => exercise.value && coach.begin(exercise.value);

  return function ExercisePage() {
    useHistoryKeys(state);
    const page = learn.page.value;
    if (page.name !== "tutorial" && page.name !== "practise") return null;
    const { heading, onward, actions, panel } =
      page.name === "tutorial" ? ofLesson(learn, page.lesson) : ofPractice(learn, page.technique);
    const controls = (
      <>
        <Tools
          state={state}
          offered={page.name === "tutorial" ? state.genre.tools.slice(0, TAUGHT_TOOLS) : undefined}
        />
        <div class="tools exercise">
          <Button label={t("hint.button")} icon="hint" look="tool" onClick={() => coach.hint()} />
          <Button label={t("exercise.restart")} icon="restart" look="tool" onClick={restart} />
          <Button
            label={onward.label}
            icon="deduce"
            look={standing.value === "done" ? "tool primary" : "tool"}
            onClick={onward.run}
          />
        </div>
      </>
    );
    return (
      <PuzzleShell
        mode="play"
        board={board}
        boardLabel={t(`board.${state.genre.name}`)}
        legend={legend}
        heading={heading}
        words={
          <Words sentence={sentence} player={state.solver.player}>
            {actions}
          </Words>
        }
        controls={controls}
      >
        {panel}
      </PuzzleShell>
    );
  };
}
