// One kind of puzzle on the front page: its picture, its rules in a line, and what there is to play.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { say, t } from "../i18n";
import { localDate } from "../platform/browser";
import { hashFor } from "../platform/route";
import { FAR } from "../player/player";
import type { GenrePage } from "../puzzle/parts/page";
import { Picture } from "../puzzle/parts/picture";
import { learnHash } from "../puzzle/state/course";
import { nameOf } from "../puzzle/state/names";
import type { Scene } from "../puzzle/state/scene";
import { Icon } from "../ui/icon";
import { firstPuzzleOf, watchHash } from "./first-puzzle";
import type { FullStanding } from "./standing";

function solvedScene(genre: GenrePage): Scene {
  const { board, start } = firstPuzzleOf(genre);
  const run = start();
  run.travel(FAR, "solution", Infinity);
  const solver = run.board();
  run.free();
  return { board, solver, spotlight: { kind: "solution" } };
}

function Daily({ genre, solved }: FullStanding): VNode {
  const isDone = solved.has(localDate.value);
  return (
    <a class="go" href={learnHash(genre, "daily")}>
      {isDone && <Icon name="check" />}
      {t(isDone ? "daily.solved" : "front.daily")}
    </a>
  );
}

export function GenreCard(standing: FullStanding): VNode {
  const { genre, unfinished } = standing;
  const scene = useMemo(() => solvedScene(genre), [genre]);
  return (
    <li class="card">
      <Picture genre={genre} scene={scene} />
      <h2>
        <a href={`#/${genre.name}`}>{t(`view.${genre.name}`)}</a>
      </h2>
      <p class="note">{t(`front.${genre.name}`)}</p>
      <p class="gist">{t(`front.${genre.name}.gist`)}</p>
      <div class="row">
        {unfinished && (
          <a
            class="go primary"
            href={hashFor(genre.name, unfinished.route, { mode: "play" })}
            title={say(nameOf(genre, unfinished))}
          >
            {t("front.continue")}
          </a>
        )}
        {genre.graded?.course ? (
          <Daily {...standing} />
        ) : (
          <a class="go" href={watchHash(genre)}>
            {t("front.search")}
          </a>
        )}
      </div>
    </li>
  );
}
