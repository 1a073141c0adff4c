// What the board shows: an answer that was asked for, the solver's step, or the game itself.

import type { Moment } from "../../wasm/gridtrace";
import type { Overlay, Scene } from "../state/scene";
import type { PuzzleState } from "../state/state";

/** Where the run stands, if the run is what the board shows. */
export function shownMoment({ mode, presenter, session, solver }: PuzzleState): Moment | undefined {
  const isShown =
    mode.value === "watch" && !presenter.answer.value?.overlay && !session.isStroking.value;
  return isShown ? solver.player.moment.value : undefined;
}

function uncoloured(state: PuzzleState, ofMode?: Overlay): Scene {
  const { genre, mode, session, solver, presenter, services } = state;
  const [{ player, board, start }, step] = [solver, shownMoment(state)?.step];
  // A run looks the same to everyone, so no setting has a say in it.
  if (step) {
    const spotlight = { ...step, point: player.point.value };
    const overlay = genre.stepOverlay?.(player.run, start.value.strategy);
    return { board: board.value, solver: player.board.value, spotlight, ...overlay };
  }
  if (shownMoment(state) && solver.isApart.value) return { board: board.value };
  const answered = session.isStroking.value ? undefined : presenter.answer.value?.overlay;
  return {
    board: session.board.value,
    ...genre.gameOverlay?.(services.settings, mode.value),
    ...(answered ?? ofMode),
  };
}

/** `ofMode` is drawn on the game while no answer is. */
export function sceneOf(state: PuzzleState, ofMode?: Overlay): Scene {
  return { ...uncoloured(state, ofMode), colours: state.session.colours.value };
}
