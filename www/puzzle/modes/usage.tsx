// The techniques that the puzzle takes, each a link to the step that first uses it.

import type { VNode } from "preact";
import { formatNumber, t } from "../../i18n";
import type { Tool } from "../../lab/tool";
import { hashFor } from "../../platform/route";
import { watch } from "../commands/watching";
import type { PageState, PartProps } from "../parts/page";

export function Usage({ state }: PartProps): VNode {
  const { session, verdicts } = state;
  const graded = verdicts.graded.value;
  if (!graded?.grade) {
    const hasGrade = (verdicts.solved.value?.verdict ?? "unique") === "unique";
    return <p class="note">{t(hasGrade ? "activity.grading" : "grade.none")}</p>;
  }
  // A grade counts its steps from the clean board.
  const visit =
    (step: number) =>
    (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      watch(state, { strategy: "human", position: session.barePosition.value }, step);
    };
  return (
    <>
      <h3>
        {t("grade.summary", { grade: t(`grade.${graded.grade}`), count: graded.techniques.length })}
      </h3>
      <ul class="usage">
        {graded.techniques.map(({ name, tier, count, firstStep: step }) => (
          <li key={name}>
            <a
              href={hashFor(state.genre.name, session.route.value, { strategy: "human", step })}
              onClick={visit(step)}
            >
              {t(`technique.${name}.title`)}
            </a>
            <small>{t(`grade.${tier}`)}</small>
            <span>{formatNumber(count)}×</span>
          </li>
        ))}
      </ul>
      {graded.searched && <p class="note">{t("grade.searched")}</p>}
    </>
  );
}

export const usageTool = (state: PageState): Tool => ({
  name: "usage",
  suits: ({ strategy }) => strategy === "human",
  Panel: () => <Usage state={state} />,
});
