// The way into the tutorial, and how far it has got.

import type { VNode } from "preact";
import { t } from "../../i18n";
import { learnHash } from "../../puzzle/state/course";
import type { LearnState } from "../state";

export function TutorialCard({ learn }: { learn: LearnState }): VNode {
  const { genre, course } = learn.taught;
  const count = course.lessons.length;
  const done = course.lessons.filter(({ name }) =>
    learn.progress.value.lessons.includes(name),
  ).length;
  const stage = done === 0 ? "start" : done < count ? "continue" : "again";
  return (
    <section class="card feature tutorial">
      {genre.Emblem && <genre.Emblem />}
      <h2>{t(stage === "again" ? "tutorial.finished" : "tutorial.invitation")}</h2>
      <p>{t(stage === "again" ? "tutorial.finished.about" : "tutorial.about")}</p>
      <div class="row">
        <a class={stage === "again" ? "go" : "go primary"} href={learnHash(genre, "tutorial")}>
          {t(`tutorial.${stage}`)}
        </a>
        {done > 0 && <span class="note">{t("tutorial.progress", { done, count })}</span>}
      </div>
    </section>
  );
}
