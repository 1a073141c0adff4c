// Slitherlink in the lab.

import java from "../../../../listings/Slitherlink.java?raw";
import python from "../../../../listings/slitherlink.py?raw";
import { ARROWS } from "../../../canvas/geometry";
import { raceTool } from "../../../classroom/race/tool";
import { TeachMenu } from "../../../classroom/teach-menu";
import { LAYERS, variantOf } from "../../../lab/bench";
import { CODE } from "../../../lab/code/panel";
import { COMPARE } from "../../../lab/compare";
import { Lab } from "../../../lab/lab";
import { createLabView } from "../../../lab/view";
import { benchOf, hardBoardsOf, trackOf } from "../../../puzzle/modes/bench";
import { usageTool } from "../../../puzzle/modes/usage";
import { SearchTree } from "../../../puzzle/modes/watch";
import { Title } from "../../../puzzle/parts/heading";
import type { PageState } from "../../../puzzle/parts/page";
import type { LabView, Showing } from "../../../shell/lab";
import { learningOf } from "../../../wasm/gridtrace";
import { describeGuess } from "../scene/guess";
import { paintPattern } from "./pattern";
import { sideOf, turnedSide } from "../board/input";
import { targetOf } from "../board/targets";
import { backjumpOf, clausesTool, learningViewOf } from "../../../lab/clauses/tool";
import { forestTool } from "./forest/tool";

/** A press this near the middle of a cell means the cell, and any other an edge. */
const CELL_REACH = 0.17;

export function createLab(state: PageState, plain: Showing): LabView {
  const { solver, cursor } = state;
  const bench = benchOf(state, plain, {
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
    placeAt: (at) => targetOf(solver.board.value, at, CELL_REACH),
    placeOfKey({ key, shiftKey }) {
      const arrow = shiftKey && ARROWS[key];
      const board = solver.board.value;
      if (arrow && board.patch) return key === "ArrowUp" ? turnedSide(board, cursor) : undefined;
      if (arrow) return sideOf(cursor.cell.value, arrow);
      return key === "Enter" ? cursor.cell.value : undefined;
    },
  });
  const lab = new Lab(bench);
  const track = trackOf(state, {
    Heading: () => <Title state={state} />,
    favourites: "textbook,learning",
    sizes: [4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18, 20],
    ...hardBoardsOf(state),
  });
  const learning = learningViewOf(lab, learningOf);
  return createLabView(
    lab,
    [
      {
        name: "tree",
        Panel: () => <SearchTree state={state} annotate={backjumpOf(lab, learning)} />,
      },
      clausesTool(lab, learning, {
        learningOf,
        describeGuess,
        paintPattern: (blank, clause) => paintPattern(blank, clause, solver.board.value),
      }),
      CODE,
      forestTool(lab),
      usageTool(state),
      COMPARE,
      raceTool(lab, track),
    ],
    <TeachMenu />,
  );
}
