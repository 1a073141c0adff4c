// The Slitherlink view: opens the game that the address means, and puts the parts together.

import { type Route, stepOf } from "../app/route";
import { reasonOf } from "../engine/refusal";
import { TaskWorker } from "../engine/task-worker";
import { say, t } from "../i18n";
import { Stage } from "../player/stage";
import { Desk } from "./desk";
import { openExample } from "./examples";
import { exportCommand } from "./export";
import { importCommand } from "./import";
import { keepNarrating } from "./narration";
import { newPuzzleCommand } from "./new-puzzle";
import { openCommand } from "./open-menu";
import { type OpenGame, openRoute, resumeLatest } from "./opening";
import { Picture } from "./picture";
import { puzzlePanel } from "./puzzle-panel";
import { solve } from "./solve";
import { toolbar } from "./toolbar";
import { Verdicts } from "./verdicts";
import { Watcher } from "./watcher";
import { workbenchPanel } from "./workbench";

/** What was on the desk when the view was last open, which a damaged link leaves as it was. */
let lastDesk: Desk | undefined;

function gameAsLeft(): OpenGame {
  if (lastDesk) return { game: lastDesk.game, record: lastDesk.record };
  return resumeLatest() ?? openExample("first");
}

/** Gives the game, and anything to say about a faulty link. */
function gameFor(route: Route): [OpenGame, string] {
  if (route.view !== "slitherlink" || !route.path) return [gameAsLeft(), ""];
  try {
    const [open, warnings] = openRoute(route);
    return [open, warnings.map(say).join(" ")];
  } catch (error) {
    return [gameAsLeft(), t("open.bad-link", { reason: say(reasonOf(error)) })];
  }
}

export function showSlitherlink(root: HTMLElement, route: Route, lifetime: AbortSignal): void {
  const [open, fault] = gameFor(route);
  const stage = new Stage(t("board.slitherlink"), lifetime);
  const desk = (lastDesk = new Desk(open, lifetime));
  // Verdicts go stale first, so that nothing else sees an old one after an edit.
  const verdicts = new Verdicts(desk, lifetime);
  const watcher = new Watcher(stage.player, desk, route);
  const workspace = {
    stage,
    desk,
    watcher,
    picture: new Picture(stage, desk, watcher),
    verdicts,
    worker: new TaskWorker(lifetime),
  };
  keepNarrating(workspace);
  stage.mount(root, {
    commands: [
      newPuzzleCommand(workspace),
      ...openCommand(workspace),
      importCommand(workspace),
      exportCommand(workspace),
    ],
    tools: toolbar(workspace),
    panels: [puzzlePanel(workspace), workbenchPanel(workspace), watcher.panel.element],
    solve: () => solve(workspace),
  });
  desk.start();
  if (fault) stage.status.say(fault, "conflict");
  else if (stepOf(route) > 0) stage.player.seek(stepOf(route));
}
