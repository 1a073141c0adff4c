// The N-Queens view: puts its parts together, and keeps the address in step.

import { type Route, hashFor, showHash, stepOf } from "../app/route";
import { reasonOf } from "../engine/refusal";
import { TaskWorker } from "../engine/task-worker";
import { say, t } from "../i18n";
import { SolverPanel } from "../player/solver-panel";
import { Stage } from "../player/stage";
import { type Message, type QueensSetup, openQueens } from "../wasm/gridtrace";
import { comparison } from "./comparison";
import { Counter } from "./counter";
import { Desk, STRATEGIES, type Workspace } from "./desk";
import { Gallery } from "./gallery";
import { narrate } from "./narration";
import { Picture } from "./picture";
import { sizeControl } from "./size";
import { toolbar } from "./toolbar";
import { TreeView } from "./tree";

const DEFAULT_STRATEGY = "textbook";

/** The board that was open last, which a damaged link leaves as it was. */
let lastPath = "8";

function setupFor({ path }: Route): [QueensSetup, Message?] {
  try {
    return [openQueens(path || lastPath)];
  } catch (error) {
    return [openQueens(lastPath), reasonOf(error)];
  }
}

function updateAddress({ desk, stage: { player } }: Workspace): void {
  const step = player.destination;
  if (step === undefined) return;
  const { strategy, seed, setup } = desk;
  const query = {
    strategy: (step > 0 || strategy !== DEFAULT_STRATEGY) && strategy,
    seed: strategy === "repair" && seed,
    step,
  };
  showHash(hashFor("queens", (lastPath = setup.path), query));
}

export function showQueens(root: HTMLElement, route: Route, lifetime: AbortSignal): void {
  const [setup, damage] = setupFor(route);
  const stage = new Stage(t("chess.board"), lifetime);
  const { player } = stage;
  const strategy = STRATEGIES.find((name) => name === route.query.get("strategy"));
  const seed = Number(route.query.get("seed")) >>> 0;
  const desk = new Desk(player, setup, strategy ?? DEFAULT_STRATEGY, seed);
  const [picture, worker] = [new Picture(stage, desk), new TaskWorker(lifetime)];
  const workspace = { stage, desk, picture, worker };

  const solver = new SolverPanel(player, {
    puzzle: "queens",
    strategies: STRATEGIES,
    counters: ["guesses", "conflicts", "retractions", "solutions"],
    onChoose: (chosen) => desk.choose(chosen),
  });
  desk.changed.on(() => solver.showStrategy(desk.strategy));
  player.changed.on(() => {
    narrate(workspace);
    updateAddress(workspace);
  });
  const counter = new Counter(workspace);
  stage.mount(root, {
    commands: sizeControl(workspace, counter.button),
    tools: toolbar(workspace),
    aside: new TreeView(workspace).element,
    panels: [counter.panel, solver.element, comparison(workspace), new Gallery(workspace).element],
    solve: () => player.toNextSolution(),
  });
  root.classList.add("queens");
  desk.show();
  if (damage) stage.status.say(t("open.bad-link", { reason: say(damage) }), "conflict");
  else if (stepOf(route) > 0) player.seek(stepOf(route));
}
