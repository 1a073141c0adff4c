// The rules as a picture: a loop that meets its clues, and the two things that it may not do.

import type { VNode } from "preact";
import { t } from "../../../i18n";
import { isEmbedded, records } from "../../../platform/browser";
import { readProgress } from "../../../progress/progress";
import { PuzzleState } from "../../../puzzle/state/state";
import { LESSONS } from "../state/lessons";

/** On three dots by three, ten units apart. `fault` is the dot at which the rule is broken. */
const CASES = [
  { name: "loop", path: "M0 0H20V10H10V20H0Z", clues: ["2", "3", "3", "2"] },
  { name: "branch", path: "M0 10H20M10 10V0M0 10V20", fault: true },
  { name: "touch", path: "M0 0H10V20H20V10H0Z", fault: true },
];
const DOTS = [0, 10, 20].flatMap((y) => [0, 10, 20].map((x) => `M${x} ${y}h0`)).join("");

function Cases(): VNode {
  return (
    <ul class="rules">
      {CASES.map(({ name, path, clues = [], fault }) => (
        <li key={name} class={fault ? "broken" : undefined}>
          <svg viewBox="-3 -3 26 26" aria-hidden="true">
            <path class="dots" d={DOTS} />
            <path d={path} />
            {clues.map((clue, cell) => (
              <text key={cell} x={5 + 10 * (cell % 2)} y={7.2 + 10 * Math.floor(cell / 2)}>
                {clue}
              </text>
            ))}
            {fault && <circle cx={10} cy={10} r={3.6} />}
          </svg>
          {t(`rules.${name}`)}
        </li>
      ))}
    </ul>
  );
}

/** The picture is itself the way to the tutorial, until that is done. */
export function RulesPicture({ state }: { state: PuzzleState }): VNode | null {
  if (state.session.board.value.patch) return null;
  const done = readProgress(records).lessons;
  return isEmbedded.value || LESSONS.every(({ name }) => done.includes(name)) ? (
    <Cases />
  ) : (
    <a class="to-tutorial" href="#/tutorial">
      <Cases />
      <span>{t("rules.tutorial")}</span>
    </a>
  );
}
