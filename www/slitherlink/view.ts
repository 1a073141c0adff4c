// The Slitherlink view: puts its parts together, and keeps the solver and the address in step.

import { type Route, hashFor, showHash, stepOf } from "../app/route";
import { setSetting, settings } from "../app/settings";
import { reasonOf } from "../engine/refusal";
import { TaskWorker } from "../engine/task-worker";
import { say, t } from "../i18n";
import { SolverPanel } from "../player/solver-panel";
import { Stage } from "../player/stage";
import { checkbox } from "../ui/controls";
import { type Message, watchSlitherlink } from "../wasm/gridtrace";
import { Desk } from "./desk";
import { firstExample } from "./examples";
import { exportCommand } from "./export";
import { importCommand } from "./import";
import { narrate } from "./narration";
import { openCommand } from "./open-menu";
import { type OpenGame, openRoute, resumeLatest } from "./opening";
import { Picture } from "./picture";
import { puzzlePanel } from "./puzzle-panel";
import { solve } from "./solve";
import { toolbar } from "./toolbar";
import { Verdicts } from "./verdicts";
import type { Workspace } from "./workspace";

const STRATEGIES = ["human", "textbook"];
const DEFAULT_STRATEGY = "human";

/** What was on the desk when the view was last open, which a damaged link leaves as it was. */
let lastDesk: Desk | undefined;

function gameFor(route: Route): [OpenGame, Message?] {
  const fallback = (): OpenGame =>
    lastDesk
      ? { game: lastDesk.game, record: lastDesk.record }
      : (resumeLatest() ?? firstExample());
  try {
    return [route.view === "slitherlink" && route.path ? openRoute(route) : fallback()];
  } catch (error) {
    return [fallback(), reasonOf(error)];
  }
}

/** Runs the chosen strategy on the board as it stands. Gives the panel, and a way to jump to a step. */
function watching(
  { stage: { player }, desk }: Workspace,
  route: Route,
): [HTMLElement, (step: number) => void] {
  let strategy =
    STRATEGIES.find((name) => name === route.query.get("strategy")) ?? DEFAULT_STRATEGY;
  const load = (chosen: string, position = desk.position): void => {
    strategy = chosen;
    panel.showStrategy(chosen);
    player.load(() => watchSlitherlink(position, chosen));
  };
  const panel = new SolverPanel(player, {
    puzzle: "slitherlink",
    strategies: STRATEGIES,
    counters: ["deductions", "guesses", "conflicts", "solutions"],
    onChoose: load,
    extras: [
      checkbox(t("solver.fold"), settings.foldTrivial, (on) => setSetting("foldTrivial", on)),
    ],
  });
  desk.changed.on(() => load(strategy));
  player.changed.on(() => {
    if (player.playing || player.seekProgress !== undefined) return;
    const step = player.moment.position;
    const query = { strategy: (step > 0 || strategy !== DEFAULT_STRATEGY) && strategy, step };
    showHash(hashFor("slitherlink", desk.game.route(), query), desk.record.id);
  });
  const showGradedStep = (step: number): void => {
    load(DEFAULT_STRATEGY, desk.game.barePosition());
    player.seek(step);
  };
  return [panel.element, showGradedStep];
}

export function showSlitherlink(root: HTMLElement, route: Route, lifetime: AbortSignal): void {
  const [open, damage] = gameFor(route);
  const stage = new Stage(t("board.slitherlink"), lifetime);
  const desk = (lastDesk = new Desk(open, lifetime));
  const worker = new TaskWorker(lifetime);
  const workspace = {
    stage,
    desk,
    worker,
    picture: new Picture(stage, desk),
    verdicts: new Verdicts(desk, lifetime),
  };

  const [solverPanel, showGradedStep] = watching(workspace, route);
  stage.player.changed.on(() => narrate(workspace));
  stage.mount(root, {
    commands: [...openCommand(workspace), importCommand(workspace), exportCommand(workspace)],
    tools: toolbar(workspace),
    panels: [puzzlePanel(workspace, showGradedStep), solverPanel],
    solve: () => solve(workspace),
  });
  desk.start();
  if (damage) stage.status.say(t("open.bad-link", { reason: say(damage) }), "conflict");
  else if (stepOf(route) > 0) stage.player.seek(stepOf(route));
}
