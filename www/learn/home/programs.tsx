// The exercises of My code, with a tick on each that has passed.

import type { VNode } from "preact";
import { t } from "../../i18n";
import { records } from "../../platform/browser";
import { EXERCISES, exercisesOf, hasPassed, hashOfTask } from "../../progress/programs";
import { Icon } from "../../ui/icon";

function Link({ genre, name }: { genre: string; name: string }): VNode {
  const [title, isDone] = [t(`exercise.${name}`), hasPassed(records, name)];
  return (
    <a
      class="go"
      href={hashOfTask(genre, name)}
      aria-label={isDone ? t("exercise.done", { name: title }) : undefined}
    >
      {isDone && <Icon name="check" />}
      {title}
    </a>
  );
}

export function Programs(): VNode {
  const genres = [...new Set(EXERCISES.map(({ genre }) => genre))];
  return (
    <section class="card tile programs">
      <b>{t("exercise.title")}</b>
      <span class="note">{t("exercise.about")}</span>
      {genres.map((genre) => (
        <div class="row" key={genre}>
          <span>{t(`view.${genre}`)}</span>
          {exercisesOf(genre).map(({ name }) => (
            <Link key={name} genre={genre} name={name} />
          ))}
        </div>
      ))}
    </section>
  );
}
