// The modes, the solver's run, and Solve.

import { batch } from "@preact/signals";
import type { TaskOptions } from "../../engine/protocol";
import { message } from "../../i18n/message";
import { action, sentence } from "../../player/sentence";
import type { Mode } from "../../shell/view";
import type { Solved } from "../../wasm/gridtrace";
import { gameAt } from "../state/snapshot";
import type { RunStart } from "../state/solver-session";
import type { PuzzleState } from "../state/state";

export function chooseMode(
  { mode, presenter, solver, technique }: PuzzleState,
  chosen: Mode,
): void {
  presenter.run(() => {
    solver.player.pause();
    if (chosen !== mode.value) technique.value = undefined;
    mode.value = chosen;
  });
}

export function watch(state: PuzzleState, start: Partial<RunStart>, step = 0): void {
  batch(() => {
    chooseMode(state, "watch");
    state.solver.begin(start, step);
  });
}

const VIEWS = ["both", "first", "second"] as const;

function showSolutions(state: PuzzleState, solved: Solved, byMarks: boolean, turn = 0): void {
  const { presenter, solver } = state;
  const [first, second] = solved.solutions;
  const [view, next] = [VIEWS[turn % VIEWS.length], VIEWS[(turn + 1) % VIEWS.length]];
  const verdict = message(`solve.${solved.verdict}${byMarks ? ".by-marks" : ""}`);
  const hide = action("solve.hide", () => presenter.show(undefined));
  const another = action(`solve.show.${next}`, () =>
    showSolutions(state, solved, byMarks, turn + 1),
  );
  presenter.show({
    sentence: second
      ? sentence([verdict, message(`solve.showing.${view}`)], "guess", another, hide)
      : sentence(verdict, "solution", hide),
    overlay: {
      board: solver.board.value,
      solver: view === "second" ? second : first,
      rival: view === "both" ? second : undefined,
      spotlight: { kind: "solution" },
    },
  });
}

/** The verdict on the open puzzle's clues, at once if it is known. */
export async function solveClues(state: PuzzleState, options: TaskOptions): Promise<Solved> {
  const { genre, engine, session, verdicts } = state;
  const bare = session.barePosition.value;
  return verdicts.solved.value ?? engine.run("solve", [genre.name, bare], options);
}

/** The exact verdict from the marks that the run starts with, drawn over them. */
export function solve(state: PuzzleState): Promise<void> {
  const { presenter, solver, engine, verdicts, session } = state;
  const { position } = solver.start.value;
  const bare = gameAt(state.genre, position).barePosition();
  return presenter.ask(
    message("activity.solving"),
    async (options) => {
      const known = bare === session.barePosition.value ? verdicts.solved.value : undefined;
      const ofClues = known ?? (await engine.run("solve", [state.genre.name, bare], options));
      const isSame = position === bare || ofClues.verdict === "none";
      return [
        ofClues,
        isSame ? ofClues : await engine.run("solve", [state.genre.name, position], options),
      ] as const;
    },
    ([ofClues, ofMarks]) => {
      if (ofMarks.verdict !== "none")
        return showSolutions(state, ofMarks, ofMarks.verdict !== ofClues.verdict);
      const ignore = action("solve.ignore-marks", () => showSolutions(state, ofClues, false));
      presenter.show({
        sentence:
          ofClues.verdict === "none"
            ? sentence(message("solve.none"), "conflict")
            : sentence(message("solve.none.by-marks"), "conflict", ignore),
        overlay: { board: solver.board.value },
      });
    },
  );
}
