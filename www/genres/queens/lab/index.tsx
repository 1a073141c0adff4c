// N-Queens in the lab.

import { computed } from "@preact/signals";
import java from "../../../../listings/Queens.java?raw";
import python from "../../../../listings/queens.py?raw";
import { raceTool } from "../../../classroom/race/tool";
import { TeachMenu } from "../../../classroom/teach-menu";
import { type Bench, ORDERS, variantOf } from "../../../lab/bench";
import { CODE } from "../../../lab/code/panel";
import { COMPARE } from "../../../lab/compare";
import { Lab } from "../../../lab/lab";
import { createLabView } from "../../../lab/view";
import { oneOf } from "../../../platform/route";
import type { LabView, Showing } from "../../../shell/lab";
import { Run, checkChoices } from "../../../wasm/gridtrace";
import { squareAt } from "../board/board-view";
import { Gallery } from "../panels/gallery";
import { SearchTree } from "../panels/watch";
import { type QueensState, STRATEGIES } from "../state/state";
import { trackOf } from "./track";

const LOOKS_AHEAD = { setting: "order" as const, passiveLines: ["start", "choose", "squares"] };

function benchOf(state: QueensState, plain: Showing): Bench {
  const { player, presenter, start, setup, cursor, engine } = state;
  return {
    puzzle: "queens",
    player,
    presenter,
    plain,
    position: computed(() => start.value.setup.path),
    strategies: {
      textbook: { passiveLines: ["start", "columns", "recurse"], programs: { python, java } },
      forward: LOOKS_AHEAD,
      arcs: { ...LOOKS_AHEAD, plain: "forward" },
      repair: { isLocalSearch: true, passiveLines: ["start", "repeat"] },
    },
    ladder: [
      variantOf("textbook"),
      ...["forward", "arcs"].flatMap((name) => ORDERS.map((order) => variantOf(name, { order }))),
      variantOf("repair"),
    ],
    switches: ["pauseAtSolutions"],
    strategy: computed(() => start.value.strategy),
    begin: (name, step) =>
      state.begin({ ...start.value, strategy: oneOf(STRATEGIES, name) ?? "textbook", step }),
    checkChoices,
    run: (path, variant, choices) =>
      new Run("queens", `${path}/1`, { ...variant, seed: start.peek().seed }, choices),
    measure: (path, variant, options) =>
      engine.run(
        "measure",
        ["queens", `${path}/1`, { ...variant, seed: start.peek().seed }],
        options,
      ),
    placeAt: (at) => squareAt(setup.value, at),
    placeOfKey: ({ key }) => (key === "Enter" ? cursor.cell.value : undefined),
  };
}

export function createLab(state: QueensState, plain: Showing): Promise<LabView> {
  const lab = new Lab(benchOf(state, plain));
  return createLabView(
    lab,
    [
      { name: "tree", Panel: () => <SearchTree state={state} /> },
      CODE,
      { name: "gallery", Panel: () => <Gallery state={state} /> },
      COMPARE,
      raceTool(lab, trackOf(state)),
    ],
    <TeachMenu />,
  );
}
