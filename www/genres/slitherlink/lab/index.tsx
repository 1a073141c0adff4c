// Slitherlink in the lab.

import { computed } from "@preact/signals";
import java from "../../../../listings/Slitherlink.java?raw";
import python from "../../../../listings/slitherlink.py?raw";
import { ARROWS } from "../../../canvas/cursor";
import { raceTool } from "../../../classroom/race/tool";
import { TeachMenu } from "../../../classroom/teach-menu";
import { needWords } from "../../../i18n";
import { type Bench, LAYERS, variantOf } from "../../../lab/bench";
import { CODE } from "../../../lab/code/panel";
import { COMPARE } from "../../../lab/compare";
import { Lab } from "../../../lab/lab";
import { createLabView } from "../../../lab/view";
import { oneOf } from "../../../platform/route";
import type { TreeProps } from "../../../player/tree";
import type { LabView, Showing } from "../../../shell/lab";
import { Run, checkChoices } from "../../../wasm/gridtrace";
import { sideOf, turnedSide } from "../board/input";
import { targetOf } from "../board/targets";
import { GENRE, runFrom } from "../state/engine";
import { STRATEGIES } from "../state/solver-session";
import type { SlitherlinkState } from "../state/state";
import { Usage } from "../watch/usage";
import { SearchTree } from "../watch/watch";
import { backjumpMargin, paintBackjump } from "./clauses/painter";
import { clausesTool, learningViewOf } from "./clauses/tool";
import "./diagrams.css";
import { forestTool } from "./forest/tool";
import { trackOf } from "./track";

/** A press this near the middle of a cell means the cell, and any other an edge. */
const CELL_REACH = 0.17;

function benchOf(state: SlitherlinkState, plain: Showing): Bench {
  const { solver, presenter, cursor, services } = state;
  const worker = services.worker("engine");
  return {
    puzzle: "slitherlink",
    player: solver.player,
    presenter,
    plain,
    position: computed(() => solver.start.value.position),
    isTiled: computed(() => !!solver.board.value.patch),
    strategies: {
      textbook: {
        setting: "without",
        passiveLines: ["search", "propagate", "marks", "recurse", "rules"],
        programs: { python, java },
      },
      human: { passiveLines: ["choose"] },
      learning: { plain: "textbook", tool: "clauses", passiveLines: ["repeat", "more"] },
    },
    ladder: [
      variantOf("textbook", { without: LAYERS }),
      ...LAYERS.map((layer) => variantOf("textbook", { without: [layer] })),
      ...["textbook", "learning", "human"].map((name) => variantOf(name)),
    ],
    switches: ["pauseAtSolutions", "foldTrivial"],
    strategy: computed(() => solver.start.value.strategy),
    begin(name, step) {
      presenter.clear();
      solver.begin({ strategy: oneOf(STRATEGIES, name) ?? "human" }, step);
    },
    check: (position, name) => runFrom(position, name).free(),
    checkChoices,
    run: (position, ...how) => new Run(GENRE, position, ...how),
    measure: (position, variant, options) =>
      worker.run("measure", [GENRE, position, variant], options),
    placeAt: (at) => targetOf(solver.board.value, at, CELL_REACH),
    placeOfKey({ key, shiftKey }) {
      const arrow = shiftKey && ARROWS[key];
      const board = solver.board.value;
      if (arrow && board.patch) return key === "ArrowUp" ? turnedSide(board, cursor) : undefined;
      if (arrow) return sideOf(cursor.cell.value, arrow);
      return key === "Enter" ? cursor.cell.value : undefined;
    },
  };
}

export async function createLab(state: SlitherlinkState, plain: Showing): Promise<LabView> {
  await needWords("lab");
  const lab = new Lab(benchOf(state, plain));
  const learning = learningViewOf(lab);
  const backjump = (): TreeProps["annotate"] => ({
    margin: lab.variant.value.strategy === "learning" ? backjumpMargin() : 0,
    paint(canvas, nodes) {
      const derivation = learning.value?.derivation;
      if (derivation) paintBackjump(canvas, nodes, derivation);
    },
  });
  return createLabView(
    lab,
    [
      { name: "tree", Panel: () => <SearchTree state={state} annotate={backjump()} /> },
      clausesTool(lab, learning, state.solver.board),
      CODE,
      forestTool(lab),
      {
        name: "usage",
        suits: ({ strategy }) => strategy === "human",
        Panel: () => <Usage state={state} />,
      },
      COMPARE,
      raceTool(lab, trackOf(state)),
    ],
    <TeachMenu />,
  );
}
