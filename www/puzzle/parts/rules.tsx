// The rules as small pictures, which lead to the tutorial until that is done.

import type { VNode } from "preact";
import { t } from "../../i18n";
import { isEmbedded, records } from "../../platform/browser";
import { readProgress } from "../../progress/progress";
import { learnHash, progressPrefix } from "../state/course";
import type { PartProps } from "./page";

type Cell = [row: number, column: number];
const CELL = 20 / 3;
const middle = (index: number): number => (index + 0.5) * CELL;

/** Two pieces that break a rule, on three cells by three. `region` is a path, in cells. */
export function Clash({ pieces, region }: { pieces: [Cell, Cell]; region?: string }): VNode {
  const points = pieces.map(([row, column]) => ({ cx: middle(column), cy: middle(row) }));
  return (
    <>
      <g transform={`scale(${CELL})`}>
        {region && <path class="region" d={region} />}
        <path class="cells" d="M0 0H3V3H0ZM1 0V3M2 0V3M0 1H3M0 2H3" />
      </g>
      <path class="fault" d={`M${points.map(({ cx, cy }) => `${cx} ${cy}`).join(" ")}`} />
      {points.map((point, index) => (
        <circle key={index} class="piece" r={2} {...point} />
      ))}
    </>
  );
}

export function Rules({ state: { genre, session } }: PartProps): VNode | null {
  const drawings = genre.ruleDrawings(session.board.value);
  if (!drawings) return null;
  const list = (
    <ul class="rules">
      {Object.entries(drawings).map(([key, drawing]) => (
        <li key={key}>
          <svg viewBox="-3 -3 26 26" aria-hidden="true">
            {drawing}
          </svg>
          {t(key)}
        </li>
      ))}
    </ul>
  );
  const [lessons, done] = [genre.graded?.course?.lessons ?? [], readProgress(records).lessons];
  const isLearned = lessons.every(({ name }) => done.includes(progressPrefix(genre) + name));
  if (isEmbedded.value || isLearned) return list;
  return (
    <a class="to-tutorial" href={learnHash(genre, "tutorial")}>
      {list}
      <span>{t("rules.tutorial")}</span>
    </a>
  );
}
