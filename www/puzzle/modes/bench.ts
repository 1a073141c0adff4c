// What every genre hands to the lab and the race in the same way.

import { computed } from "@preact/signals";
import type { Track } from "../../classroom/race/track";
import { refusal } from "../../engine/refusal";
import type { Bench, Variant } from "../../lab/bench";
import { oneOf } from "../../platform/route";
import type { Showing } from "../../shell/lab";
import { Run } from "../../wasm/gridtrace";
import type { PageState } from "../parts/page";
import { PuzzleState } from "../state/state";
import { switchesOf } from "./watch";

type OwnBench = Pick<Bench, "strategies" | "ladder" | "placeAt" | "placeOfKey">;

export function benchOf(state: PuzzleState, plain: Showing, own: OwnBench): Bench {
  const { genre, solver, presenter, services } = state;
  const worker = services.worker("engine");
  const seeded = (variant: Variant): Variant & { seed: number } => ({
    ...variant,
    seed: solver.start.peek().seed,
  });
  return {
    ...own,
    puzzle: genre.name,
    player: solver.player,
    presenter,
    plain,
    position: computed(() => solver.start.value.position),
    isTiled: computed(() => !!solver.board.value.patch),
    switches: switchesOf(genre),
    strategy: computed(() => solver.start.value.strategy),
    begin(name, step) {
      const strategy = oneOf(genre.strategies, name) ?? genre.strategies[0];
      presenter.run(() => solver.begin({ strategy }, step));
    },
    check: (position, strategy) => new Run(genre.name, position, { strategy }).free(),
    run: (position, variant, choices) => new Run(genre.name, position, seeded(variant), choices),
    measure: (position, variant, options) =>
      worker.run("measure", [genre.name, position, seeded(variant)], options),
  };
}

/** The plot of a graded genre measures hard puzzles, made from the seeds 1, 2 and 3. */
export function hardBoardsOf({ genre, engine }: PuzzleState): Pick<Track, "samples" | "boardOf"> {
  return {
    samples: 3,
    async boardOf(size, sample, options) {
      const order = { width: size, height: size, grade: "hard" as const };
      const made = await genre.graded?.generate(engine, order, sample + 1, options);
      if (!made) throw new Error(`${genre.name} has no generator`);
      if ("refusal" in made) throw refusal(made.refusal);
      return made.position;
    },
  };
}

export function trackOf({ genre, solver }: PageState, own: Omit<Track, "picture">): Track {
  return {
    ...own,
    picture(run, { step }, { strategy }) {
      const board = solver.board.peek();
      const scene = step
        ? { board, solver: run.board(), spotlight: step, ...genre.stepOverlay?.(run, strategy) }
        : { board };
      const { rows, cols, patch } = board;
      return { rows, cols, patch, paint: (canvas) => genre.paint(canvas, scene) };
    },
  };
}
