// N-Queens in the lab.

import java from "../../../../listings/Queens.java?raw";
import python from "../../../../listings/queens.py?raw";
import { raceTool } from "../../../classroom/race/tool";
import { TeachMenu } from "../../../classroom/teach-menu";
import { ORDERS, variantOf } from "../../../lab/bench";
import { CODE } from "../../../lab/code/panel";
import { COMPARE } from "../../../lab/compare";
import { Lab } from "../../../lab/lab";
import { createLabView } from "../../../lab/view";
import { benchOf, trackOf } from "../../../puzzle/modes/bench";
import { SearchTree } from "../../../puzzle/modes/watch";
import type { PageState } from "../../../puzzle/parts/page";
import type { LabView, Showing } from "../../../shell/lab";
import { squareAt } from "../board/input";
import { Gallery } from "../panels/gallery";
import { Size } from "../panels/size";
import { positionOf } from "../state/commands";

const LOOKS_AHEAD = { setting: "order" as const, passiveLines: ["start", "choose", "squares"] };

/** The race's plot measures empty boards of these sizes. */
const [SMALLEST, LARGEST] = [4, 32];

export function createLab(state: PageState, plain: Showing): LabView {
  const bench = benchOf(state, plain, {
    strategies: {
      textbook: {
        passiveLines: ["start", "columns", "recurse"],
        coordinates: ["queens"],
        programs: { python, java },
      },
      forward: LOOKS_AHEAD,
      arcs: { ...LOOKS_AHEAD, plain: "forward" },
      repair: { isLocalSearch: true, passiveLines: ["start", "repeat"] },
    },
    ladder: [
      variantOf("textbook"),
      ...["forward", "arcs"].flatMap((name) => ORDERS.map((order) => variantOf(name, { order }))),
      variantOf("repair"),
    ],
    placeAt: (at) => squareAt(state.solver.board.value, at),
    placeOfKey: ({ key }) => (key === "Enter" ? state.cursor.cell.value : undefined),
  });
  const lab = new Lab(bench);
  const track = trackOf(state, {
    Heading: () => <Size state={state} />,
    favourites: "textbook,forward",
    sizes: Array.from({ length: LARGEST - SMALLEST + 1 }, (_, index) => SMALLEST + index),
    samples: 1,
    boardOf: (size) => Promise.resolve(positionOf(state, String(size))),
  });
  return createLabView(
    lab,
    [
      { name: "tree", Panel: () => <SearchTree state={state} /> },
      CODE,
      { name: "gallery", Panel: () => <Gallery state={state} /> },
      COMPARE,
      raceTool(lab, track),
    ],
    <TeachMenu />,
  );
}
