// The way into the tutorial, and how far it has got.

import type { VNode } from "preact";
import { t } from "../../i18n";
import { LESSONS } from "../exercise/lessons";
import type { LearnState } from "../state";

/** On five dots by five, ten units apart. */
const LOOP = "M0 0H20V10H30V0H40V30H30V40H10V20H0Z";
const CLUES = ["22.3", ".0.1", "2..2", ".22."];
const DOTS = Array.from(
  { length: 25 },
  (_, at) => `M${(at % 5) * 10} ${Math.floor(at / 5) * 10}h0`,
);

function Emblem(): VNode {
  return (
    <svg class="emblem" viewBox="-2 -2 44 44" aria-hidden="true">
      <path class="dots" d={DOTS.join("")} />
      <path class="loop" d={LOOP} pathLength={1} />
      {CLUES.flatMap((clues, row) =>
        [...clues].map((clue, col) => (
          <text key={`${row} ${col}`} x={5 + 10 * col} y={6.9 + 10 * row}>
            {clue === "." ? "" : clue}
          </text>
        )),
      )}
    </svg>
  );
}

export function TutorialCard({ learn }: { learn: LearnState }): VNode {
  const count = LESSONS.length;
  const done = LESSONS.filter(({ name }) => learn.progress.value.lessons.includes(name)).length;
  const stage = done === 0 ? "start" : done < count ? "continue" : "again";
  return (
    <section class="card feature tutorial">
      <Emblem />
      <h2>{t(stage === "again" ? "tutorial.finished" : "tutorial.invitation")}</h2>
      <p>{t(stage === "again" ? "tutorial.finished.about" : "tutorial.about")}</p>
      <div class="row">
        <a class={stage === "again" ? "go" : "go primary"} href="#/tutorial">
          {t(`tutorial.${stage}`)}
        </a>
        {done > 0 && <span class="note">{t("tutorial.progress", { done, count })}</span>}
      </div>
    </section>
  );
}
