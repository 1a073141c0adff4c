// What the board shows: an answer that was asked for, the solver's step, or the game itself.

import { MARK, slotOf } from "../../../canvas/slots";
import type { Analysis, BoardSnapshot, Moment } from "../../../wasm/gridtrace";
import type { Overlay, Scene } from "../scene/scene";
import type { SlitherlinkState } from "../state/state";

function findings(board: BoardSnapshot, analysis: Analysis): Overlay {
  if (analysis.verdict === "none") return { wrong: analysis.clash };
  if (analysis.verdict === "unique") return { spare: analysis.removable };
  const solver = new Uint8Array(board.slots.length);
  for (const edge of analysis.lines) solver[slotOf(board, edge)] = MARK.line;
  for (const edge of analysis.crosses) solver[slotOf(board, edge)] = MARK.cross;
  return { solver, area: analysis.undecided };
}

/** Where the run stands, if the run is what the board shows. */
export function shownMoment({
  mode,
  presenter,
  session,
  solver,
}: SlitherlinkState): Moment | undefined {
  const isShown =
    mode.value === "watch" && !presenter.answer.value?.overlay && !session.isStroking.value;
  return isShown ? solver.player.moment.value : undefined;
}

export function sceneOf(state: SlitherlinkState): Scene {
  const { mode, session, solver, presenter, verdicts, services } = state;
  const step = shownMoment(state)?.step;
  // A run looks the same to everyone, so no setting has a say in it.
  if (step) {
    const spotlight = { ...step, beat: solver.player.beat.value };
    return { board: solver.board.value, solver: solver.player.board.value, spotlight };
  }
  if (shownMoment(state) && solver.isApart.value) return { board: solver.board.value };

  const board = session.board.value;
  const { colourPaths, faintEdges } = services.settings;
  const drawsFindings = mode.value === "create" && state.drawsFindings.value;
  const analysis = drawsFindings ? verdicts.analysed.value?.analysis : undefined;
  const answered = session.isStroking.value ? undefined : presenter.answer.value?.overlay;
  return {
    board,
    colourPaths: colourPaths.value,
    faintEdges: faintEdges.value && mode.value === "play",
    ...(answered ?? (analysis && findings(board, analysis))),
  };
}
