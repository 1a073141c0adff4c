// One technique's card: what it says, and the real solver applying it to a small board.

import { useSignal } from "@preact/signals";
import type { RenderableProps, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../i18n";
import { reducesMotion, settings } from "../../platform/browser";
import { Player } from "../../player/player";
import { Button, StepButton } from "../../ui/controls";
import { Phrase } from "../../ui/phrase";
import { type Lesson, Run } from "../../wasm/gridtrace";
import type { Genre } from "../state/genre";
import { boardAt } from "../state/snapshot";
import type { GenrePage } from "./page";
import { Picture } from "./picture";

const STEP_MS = 1300;

const runOf = ({ name }: Genre, position: string): Run =>
  new Run(name, position, { strategy: "human" });

/** The step that first applies the technique, and the last before it that rests on no supposition. */
function findMove(genre: Genre, { name, example }: Lesson): { from: number; to: number } {
  const run = runOf(genre, example);
  let [from, to] = [0, 0];
  while (run.travel(++to, "never", Infinity) === "target") {
    const { step } = run.moment();
    if (step?.depth !== 0 || step.kind !== "deduce") continue;
    if (step.reason === name) break;
    from = to;
  }
  run.free();
  return { from, to };
}

function Example({ genre, lesson }: { genre: GenrePage; lesson: Lesson }): VNode {
  const { player, board, from, to } = useMemo(() => {
    const [player, move] = [new Player(settings), findMove(genre, lesson)];
    player.load(() => runOf(genre, lesson.example));
    player.seek(move.to);
    return { player, board: boardAt(genre, lesson.example), ...move };
  }, [lesson]);
  const [isReplaying, wasPressed] = [useSignal(false), useSignal(false)];
  const { position, step } = player.moment.value;
  useEffect(() => {
    const timer =
      isReplaying.value && position < to
        ? setTimeout(() => player.seek(position + 1), STEP_MS)
        : undefined;
    return () => clearTimeout(timer);
  }, [position, isReplaying.value]);
  const goTo =
    (target: number, replaying = false) =>
    (): void => {
      [isReplaying.value, wasPressed.value] = [replaying, true];
      player.seek(Math.max(0, target));
    };
  return (
    <>
      <Picture
        genre={genre}
        scene={{ board, solver: player.board.value, spotlight: step ?? undefined }}
        label={t("lesson.board", { title: t(`technique.${lesson.name}.title`) })}
        phase={() => (reducesMotion.value ? 1 : player.phase)}
      />
      <div class="row">
        <StepButton label={t("lesson.back")} icon="back" onClick={goTo(position - 1)} />
        <Button label={t("lesson.replay")} icon="play" look="quiet" onClick={goTo(from, true)} />
        <StepButton label={t("lesson.on")} icon="step" onClick={goTo(position + 1)} />
      </div>
      <p class="told" aria-live={wasPressed.value ? "polite" : undefined}>
        {step ? <Phrase parts={[step.sentence]} /> : t("lesson.start")}
      </p>
    </>
  );
}

export interface CardProps {
  genre: GenrePage;
  name: string;
  kind?: string;
}

export function TechniqueCard({ genre, name, kind, children }: RenderableProps<CardProps>): VNode {
  const lesson = useMemo(
    () => genre.graded?.course?.techniques(kind).find((each) => each.name === name),
    [genre, name, kind],
  );
  return (
    <article class="lesson" id={`technique-${name}`} tabIndex={-1}>
      <h3 id={`title-${name}`}>{t(`technique.${name}.title`)}</h3>
      <p class="note">{t(`technique.${name}.about`)}</p>
      {lesson && <Example genre={genre} key={lesson.example} lesson={lesson} />}
      {children}
    </article>
  );
}
