// Star Battle in the lab.

import { topologyOf } from "../../canvas/topology";
import { raceTool } from "../../classroom/race/tool";
import { TeachMenu } from "../../classroom/teach-menu";
import { refusal } from "../../engine/refusal";
import { variantOf } from "../../lab/bench";
import { CODE } from "../../lab/code/panel";
import { COMPARE } from "../../lab/compare";
import { Lab } from "../../lab/lab";
import { createLabView } from "../../lab/view";
import { benchOf, trackOf } from "../../puzzle/modes/bench";
import { Usage } from "../../puzzle/modes/usage";
import { SearchTree } from "../../puzzle/modes/watch";
import type { PageState } from "../../puzzle/parts/page";
import type { LabView, Showing } from "../../shell/lab";
import { Title } from "./parts/title";
import { generate, shapeWith } from "./state/orders";

export function createLab(state: PageState, plain: Showing): LabView {
  const bench = benchOf(state, plain, {
    strategies: {
      textbook: { passiveLines: ["start", "columns", "recurse"] },
      human: { passiveLines: ["choose"] },
      learning: { passiveLines: ["repeat", "more"] },
    },
    ladder: ["textbook", "learning", "human"].map((name) => variantOf(name)),
    placeAt: (at) => topologyOf(state.solver.board.value).cellAt(at),
    placeOfKey: ({ key }) => (key === "Enter" ? state.cursor.cell.value : undefined),
  });
  const lab = new Lab(bench);
  // The plot measures hard puzzles with one star, made from the seeds 1, 2 and 3.
  const track = trackOf(state, {
    Heading: () => <Title state={state} />,
    favourites: "textbook,learning,human",
    sizes: [6, 7, 8, 9, 10, 11, 12, 14],
    samples: 3,
    async boardOf(size, sample, options) {
      const order = { ...shapeWith(size, 1), grade: "hard" as const };
      const made = await generate(state.engine, order, sample + 1, options);
      if ("refusal" in made) throw refusal(made.refusal);
      return made.position;
    },
  });
  return createLabView(
    lab,
    [
      { name: "tree", Panel: () => <SearchTree state={state} /> },
      CODE,
      {
        name: "usage",
        suits: ({ strategy }) => strategy === "human",
        Panel: () => <Usage state={state} />,
      },
      COMPARE,
      raceTool(lab, track),
    ],
    <TeachMenu />,
  );
}
