// N-Queens in a race. The plot measures empty boards.

import type { Track } from "../../../classroom/race/track";
import { queensClashes } from "../../../wasm/gridtrace";
import { paintScene } from "../board/paint";
import { Size } from "../panels/size";
import type { QueensState } from "../state/state";

const [SMALLEST, LARGEST] = [4, 32];

export function trackOf(state: QueensState): Track {
  return {
    Heading: () => <Size state={state} />,
    favourites: "textbook,forward",
    picture(run, { step }, { strategy }) {
      const { setup } = state.start.peek();
      const scene = step && {
        marks: run.board(),
        clashes: queensClashes(run),
        isSolved: step.kind === "solution",
        search: { strategy: strategy === "arcs" ? "forward" : strategy, step, own: setup.marks },
      };
      return {
        rows: setup.size,
        cols: setup.size,
        paint: (canvas) => paintScene(canvas, { ...(scene ?? setup), phase: 1 }),
      };
    },
    sizes: Array.from({ length: LARGEST - SMALLEST + 1 }, (_, index) => SMALLEST + index),
    samples: 1,
    boardOf: (size) => Promise.resolve(String(size)),
  };
}
