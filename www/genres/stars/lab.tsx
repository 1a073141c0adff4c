// Star Battle in the lab.

import { centred } from "../../canvas/camera";
import type { PaintContext } from "../../canvas/pens";
import { MARK, slotOf } from "../../canvas/slots";
import { topologyOf } from "../../canvas/topology";
import { raceTool } from "../../classroom/race/tool";
import { TeachMenu } from "../../classroom/teach-menu";
import { variantOf } from "../../lab/bench";
import { backjumpOf, clausesTool, learningViewOf } from "../../lab/clauses/tool";
import { CODE } from "../../lab/code/panel";
import { COMPARE } from "../../lab/compare";
import { Lab } from "../../lab/lab";
import { createLabView } from "../../lab/view";
import { benchOf, hardBoardsOf, trackOf } from "../../puzzle/modes/bench";
import { usageTool } from "../../puzzle/modes/usage";
import { SearchTree } from "../../puzzle/modes/watch";
import type { PageState } from "../../puzzle/parts/page";
import type { LabView, Showing } from "../../shell/lab";
import { type LearnedClause, starsLearningOf as learningOf } from "../../wasm/gridtrace";
import { paintScene } from "./board/paint";
import { describeGuess } from "./board/speech";
import { Title } from "./parts/title";

function paintPattern(
  { solver }: PageState,
  blank: PaintContext,
  { pattern }: LearnedClause,
): void {
  const start = solver.board.value;
  const board = { ...start, slots: start.slots.map(() => MARK.unknown) };
  for (const [at, mark] of pattern) board.slots[slotOf(board, at)] = MARK[mark];
  paintScene({ ...blank, ...centred(board, blank, 0.2) }, { board });
}

export function createLab(state: PageState, plain: Showing): LabView {
  const bench = benchOf(state, plain, {
    strategies: {
      textbook: { passiveLines: ["start", "columns", "recurse"] },
      human: { passiveLines: ["choose"] },
      learning: { tool: "clauses", passiveLines: ["repeat", "more"] },
    },
    ladder: ["textbook", "learning", "human"].map((name) => variantOf(name)),
    placeAt: (at) => topologyOf(state.solver.board.value).cellAt(at),
    placeOfKey: ({ key }) => (key === "Enter" ? state.cursor.cell.value : undefined),
  });
  const lab = new Lab(bench);
  const track = trackOf(state, {
    Heading: () => <Title state={state} />,
    favourites: "textbook,learning,human",
    sizes: [6, 7, 8, 9, 10, 11, 12, 14],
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
        paintPattern: (blank, clause) => paintPattern(state, blank, clause),
      }),
      CODE,
      usageTool(state),
      COMPARE,
      raceTool(lab, track),
    ],
    <TeachMenu />,
  );
}
