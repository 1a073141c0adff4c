// Slitherlink in a race. The plot measures hard puzzles, made from the seeds 1, 2 and 3.

import type { Track } from "../../../classroom/race/track";
import { refusal } from "../../../engine/refusal";
import { paintScene } from "../board/paint/scene";
import { Title } from "../parts/heading";
import type { SlitherlinkState } from "../state/state";

export function trackOf(state: SlitherlinkState): Track {
  return {
    Heading: () => <Title state={state} />,
    favourites: "textbook,learning",
    picture(run, { step }) {
      const board = state.solver.board.peek();
      const scene = step ? { board, solver: run.board(), spotlight: step } : { board };
      return {
        rows: board.rows,
        cols: board.cols,
        patch: board.patch,
        paint: (canvas) => paintScene(canvas, scene),
      };
    },
    sizes: [4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18, 20],
    samples: 3,
    async boardOf(size, sample, options) {
      const made = await state.tools.run(
        "generateSlitherlink",
        [size, size, "hard", "none", sample + 1],
        options,
      );
      if ("refusal" in made) throw refusal(made.refusal);
      return made.position;
    },
  };
}
