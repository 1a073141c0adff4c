// One technique's card: what it says, and the real solver applying it to a small board.

import { useSignal } from "@preact/signals";
import type { RenderableProps, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../../i18n";
import { reducesMotion, settings } from "../../../platform/browser";
import { Player } from "../../../player/player";
import { Button } from "../../../ui/controls";
import { Phrase } from "../../../ui/phrase";
import { type Lesson } from "../../../wasm/gridtrace";
import { Picture } from "../board/picture";
import { boardAt, lessonsOn, runFrom } from "../state/engine";

const STEP_MS = 1300;

/** The step that first applies the technique, and the last before it that rests on no supposition. */
function findMove({ name, example }: Lesson): { from: number; to: number } {
  const run = runFrom(example, "human");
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

function Example({ lesson }: { lesson: Lesson }): VNode {
  const { player, board, from, to } = useMemo(() => {
    const [player, move] = [new Player(settings), findMove(lesson)];
    player.load(() => runFrom(lesson.example, "human"));
    player.seek(move.to);
    return { player, board: boardAt(lesson.example), ...move };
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
        scene={{ board, solver: player.board.value, spotlight: step ?? undefined }}
        label={t("lesson.board", { title: t(`technique.${lesson.name}.title`) })}
        phase={() => (reducesMotion.value ? 1 : player.phase)}
      />
      <div class="row">
        <Button
          label={t("lesson.back")}
          icon="back"
          repeats
          look="bare"
          onClick={goTo(position - 1)}
        />
        <Button label={t("lesson.replay")} icon="play" look="quiet" onClick={goTo(from, true)} />
        <Button
          label={t("lesson.on")}
          icon="step"
          repeats
          look="bare"
          onClick={goTo(position + 1)}
        />
      </div>
      <p class="told" aria-live={wasPressed.value ? "polite" : undefined}>
        {step ? <Phrase parts={[step.sentence]} /> : t("lesson.start")}
      </p>
    </>
  );
}

export interface CardProps {
  name: string;
  tiling?: string;
}

export function TechniqueCard({ name, tiling, children }: RenderableProps<CardProps>): VNode {
  const lesson = useMemo(
    () => lessonsOn(tiling).find((each) => each.name === name),
    [name, tiling],
  );
  return (
    <article class="lesson" id={`technique-${name}`} tabIndex={-1}>
      <h3 id={`title-${name}`}>{t(`technique.${name}.title`)}</h3>
      <p class="note">{t(`technique.${name}.about`)}</p>
      {lesson && <Example key={lesson.example} lesson={lesson} />}
      {children}
    </article>
  );
}
