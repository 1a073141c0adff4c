// The puzzle's name and size, and what is known of its clues.

import type { VNode } from "preact";
import { say, t } from "../../i18n";
import { isRoomy } from "../../platform/browser";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/icon";
import { nameOf } from "../state/names";
import type { PartProps } from "./page";

const ICONS = { unique: "check", multiple: "guess", none: "close", waiting: "more" } as const;

/** Rounded down, since the whole number is the grade. */
const tenths = (difficulty: number): string => difficulty.toFixed(3).slice(0, -2);

/** `kind` stands after the size. */
export function Title({ state, kind }: PartProps & { kind?: string }): VNode {
  const { session, verdicts } = state;
  const { width, height } = state.genre.shapeOf(session.board.value);
  const { grade, difficulty } = verdicts.graded.value ?? {};
  const verdict = verdicts.solved.value?.verdict ?? "waiting";
  return (
    <div class="title">
      <h2>{say(nameOf(state.genre, session.record.value))}</h2>
      <p class="verdict" data-verdict={verdict}>
        <span class="size">
          {width}×{height}
          {kind && ` ${kind}`}
        </span>
        {verdicts.solved.isStopped ? (
          <Button label={t("verdict.again")} look="quiet" onClick={() => verdicts.solved.find()} />
        ) : (
          <span class="said">
            <Icon name={ICONS[verdict]} />
            {t(`verdict.${grade && !isRoomy.value ? "graded" : verdict}`)}
          </span>
        )}
        {grade && difficulty && (
          <span class="grade" title={t("grade.scale")}>
            {t(`grade.${grade}`)} {tenths(difficulty)}
          </span>
        )}
      </p>
    </div>
  );
}
